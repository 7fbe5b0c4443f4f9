"""The chat platforms, a folder each, and what they share. A channel translates; it does not decide."""
