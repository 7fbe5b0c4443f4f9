"""One module for each part of the console: its routes, and what its templates need."""
