import re
from itertools import combinations
from pathlib import Path

import pytest

import casewright
from casewright.render.words import Words, languages, sections_of

ENGLISH = sections_of("en")
PLURAL_FORM = re.compile(r"_(zero|one|two|few|many)$")
OPENED_TOGETHER = [
    ("terms", "deck"),
    ("reasoning",),
    ("player", "screen"),
    ("lineup", "lineup_deck"),
    ("player", "lineup", "lineup_screen"),
]
# Keys that the code puts together from a fixed part and a value, or takes from a print setting or a pile.
PREFIXES = "shut|term|rule|guide|effect|time|place|count|die|puzzle|by|marked|duplex|script|at"
COMPOSED = re.compile(rf"({PREFIXES})_\w+|\w+_(hold|of)")


def placeholders(language):
    return {
        (section, PLURAL_FORM.sub("", key), *sorted(re.findall(r"\{\w+\}", text)))
        for section, texts in sections_of(language).items()
        for key, text in texts.items()
    }


@pytest.mark.parametrize("language", ["de", "es", "fr", "ru", "sv"])
def test_every_language_has_the_keys_and_placeholders_of_english(language):
    assert language in languages()
    assert placeholders(language) == placeholders("en")


@pytest.mark.parametrize("language", languages())
def test_rules_and_guides_stand_in_the_order_of_english(language):
    def paragraphs(sections):
        return [key for texts in sections.values() for key in texts if key.startswith(("rule_", "guide_"))]

    assert paragraphs(sections_of(language)) == paragraphs(ENGLISH)


def test_keys_are_spelt_one_way_and_none_hides_another():
    assert all(re.fullmatch("[a-z_]+", key) for texts in ENGLISH.values() for key in texts)
    assert {"common"}.union(*OPENED_TOGETHER) == set(ENGLISH)
    for sections in OPENED_TOGETHER:
        for one, other in combinations(("common", *sections), 2):
            assert not ENGLISH[one].keys() & ENGLISH[other].keys()


def test_every_key_is_named_by_some_code():
    files = Path(casewright.__file__).parent.rglob("*")
    code = "".join(file.read_text("utf-8") for file in files if file.suffix in (".py", ".js", ".html", ".typ"))
    named = {*re.findall(r"""["'](\w+)(?=["'])""", code), *re.findall(r"words\.(\w+)", code)}
    keys = {PLURAL_FORM.sub("", key) for texts in ENGLISH.values() for key in texts}
    assert {key for key in keys - named if not COMPOSED.fullmatch(key)} == set()


def test_a_region_is_ignored_and_an_unknown_language_gets_english():
    assert (Words("de-AT")("until"), Words("fi")("until")) == ("bis", "until")


@pytest.mark.parametrize(
    ("language", "count", "text"),
    [("de", 1, "kommt in 1 Feld"), ("de", 21, "kommt in 21 Feldern"), ("ja", 1, "arrives in 1 space")],
)
def test_a_count_takes_the_plural_form_of_the_language_that_is_printed(language, count, text):
    assert Words(language, "terms").counted("delay", count) == text
