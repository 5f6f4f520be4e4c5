"""A module for each mechanic: its fields, what they compile to, and the words for "this is shut because…"."""
