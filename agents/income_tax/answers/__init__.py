"""From what a person said to a calculator, and from its result to Korean."""
