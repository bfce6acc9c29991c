"""Answering, in practice and in a quiz, and what is on offer to answer."""
