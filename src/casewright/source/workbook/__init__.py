"""Spreadsheets, read into the same tree as YAML and written from the same data. Each game gives a `Layout`."""

from casewright.source.workbook.layout import Column, Layout, Parts, Sheet

__all__ = ["Column", "Layout", "Parts", "Sheet"]
