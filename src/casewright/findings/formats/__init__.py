"""Ways to write the results of `check`. A format is the module of its name, with `write(results) -> str`."""
