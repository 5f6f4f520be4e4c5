"""What `solve`, `explain`, `balance` and their kin find out."""
