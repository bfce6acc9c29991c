"""What every page stands on: the server, the menu, who is visiting, and small pieces of page."""
