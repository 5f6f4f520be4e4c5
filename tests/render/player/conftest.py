import pytest

from tests.render.player.support import opened, write_page
from tests.support import BAKERY


@pytest.fixture
def bakery(browser, write, tmp_path):
    with opened(browser, write_page(write(BAKERY), tmp_path)) as page:
        yield page
