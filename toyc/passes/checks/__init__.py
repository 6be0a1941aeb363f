"""What must be tested while the program runs, and keeping those tests in their places."""
