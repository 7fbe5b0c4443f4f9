"""The specialist for people, teams, assets, projects and leave balances."""
