"""What specialists stand on."""
