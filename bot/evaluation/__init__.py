"""Scoring conversations against what is expected of them: `changgu eval`."""
