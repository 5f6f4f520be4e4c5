"""Ways to write the results of `check`. Each module has `write(results) -> str`."""
