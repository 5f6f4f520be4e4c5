"""The times of a lead or a draw, in few words."""

from casewright.games.investigation.model import Lead as WrittenLead
from casewright.source.times import format_time


def timing(lead: WrittenLead) -> str:
    """The minutes and the window of a lead, more tersely than a card prints them."""
    parts = [] if lead.minutes is None else [f"{lead.minutes} min"]
    if lead.opens and lead.until:
        if lead.opens.day == lead.until.day:
            parts.append(f"{lead.opens}–{format_time(lead.until.minute)}")
        else:
            parts.append(f"from {lead.opens} until {lead.until}")
    elif lead.opens:
        parts.append(f"from {lead.opens}")
    elif lead.until:
        parts.append(f"until {lead.until}")
    return " · ".join(parts)


def delay_words(minutes: int) -> str:
    return f"comes {minutes} min later" if minutes % 60 else f"comes {minutes // 60} h later"
