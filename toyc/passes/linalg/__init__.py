"""From what a framework emits to what Toy's passes work on, by way of `linalg.generic`."""
