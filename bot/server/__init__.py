"""`changgu serve`: the channels, the workers and the console in one process."""
