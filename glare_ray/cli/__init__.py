"""The `glare` command: parses, calls, prints."""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

import typer

from glare_ray.errors import UserError

_COMMANDS = {
    "sweeps": ("init", "plan", "run"),
    "results": ("status", "query", "gc"),
    "clusters": ("doctor", "submit", "cancel", "job"),
    "reports": ("report", "publish"),
    "pins": ("pin", "verify", "diff"),
    "explain": ("explain",),
    "ask": ("import_", "ask"),
}


def _app() -> typer.Typer:
    app = typer.Typer(
        help="Explainability experiments as sweeps, on a laptop or a cluster.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for module, names in _COMMANDS.items():
        commands = import_module(f"glare_ray.cli.{module}")
        for name in names:
            app.command(name.rstrip("_"), hidden=name == "job")(getattr(commands, name))
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    warnings.formatwarning = lambda message, *_, **__: f"warning: {message}\n"
    try:
        _app()(arguments, prog_name="glare")
    except UserError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        print(f"error: {error.strerror or error}" + (f": {error.filename}" if error.filename else ""), file=sys.stderr)
        sys.exit(2)
