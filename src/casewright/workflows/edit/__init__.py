"""What `fix` and `rename` do."""
