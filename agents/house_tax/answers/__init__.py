"""From a calculation to Korean: the lead, the remarks, the assumptions and the buttons."""
