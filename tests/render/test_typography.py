"""Quotation marks, clocks and directions by language."""

import pytest

from casewright.render.typography import curly, is_right_to_left, runs_right_to_left, twelve_hours


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", """"It's 'lost'," he said.""", "“It’s ‘lost’,” he said."),
        ("en", """'Tis the boys' boat, from the '90s.""", "’Tis the boys’ boat, from the ’90s."),
        ("en", '''"'Go,' she said"—"now."''', "“‘Go,’ she said”—“now.”"),
        ("en", '''*"Hush"* and "*hush*"''', "*“Hush”* and “*hush*”"),
        ("en", '''He is 5'10" with a 6" blade. "Room 12"''', """He is 5'10" with a 6" blade. “Room 12”"""),
        ("en", '"One.\n"Two."', "“One.\n“Two.”"),
        ("en-GB", "'I don't,' she said.", "‘I don’t,’ she said."),
        ("de", '''"Wie geht's, 'Chef'?"''', "„Wie geht’s, ‚Chef‘?“"),
        ("de-CH", '"Grüezi"', "«Grüezi»"),
        ("fr", '''"L'eau" et " le feu "''', "«\u00a0L’eau\u00a0» et «\u00a0le feu\u00a0»"),
        ("ru", '''"Шхуна 'Заря'"''', "«Шхуна „Заря“»"),
        ("sv", '"Hej"', "”Hej”"),
        ("es", '"¿Quién?"', "«¿Quién?»"),
        ("ja", '彼は"はい"と"いいえ"', "彼は「はい」と「いいえ」"),
        ("he", 'ד"ר "לוי"', "ד״ר ”לוי”"),
    ],
)
def test_quotes_follow_the_custom_of_the_language(language, typed, printed):
    assert curly(typed, language) == printed


@pytest.mark.parametrize(
    ("minute", "language", "shown"),
    [(0, "en", "12:00 am"), (725, "en-US", "12:05 pm"), (1500, "xx", "1:00 am"), (990, "ja", "午後4:30")],
)
def test_the_twelve_hour_clock(minute, language, shown):
    assert twelve_hours(minute, language) == shown


def test_a_script_outranks_its_language():
    codes = ["he", "ar-EG", "pa-Arab", "pa", "ug-Latn", "en"]
    assert list(filter(is_right_to_left, codes)) == ["he", "ar-EG", "pa-Arab"]


def test_a_text_runs_as_its_case_unless_all_its_letters_disagree():
    texts = ["שקט", "Smith שקט", "Smith", "12:30"]
    assert [runs_right_to_left(text, "he") for text in texts] == [True, True, False, True]
    assert [runs_right_to_left(text, "en") for text in texts] == [True, False, False, False]
