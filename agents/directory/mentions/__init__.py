"""Finding the names of people, teams, assets, projects and duties in a message."""
