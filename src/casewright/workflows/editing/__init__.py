"""Fixes, renames and numbers, as edits to a workspace."""
