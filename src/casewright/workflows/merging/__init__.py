"""Brings the edits of a spreadsheet into a case's own files."""
