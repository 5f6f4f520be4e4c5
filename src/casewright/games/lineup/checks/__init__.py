"""What can be wrong with a line-up."""
