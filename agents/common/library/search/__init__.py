"""From a question to the lines that answer it: query, candidates, ranking, quoting."""
