"""What the graph does, in order: plan, work, schedule what is left, join."""
