"""A tree to its value, within a budget."""
