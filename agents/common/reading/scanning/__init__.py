"""From a message to tokens."""
