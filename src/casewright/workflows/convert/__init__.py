"""The commands under "Convert"."""
