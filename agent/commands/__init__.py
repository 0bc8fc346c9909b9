"""The commands, in groups, and the option that they all take."""

from pathlib import Path
from typing import Annotated

import typer

ConfigOption = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="By default ./config.yml, or else the packaged copy."),
]
