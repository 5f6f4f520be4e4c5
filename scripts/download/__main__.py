"""Builds the download for this system into `dist/`, and tries it on every shipped case.

uv run --isolated --no-editable --no-dev --group download python scripts/download
"""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]

with TemporaryDirectory() as temporary:
    work = Path(temporary)
    recipe = HERE / "casewright.spec"
    PyInstaller.__main__.run([str(recipe), f"--workpath={work / 'work'}", f"--distpath={work}", "--log-level=WARN"])
    folder = "Casewright Studio.app" if sys.platform == "darwin" else "casewright"
    command = work / folder / ("Contents/MacOS/casewright" if sys.platform == "darwin" else "casewright")
    for case in shutil.copytree(ROOT / "cases", work / "cases").glob("*/case.yaml"):
        subprocess.run([command, "build", case, "-o", work / "out" / case.parent.name], check=True)
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    name = f"casewright-{version('casewright')}-{system}-{platform.machine().lower()}"
    # A zip file would lose links, and the right to run a program.
    print(shutil.make_archive(str(ROOT / "dist" / name), "zip" if system == "windows" else "gztar", work, folder))
