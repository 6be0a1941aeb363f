"""What an operation of linalg becomes: a formula that can be fused, or plain loops."""
