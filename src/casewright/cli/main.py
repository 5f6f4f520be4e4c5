"""The `casewright` command, and the one place where an exception becomes a message and an exit code."""

from importlib import import_module

import click

from casewright.cli.output import Exit, complain
from casewright.findings.errors import UsageError, problem_text
from casewright.findings.wording import did_you_mean, quoted

# The command NAME is the function `NAME_command` of one of these modules, which is imported only when needed.
_MODULES = {
    "start": ("init", "build"),
    "studio": ("studio", "watch"),
    "check": ("check",),
    "prove": ("solve", "explain", "diff"),
    "tune": ("balance", "playtests"),
    "edit": ("fix", "rename", "number", "lsp"),
    "merge": ("merge",),
    "show": ("graph", "report", "play"),
    "print": ("deck", "encode", "translate"),
    "convert": ("import", "export", "compile", "schema"),
}
GROUPS = {
    "Write": ("studio", "init", "watch", "fix", "rename", "merge", "lsp"),
    "Prove": ("check", "solve", "explain", "balance", "diff"),
    "Show and play": ("graph", "report", "play", "playtests"),
    "Print": ("build", "deck", "number", "encode", "translate"),
    "Convert": ("import", "export", "compile", "schema"),
}
_FIRST_STEPS = {
    "casewright studio": "Write and print a case in your browser.",
    "casewright init my-case": "Or start one for your own text editor.",
    "casewright check my-case": "Prove it, and see what is wrong.",
    "casewright play my-case": "Play it.",
    "casewright build my-case -o out": "Make the deck and the report.",
    "casewright COMMAND --help": "Read about any command below.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in GROUPS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = next((module for module, names in _MODULES.items() if cmd_name in names), None)
        return getattr(import_module(f"casewright.cli.{module}"), f"{cmd_name}_command") if module else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        known = self.list_commands(ctx)
        if args[0] not in known and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {quoted(args[0])}. {did_you_mean(args[0], known, '')}".strip())
        return super().resolve_command(ctx, args)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("First steps"):
            formatter.write_dl(list(_FIRST_STEPS.items()), col_max=max(map(len, _FIRST_STEPS)))
        width = max(map(len, self.list_commands(ctx)))
        for title, names in GROUPS.items():
            commands = {name: command for name in names if (command := self.get_command(ctx, name))}
            with formatter.section(title):
                formatter.write_dl(
                    [(name.ljust(width), each.get_short_help_str(200)) for name, each in commands.items()]
                )
        click.Command.format_options(self, ctx, formatter)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="casewright")
def casewright() -> None:
    """Compile, prove and print mystery card games."""


def main(arguments: list[str] | None = None) -> int:
    """Runs a command line, and gives its exit code. A command returns its `Exit`, or None for success.

    Without `arguments` click takes the process's own, and on Windows expands the wildcards that no shell has.
    """
    try:
        return int(casewright.main(arguments, "casewright", standalone_mode=False) or Exit.DONE)
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        complain("Stopped.")
        return Exit.INTERRUPTED
    except (UsageError, OSError) as error:
        complain(problem_text(error))
        return Exit.USAGE
