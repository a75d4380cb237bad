"""From a network in training to the file that the reader loads, and back."""
