"""The errors that are not findings."""


class UsageError(ValueError):
    """The request is at fault, and not the case. The message is for the user; the command exits with 2."""


def problem_text(error: UsageError | OSError) -> str:
    """On one line, since a CI log would obey a line that a file's name began."""
    if isinstance(error, UsageError):
        message = str(error)
    else:
        message = f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}."
    return " ".join(message.splitlines())
