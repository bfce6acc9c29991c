"""Typed text to a tree."""
