"""Turns faces, diagrams and sections into PDF, SVG, PNG and HTML. Knows no game."""
