"""The one way that pages are made: Jinja, with every value escaped unless it is marked as markup."""

import base64
import json
import re
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from casewright.findings.wording import printable


def render_template(name: str, /, **values: Any) -> str:
    """Fills a template, which is named by its path under `render/`, such as `report/page.html`.

    In it, `{{ asset("report/page.css") }}` is one of our files as it is, and `{{ data|json }}` may stand in a script.
    """
    return _environment().get_template(name).render(values)


def data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _script_json(data: object) -> Markup:
    """JSON that cannot end the `<script>` it stands in."""
    return htmlsafe_json_dumps(data, json.dumps, ensure_ascii=False, separators=(",", ":"))


@cache
def _environment() -> Environment:
    loader = PackageLoader("casewright", "render")
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_shown,
    )
    environment.filters["json"] = _script_json
    environment.filters["split_at_quotes"] = re.compile("“([^“”]*)”").split
    environment.globals["asset"] = lambda name: Markup(loader.get_source(environment, name)[0].replace("\r\n", "\n"))
    return environment


def _shown(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
