"""Pure functions from amounts and dated rules to amounts and cited steps."""
