"""The commands under "Show and play"."""
