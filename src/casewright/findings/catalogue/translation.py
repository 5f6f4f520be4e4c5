"""The rules of translations."""
