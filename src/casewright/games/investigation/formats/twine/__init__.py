"""Twine stories as investigations: file → passages → pages of prose and links → case source."""
