"""Translations: a gettext PO file for each language, laid over the one source."""
