"""What a Toy program must test while it runs, and keeping those tests in their places."""
