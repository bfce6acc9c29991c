"""Acting on a mistake that Results has found, and keeping track of what was done."""
