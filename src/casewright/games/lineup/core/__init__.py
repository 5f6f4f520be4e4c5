"""The model, rules and proofs of line-ups."""
