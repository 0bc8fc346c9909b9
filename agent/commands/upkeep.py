"""Commands that look after an assistant."""

import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from agent.commands import ConfigOption
from dialogue.errors import ParlourError

STARTER = Path(__file__).parent.parent / "starter"

app = typer.Typer()


@app.command()
def check(
    every_key: Annotated[bool, typer.Option("--all", help="Name every key that a language lacks.")] = False,
    config: ConfigOption = None,
) -> None:
    """Validate the config and every file that it names, and list what each language lacks."""
    from agent.checking import check_config
    from agent.config import Config

    loaded = Config.load(config)
    findings = check_config(loaded, every_key=every_key)
    for warning in findings.warnings:
        print(f"warning: {warning}")
    for gap in findings.gaps:
        print(f"note: {gap}")
    print(f"{loaded.file.path} is valid.")


@app.command()
def fetch(config: ConfigOption = None) -> None:
    """Download and prepare every model now, for a machine that will have no network."""
    from agent.assistant import Assistant
    from agent.config import Config

    with (
        TemporaryDirectory() as scratch,
        closing(Assistant(Config.load(config).with_scratch_database(Path(scratch)))) as assistant,
        assistant.warming_up(),
    ):
        for name, skill in assistant.skills.items():
            print(f"Preparing {name}…", file=sys.stderr)
            skill.fetch()
        with assistant.manager() as manager:
            for code, language in manager.registry.detector.languages.items():
                print(f"Preparing {language.name}…", file=sys.stderr)
                manager.registry.interpreter.classifier.fit(code)
    print("Every model is in the cache.")


@app.command()
def init(folder: Path, config: Annotated[Path | None, typer.Option(hidden=True)] = None) -> None:
    """Write a starter assistant, with a test."""
    from agent.schema import config_schema
    from dialogue.artefacts import write_file

    files = {path.relative_to(STARTER): path.read_bytes() for path in STARTER.rglob("*") if path.is_file()}
    files[Path("config.schema.json")] = json.dumps(config_schema(), indent=1).encode()
    for name in files:
        if (folder / name).exists():
            raise ParlourError(f"{folder / name} already exists; choose an empty folder.")
    for name, content in files.items():
        write_file(folder / name, content)
    print(
        f"Your assistant is in {folder}. There, run `parlour test`, then `parlour serve` and edit config.yml."
    )


@app.command()
def backup(file: Path, config: ConfigOption = None) -> None:
    """Save the database and what skills have learned as one zip file. The server may be running."""
    from agent.backups import back_up
    from agent.config import Config

    source = back_up(Config.load(config), file)
    print(f"Saved {source} as {file}. It holds people's conversations, so keep it private.")


@app.command()
def restore(file: Path, config: ConfigOption = None) -> None:
    """Load a backup into an empty database, of either kind."""
    from agent.backups import restore_from
    from agent.config import Config

    restore_from(Config.load(config), file)
    print(f"Restored {file}.")
