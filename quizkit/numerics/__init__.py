"""Reference mathematics: pure functions, one module a subject. Keys and readouts both come from here.

SciPy is slow to import, so only the functions that need it import it.
"""
