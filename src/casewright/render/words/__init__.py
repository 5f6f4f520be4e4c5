"""The words that casewright itself puts before players: one file for each language, in sections."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import yaml

_FOLDER = Path(__file__).parent


class Words:
    """The `common` section and those named, which share no key. A language that we lack gets English."""

    def __init__(self, language: str, *sections: str) -> None:
        self.language = language.partition("-")[0]
        self.is_translated = self.language in languages()
        self._spoken = self.language if self.is_translated else "en"
        texts = sections_of(self._spoken)
        self.all = {key: text for section in ("common", *sections) for key, text in texts[section].items()}

    def __call__(self, key: str, /, **values: object) -> str:
        return self.all[key].format_map(values)

    def counted(self, key: str, count: int) -> str:
        """In the plural form that the language has for this count."""
        from babel import Locale

        form = f"{key}_{Locale(self._spoken).plural_form(count)}"
        return self(form if form in self.all else key, count=count)

    def among(self, prefix: str, names: Iterable[str], **values: object) -> list[str]:
        """The texts of `PREFIX_NAME` for those names that have one, in the order of the file."""
        keys = {f"{prefix}_{name}" for name in names}
        return [self(key, **values) for key in self.all if key in keys]

    def version(self, written: str) -> str:
        """A bare number says what it is."""
        return f"{self('version')} {written}" if written[:1].isdigit() else written

    def each(self, *keys: str | bool, **values: object) -> list[str]:
        """The texts of those keys that apply: `condition and "key"` is left out when it is false."""
        return [self(key, **values) for key in keys if isinstance(key, str)]


@cache
def languages() -> list[str]:
    return sorted(file.stem for file in _FOLDER.glob("*.yaml"))


@cache
def sections_of(language: str) -> dict[str, dict[str, str]]:
    return dict(yaml.load((_FOLDER / f"{language}.yaml").read_bytes(), yaml.CBaseLoader))
