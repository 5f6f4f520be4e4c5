"""The rules of printing."""
