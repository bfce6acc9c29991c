"""What students see: one module for each page."""
