"""Every language has every word."""

import re
from pathlib import Path

import pytest
import yaml

import casewright
from casewright.render.words import Words

FILES = sorted(Path(casewright.__file__).parent.rglob("words.yaml"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: "/".join(file.parts[-4:-1]))
def test_six_languages_have_the_same_keys_and_placeholders(file):
    languages = yaml.load(file.read_bytes(), yaml.CBaseLoader)
    shapes = {
        code: {key: sorted(re.findall(r"\{\w+\}", text)) for key, text in said.items()}
        for code, said in languages.items()
    }
    assert shapes == dict.fromkeys(["en", "de", "ru", "sv", "fr", "es"], shapes["en"])


def test_a_region_is_ignored_and_an_unknown_language_gets_english():
    assert (Words("de-AT")("until"), Words("fi")("until")) == ("bis", "until")
