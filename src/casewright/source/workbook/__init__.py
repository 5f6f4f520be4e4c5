"""Spreadsheets, read into the same tree as YAML and written from the same data. Each game gives a `Layout`."""
