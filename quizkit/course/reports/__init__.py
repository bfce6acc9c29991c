"""What staff read: the gradebook, every response, and class results."""
