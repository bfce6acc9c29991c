"""The guard that every request passes, and our own routes."""
