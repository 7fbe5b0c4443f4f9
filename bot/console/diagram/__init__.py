"""A turn as a sequence diagram."""
