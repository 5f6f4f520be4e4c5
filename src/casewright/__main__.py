"""Starts the command. It imports next to nothing before Ctrl-C can be heard."""

import atexit
import gc
import io
import os
import signal
import sys

_INTERRUPTED = 130


def run() -> None:
    # Before and after the command there is nothing to tidy up.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda _number, _frame: os._exit(_INTERRUPTED))
    # A case is a great many small objects that all stay alive, so frequent collection is wasted time.
    gc.set_threshold(1_000_000)
    # pydantic would search every installed package for plugins, of which we use none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    code = _INTERRUPTED
    atexit.register(lambda: _leave_threads_behind(code))  # The first to be registered is the last to run.
    from casewright.cli.main import main
    from casewright.workspace.saving import stopping_tidily

    with stopping_tidily():
        code = main()
    gc.freeze()  # Nor is there any use in collecting them on the way out.
    sys.exit(code)


def _leave_threads_behind(code: int) -> None:
    """A thread that is still in native code, as the studio's may be, would abort the interpreter as that ends."""
    if len(sys._current_frames()) > 1:
        try:
            sys.stdout.flush()
            sys.stderr.flush()
        finally:
            os._exit(code)


if __name__ == "__main__":
    run()
