"""One module for each answer type, and what they share."""
