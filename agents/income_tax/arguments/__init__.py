"""What a person can say to each tool. The same thing has the same name everywhere, so follow-ups carry it over."""
