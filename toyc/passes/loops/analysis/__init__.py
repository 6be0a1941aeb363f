"""What only the loop passes ask: how loops nest, and how they walk through memory."""
