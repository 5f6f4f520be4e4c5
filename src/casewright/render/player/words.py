"""The player's own words, which the terminal and the page share."""

from pathlib import Path

from casewright.render.deck.words import words


class Words:
    """A game's printed words, then those of every player, then those of the game's own. Later ones prevail."""

    def __init__(self, language: str, game_folder: Path) -> None:
        files = (
            game_folder.with_name("deck_words.yaml"),
            Path(__file__).with_name("words.yaml"),
            game_folder / "words.yaml",
        )
        self.all = {key: text for file in files for key, text in words(language, file).items()}

    def __call__(self, key: str, /, **values: object) -> str:
        return self.all[key].format_map(values)
