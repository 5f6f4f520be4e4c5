"""The Typst that draws an investigation's own sheets."""

from pathlib import Path

TEMPLATES = Path(__file__).parent
