"""The one way that pages are made: Jinja, with every value escaped unless it is marked as markup."""

import base64
import json
import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from casewright.findings.wording import printable

_FOLDER = Path(__file__).resolve().parent
_RELATIVE_IMPORT = re.compile(r'(?<= from ")\.[\w./]+(?=";$)', re.MULTILINE)


def render_template(name: str, /, **values: object) -> str:
    """Fills a template, which is named by its path under `render/`, such as `report/page.html`.

    In it, `{{ asset("report/page.css") }}` is one of our files as it is, `{{ scripts("report/page.js") }}` runs a
    module, and `{{ data|json }}` may stand in a script.
    """
    return _environment().get_template(name).render(values)


def render_macro(template: str, name: str, *arguments: object) -> str:
    return str(getattr(_environment().get_template(template).module, name)(*arguments))


def data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def scripts(main: str | Path, game: Path | None = None) -> Markup:
    """The tags that run a JavaScript module, which may import `game` as `#game`.

    A page that is opened from a file may not import other files, so an import map holds each module as a `data:`
    address. Nothing is relative to such an address, so imports are rewritten to the modules' names in the map.
    """
    addresses: dict[str, str] = {}

    def mapped(file: Path) -> str:
        name = file.resolve().relative_to(_FOLDER.parent.parent).as_posix()
        if name not in addresses:
            source = _RELATIVE_IMPORT.sub(lambda path: mapped(file.parent / path[0]), file.read_text("utf-8"))
            addresses[name] = data_address("text/javascript", f"{source}//# sourceURL={name}".encode())
        return name

    if game:
        addresses["#game"] = addresses.pop(mapped(game))
    name = mapped(_FOLDER / main)
    tags = Markup('<script type="importmap">{}</script>\n<script type="module">import "{}";</script>')
    return tags.format(_script_json({"imports": addresses}), name)


def _script_json(data: object) -> Markup:
    """JSON that cannot end the `<script>` it stands in."""
    return htmlsafe_json_dumps(data, json.dumps, ensure_ascii=False, separators=(",", ":"))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_shown,
    )
    environment.filters["json"] = _script_json
    environment.filters["split_at_quotes"] = re.compile("“([^“”]*)”").split
    environment.globals["asset"] = lambda name: Markup((_FOLDER / name).read_text("utf-8"))
    environment.globals["scripts"] = scripts
    return environment


def _shown(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
