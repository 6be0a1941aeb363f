"""From generic functions to one function in which every rank is known."""
