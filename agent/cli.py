"""The `parlour` command. Each command imports what it needs when it runs, so that all start quickly."""

import os
import sys

import typer

from agent.commands import chatting, data, upkeep
from dialogue import extras
from dialogue.errors import ParlourError

app = typer.Typer(
    help="A self-hosted chat assistant whose skills give answers that can be checked.",
    no_args_is_help=True,
    add_completion=False,
    # Its tracebacks can show local variables, which hold people's messages.
    pretty_exceptions_enable=False,
)
for group in chatting, data, upkeep:
    app.add_typer(group.app)


def main() -> None:
    # Serving multiplies small matrices, and the idle threads of a BLAS would spin on the other cores.
    if "train" not in sys.argv[1:2]:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    script, wanted = os.environ.get(extras.RUN_SCRIPT), extras.wanted()
    try:
        _run()
    except ParlourError as error:
        if script and extras.wanted() != wanted:  # It installs the extra, and starts this command again.
            sys.stdout.flush()
            os.execv(script, [script, *sys.argv[1:]])
        print(error, file=sys.stderr)
        sys.exit(2)


def _run() -> None:
    try:
        app()
    except ModuleNotFoundError as error:
        raise extras.for_import(error) or error from None


if __name__ == "__main__":
    main()
