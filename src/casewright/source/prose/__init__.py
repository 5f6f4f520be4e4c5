"""The marks in a text that players read."""
