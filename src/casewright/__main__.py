"""Starts the command. It imports next to nothing before Ctrl-C can be heard."""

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
    else:
        # The solver is a hundred libraries, of whose functions a proof calls few.
        sys.setdlopenflags(os.RTLD_LAZY)
    from casewright.cli.main import main
    from casewright.games.deadline import is_solving
    from casewright.workspace.saving import stopping_tidily

    code = _INTERRUPTED
    with stopping_tidily():
        code = main()
    if is_solving():  # It would abort the process if it returned while the interpreter ends. All output is flushed.
        os._exit(code)
    gc.freeze()  # There is no use in collecting on the way out.
    sys.exit(code)


if __name__ == "__main__":
    run()
