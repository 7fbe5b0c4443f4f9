"""The look-ups, as finished Korean answers."""
