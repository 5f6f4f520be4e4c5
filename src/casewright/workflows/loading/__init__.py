"""From a path to a case."""
