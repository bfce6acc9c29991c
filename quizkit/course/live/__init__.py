"""Live rounds: a whole hall answers one variant together."""
