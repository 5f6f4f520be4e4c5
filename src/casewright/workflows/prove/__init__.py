"""The commands under "Prove"."""
