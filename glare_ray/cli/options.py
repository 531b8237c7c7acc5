"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_STORE = Path("results")

StoreOption = Annotated[Path, typer.Option("--store", metavar="DIR", help="Where results are kept.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON alone on stdout.")]
SweepArgument = Annotated[
    str, typer.Argument(metavar="SWEEP", help="A spec or pin file, a shipped sweep's name, or a launch's name.")
]
Overrides = Annotated[
    list[str] | None, typer.Argument(metavar="[KEY=VALUE]...", help="Overrides, such as steps=50.", show_default=False)
]
OnlyOption = Annotated[
    list[str] | None, typer.Option("--only", metavar="KEY=VALUE", help="Just these trials and those they need.")
]
OptionalSweep = Annotated[str | None, typer.Argument(metavar="[SWEEP]", show_default=False)]
