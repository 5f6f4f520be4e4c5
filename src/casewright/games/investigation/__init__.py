"""Timed investigations: players follow leads that cost minutes, then answer questions."""
