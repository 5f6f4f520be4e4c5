"""The sheets of what is to be found out, and of what the clues state."""

from casewright.games.investigation.formats.workbook.conditions import CONDITION
from casewright.games.investigation.syntax.unknowns import CastMember, TestimonyFields, UnknownFields
from casewright.source.times import parse_time
from casewright.source.workbook.cells import NAME, NAMES, Spelling, word
from casewright.source.workbook.columns import columns_of
from casewright.source.workbook.layout import IMAGE, PRINTED_NAME, Column, Parts, Sheet, own_key
from casewright.source.workbook.lists import LINES, PAIRS

STATEMENTS = "One on each line:\nroom.mate != hold\nif weapon = rope then culprit != cook"


def _truth(text: str) -> object:
    return PAIRS.parse(text) if (":" in text or "=" in text) and parse_time(text) is None else word(text)


_TRUTH = Spelling(_truth, lambda truth: truth if isinstance(truth, str) else PAIRS.show(truth), is_list=True)

UNKNOWNS = Sheet(
    "Unknowns",
    "unknowns",
    own_key("Unknown", "Something that players must work out, such as culprit."),
    columns_of(
        UnknownFields,
        PRINTED_NAME,
        Column("Options", "options", NAMES, width=32, is_required=True),
        Column(
            "Truth", "truth", _TRUTH, width=32, is_required=True, advice="cook\nor, by member: cook: hold, mate: bridge"
        ),
    ),
    is_optional=True,
    used_by=r"questions/[^/]+/finds\b|given\b|liars\b",
)
CAST = Sheet(
    "Cast",
    "cast",
    own_key("Member", "An option or a member of an unknown.", "option"),
    columns_of(CastMember, PRINTED_NAME, IMAGE, Column("Introduced", "introduced", CONDITION, width=18)),
    is_optional=True,
    used_by="unknowns/",
)
FACTS = Sheet(
    "Facts",
    "facts",
    own_key("Clue", "A clue that cards reveal. A further fact takes a further row."),
    (),
    Parts(
        "fact",
        "",
        columns_of(
            TestimonyFields,
            Column("By", "by", NAME, ("speaker", "said by"), 14, purpose="Who says it. Blank for a plain fact."),
            Column(
                "Says",
                "says",
                LINES,
                ("states", "statement"),
                64,
                is_required=True,
                may_stand_alone=True,
                purpose="What the clue states.",
                advice=STATEMENTS,
            ),
        ),
    ),
    is_optional=True,
    used_by="unknowns/",
)
