"""The `print` key: how a case looks on paper."""

from casewright.source.fields import Fields


class PrintSettings(Fields):
    """How the deck is printed."""
