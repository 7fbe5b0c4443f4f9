"""Measurements of Changgu beside other ways to build it. Run the modules from the checkout, with `python -m`."""
