"""The words that casewright itself puts before players, by language."""

from functools import cache
from pathlib import Path

import yaml

_COMMON = Path(__file__).parent


class Words:
    """The common words, then those of the `words.yaml` in each folder. A language that we lack gets English."""

    def __init__(self, language: str, *folders: Path) -> None:
        self.language = language.partition("-")[0]
        self.all: dict[str, str] = {}
        for languages in map(_languages, (_COMMON, *folders)):
            self.all |= languages.get(self.language, languages["en"])

    def __call__(self, key: str, /, **values: object) -> str:
        return self.all[key].format_map(values)

    def version(self, written: str) -> str:
        """A bare number says what it is."""
        return f"{self('version')} {written}" if written[:1].isdigit() else written

    def each(self, *keys: str | bool, **values: object) -> list[str]:
        """The texts of those keys that apply: `condition and "key"` is left out when it is false."""
        return [self(key, **values) for key in keys if isinstance(key, str)]


@cache
def _languages(folder: Path) -> dict[str, dict[str, str]]:
    return dict(yaml.load((folder / "words.yaml").read_bytes(), yaml.CBaseLoader))
