"""Accounts, sessions, classes and their members."""
