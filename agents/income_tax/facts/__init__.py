"""From what a person said to what a calculator takes, or to the question that must come first."""
