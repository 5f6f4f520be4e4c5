# PyInstaller's recipe: two programs over one folder of libraries.
import sys
from importlib.metadata import version

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata

found = Analysis(
    ["start.py"],
    hiddenimports=collect_submodules("casewright"),
    binaries=collect_dynamic_libs("ortools"),
    # The metadata holds each library's licence.
    datas=collect_data_files("casewright") + copy_metadata("casewright", recursive=True),
    # OR-Tools brings pandas for a part that we do not use.
    excludes=["pandas"],
)
modules = PYZ(found.pure)
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=is_command)
    for name, is_command in (("Casewright Studio", False), ("casewright", True))
]
folder = COLLECT(*programs, found.binaries, found.datas, name="casewright")
if sys.platform == "darwin":
    plist = {"CFBundleExecutable": "Casewright Studio", "LSBackgroundOnly": False}
    BUNDLE(folder, name="Casewright Studio.app", version=version("casewright"), info_plist=plist)
