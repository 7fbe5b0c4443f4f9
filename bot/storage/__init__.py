"""Where things are stored: the databases, their versions, and copies of them."""
