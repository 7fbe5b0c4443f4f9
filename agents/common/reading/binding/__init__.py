"""From tokens to the values of one tool's arguments."""
