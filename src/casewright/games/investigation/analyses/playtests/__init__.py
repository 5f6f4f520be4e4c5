"""What real games say."""
