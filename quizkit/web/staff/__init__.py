"""What staff see. A page is one module, or a package with a `page.py`. The other modules here are shared by pages."""
