"""Putting grades right: by hand or by a regrade, previewed first and logged."""
