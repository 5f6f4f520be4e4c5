"""Exact answers over all deals."""
