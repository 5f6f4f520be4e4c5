"""The errors that are not findings."""


class UsageError(ValueError):
    """The request is at fault, and not the case. The message is for the user; the command exits with 2."""
