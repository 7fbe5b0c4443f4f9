"""How people reach Changgu."""
