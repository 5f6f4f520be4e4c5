"""What is wrong with a case, as data, and the formats that print it."""
