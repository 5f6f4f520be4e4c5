"""Compares two versions of a case."""
