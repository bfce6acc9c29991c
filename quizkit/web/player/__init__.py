"""Shows a card and takes its answers."""
