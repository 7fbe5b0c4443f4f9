"""The log of turns: writing it, reading it under the privacy rules, counting it and erasing it."""
