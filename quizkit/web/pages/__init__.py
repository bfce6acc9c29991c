"""What students see: a module for each page, and the pieces that pages share."""
