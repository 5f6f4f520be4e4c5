import re

import pytest
import yaml

from tests.support import ROOT

SOURCE = ROOT / "src/casewright"


def languages(path):
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


@pytest.mark.parametrize("path", sorted(SOURCE.glob("**/player/words.yaml")), ids=lambda path: path.parts[-4])
def test_every_printed_language_has_every_word_with_the_same_values(path):
    book = languages(path)
    assert book.keys() == languages(SOURCE / "render/deck/words.yaml").keys()
    shapes = [{key: set(re.findall(r"{\w*}", text)) for key, text in words.items()} for words in book.values()]
    assert all(shape == shapes[0] for shape in shapes)
