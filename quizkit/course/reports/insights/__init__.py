"""A class's results, a module for each question that its staff ask. docs/results.md gives the methods."""
