"""Finds the cases of a repository, and checks them against a baseline."""
