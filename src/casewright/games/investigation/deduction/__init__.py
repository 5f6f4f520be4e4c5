"""Unknowns and facts: what some clues settle, and why."""
