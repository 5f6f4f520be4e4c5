"""The words that casewright itself prints, by language."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml

_COMMON = Path(__file__).with_name("words.yaml")


def base_language(language: str) -> str:
    return language.partition("-")[0]


@cache
def words(language: str, more: Path | None = None) -> Mapping[str, str]:
    """The common words, and a game's own from the file `more`. A language that we lack gets English."""
    found: dict[str, str] = {}
    for file in filter(None, (_COMMON, more)):
        languages = yaml.load(file.read_bytes(), yaml.CBaseLoader)
        found |= languages.get(base_language(language), languages["en"])
    return found
