"""What the download's two programs run. `casewright` is the command, and `Casewright Studio` is for a double click."""

import os
import runpy
import sys
from contextlib import ExitStack
from pathlib import Path


def show_window(path: Path | None) -> None:
    """Stands in for the terminal: it shows that the studio is running, and stops it. `path` was dropped on the icon."""
    import tkinter
    import webbrowser
    from tkinter import messagebox, ttk

    from casewright.cli.studio import RECENT_CASES
    from casewright.findings.errors import UsageError, problem_text
    from casewright.games.deadline import DEFAULT_SECONDS
    from casewright.studio.routes import Studio
    from casewright.studio.server import serving

    window, servers = tkinter.Tk(className="casewright"), ExitStack()
    address = tkinter.StringVar()

    def start(path: Path | None = None) -> None:
        studio = Studio(DEFAULT_SECONDS, RECENT_CASES)
        try:
            if path:
                studio.open(path)
        except (UsageError, OSError) as error:
            messagebox.showerror("casewright", problem_text(error))
        address.set(servers.enter_context(serving(studio, None)))
        webbrowser.open(address.get())

    window.title("casewright")
    window.resizable(width=False, height=False)
    frame = ttk.Frame(window, padding=16)
    frame.grid()
    words = "The studio is open in your browser, at this address.\nKeep this window open while you write."
    ttk.Label(frame, text=words).grid(columnspan=3, sticky="w")
    ttk.Entry(frame, textvariable=address, state="readonly", width=62).grid(columnspan=3, pady=12, sticky="ew")
    buttons = {"Show the studio": lambda: webbrowser.open(address.get()), "Another case": start, "Quit": window.destroy}
    for column, (label, command) in enumerate(buttons.items()):
        ttk.Button(frame, text=label, command=command).grid(row=2, column=column, padx=2, sticky="ew")
    with servers:
        window.after_idle(start, path)
        window.mainloop()


# A browser must not be given our libraries, so each of our own child processes finds them afresh.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
os.environ.pop("LD_LIBRARY_PATH", None)
if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
    os.environ["LD_LIBRARY_PATH"] = original

if sys.argv[1:] == ["-P", "-m", "casewright.processes"]:
    runpy.run_module("casewright.processes", run_name="__main__")
elif Path(sys.executable).stem == "casewright":
    runpy.run_module("casewright", run_name="__main__")
else:
    show_window(Path(sys.argv[1]) if sys.argv[1:] else None)
