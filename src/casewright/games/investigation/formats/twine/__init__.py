"""Twine stories as investigations: file → passages → their prose and links → case source."""
