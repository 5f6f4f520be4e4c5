"""From the tree to a typed model: fields, values and their validation."""
