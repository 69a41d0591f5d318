"""The `wikiweave` command. Each subcommand lives in `wikiweave.commands`."""

import errno
import importlib
import io
import sys

import typer

from wikiweave.errors import UsageError, WikiweaveError
from wikiweave.workers import tune_process

# A module of `wikiweave.commands` has a function of its own name, or a typer `app` for a group.
COMMANDS = (
    "demo", "load", "unload", "extract", "train", "link", "cluster", "evaluate",
    "show", "serve", "entities", "db",
)  # fmt: skip


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Turn Wikipedia into a concept graph in Neo4j, explore it, and link text to it.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(lambda: None)
    for name in COMMANDS:
        module = importlib.import_module(f"wikiweave.commands.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(getattr(module, name))
    return app


def main() -> None:
    tune_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        build_app()(prog_name="wikiweave")
    except WikiweaveError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        remedy = " Free some space and run it again." if error.errno == errno.ENOSPC else ""
        print(f"Error: {place}{error.strerror or error}.{remedy}", file=sys.stderr)
        sys.exit(1)
