"""YAML and JSON: reading them into the tree, and writing them."""
