"""What `solve`, `explain`, `balance` and `encode` find out."""
