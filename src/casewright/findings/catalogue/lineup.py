"""The rules of line-ups."""
