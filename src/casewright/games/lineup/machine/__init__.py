"""What a line-up compiles to, and its rules of play."""
