"""A line-up as it is written."""
