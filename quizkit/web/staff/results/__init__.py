"""The views of the results page. Each is a module with `show(viewing)`, and only the open one is run."""
