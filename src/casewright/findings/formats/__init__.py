"""Ways to write the results of `check`: for a reader, for scripts and for CI hosts."""
