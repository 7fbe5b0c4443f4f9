"""From a claimed message to its delivered reply, for any channel."""
