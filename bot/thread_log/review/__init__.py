"""What admins get out of the log: turns with the private text withheld, counts and exports."""
