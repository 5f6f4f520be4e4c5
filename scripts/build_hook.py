"""Puts the shipped cases into a wheel, for the studio's start page.

For an editable install it compiles our own sources, as uv does the libraries. Most of a small check is start-up.
"""

import compileall
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            compileall.compile_dir(Path(self.root, "src"), quiet=1)
        else:
            build_data["force_include"]["cases"] = "casewright/studio/cases"
