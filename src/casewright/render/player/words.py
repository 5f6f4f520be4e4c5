"""The player's own words, which the terminal and the page share."""

from pathlib import Path

from casewright.render.deck.words import words


class Words:
    """The printed words, those of every player, and those in a game's `words.yaml`."""

    def __init__(self, language: str, game_folder: Path) -> None:
        self.all = {
            **words(language, Path(__file__).with_name("words.yaml")),
            **words(language, game_folder / "words.yaml"),
        }

    def __call__(self, key: str, /, **values: object) -> str:
        return self.all[key].format_map(values)
