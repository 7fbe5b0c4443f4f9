"""From a query to the lines that answer it: the index, ranking and quoting."""
