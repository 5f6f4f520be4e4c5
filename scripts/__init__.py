"""Chores for maintainers, each run as `python -m scripts.NAME`."""
