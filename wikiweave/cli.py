"""The `wikiweave` command. Each subcommand lives in `wikiweave.commands`."""

import errno
import importlib
import io
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

from wikiweave.errors import UsageError, WikiweaveError

if TYPE_CHECKING:  # each spawned worker imports this file again, and needs no command
    import typer

# A module of `wikiweave.commands` has a function of its own name, or a typer `app` for a group.
COMMANDS = (
    "demo", "load", "unload", "extract", "train", "link", "cluster", "evaluate",
    "show", "export", "serve", "entities", "documents", "corrections", "db",
)  # fmt: skip


def build_app(commands: Iterable[str] = COMMANDS) -> "typer.Typer":
    import typer

    app = typer.Typer(
        help="Turn Wikipedia into a concept graph in Neo4j, explore it, and link text to it.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )

    @app.callback()
    def options(
        version: Annotated[
            bool, typer.Option("--version", help="Show the release.", callback=_show_version)
        ] = False,
    ) -> None:
        pass

    for name in commands:
        module = importlib.import_module(f"wikiweave.commands.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(getattr(module, name))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"wikiweave {version('wikiweave')}")
        sys.exit()


def main() -> None:
    from wikiweave.jobs.pool import tune_process

    tune_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        build_app(set(sys.argv[1:2]) & set(COMMANDS) or COMMANDS)(prog_name="wikiweave")
    except WikiweaveError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        remedy = " Free some space and run it again." if error.errno == errno.ENOSPC else ""
        print(f"Error: {place}{error.strerror or error}.{remedy}", file=sys.stderr)
        sys.exit(1)
