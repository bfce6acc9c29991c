"""What staff see: pages, forms and class results."""
