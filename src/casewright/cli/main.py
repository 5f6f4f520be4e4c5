"""The `casewright` command, and the one place where an exception becomes a message and an exit code."""

import io
import sys
from importlib import import_module
from keyword import iskeyword
from typing import NoReturn

import click

from casewright.cli.output import Exit, complain
from casewright.findings.errors import UsageError

# A command is the `command` of the module that bears its name, which is imported only when needed.
GROUPS = {
    "Start": ("init", "build", "watch"),
    "Prove": ("check", "solve", "explain", "balance", "diff"),
    "Show and play": ("graph", "report", "play"),
    "Print": ("deck", "number", "encode", "translate"),
    "Convert": ("import", "export", "compile", "schema"),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in GROUPS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"casewright.cli.{cmd_name}{'_' * iskeyword(cmd_name)}").command
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="casewright")
def casewright() -> None:
    """Compile, prove and print mystery card games."""


def run() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.exit(main(sys.argv[1:]))


def main(arguments: list[str]) -> int:
    """Runs a command line, and gives its exit code. A command returns its `Exit`, or None for success."""
    try:
        return int(casewright.main(arguments, "casewright", standalone_mode=False) or Exit.DONE)
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        complain("Stopped.")
        return Exit.INTERRUPTED
    except UsageError as error:
        complain(str(error))
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")
    return Exit.USAGE
