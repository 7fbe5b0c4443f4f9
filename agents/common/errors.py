"""The one kind of error that is shown to an operator as it stands."""


class ChangguError(Exception):
    """A fault that the operator can mend. Its message is one line that names the cause and the remedy."""
