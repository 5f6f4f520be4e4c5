"""Edits to a source that keep every other byte."""
