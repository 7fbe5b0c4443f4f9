"""From the words that someone wrote to the person, team or equipment that the records hold."""
