"""A student's own record, and what it suggests that they do next."""
