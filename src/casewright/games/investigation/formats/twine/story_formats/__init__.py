"""Twine's story formats, each a language of its own for the text of passages."""
