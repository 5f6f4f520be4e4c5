"""The commands under "Print"."""
