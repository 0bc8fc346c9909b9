"""Commands that look after an assistant."""

import sys
from contextlib import closing

import typer

from agent.commands import ConfigOption

app = typer.Typer()


@app.command()
def check(config: ConfigOption = None) -> None:
    """Validate the config and every file that it names."""
    from agent.checking import check_config
    from agent.config import Config

    loaded = Config.load(config)
    for warning in check_config(loaded):
        print(f"warning: {warning}")
    print(f"{loaded.file.path} is valid.")


@app.command()
def fetch(config: ConfigOption = None) -> None:
    """Download and prepare every model now, for a machine that will have no network."""
    from agent.assistant import Assistant
    from agent.config import Config

    with closing(Assistant(Config.load(config))) as assistant:
        assistant.encoder.encode("ready")
        for name, skill in assistant.skills.items():
            print(f"Preparing {name}…", file=sys.stderr)
            skill.fetch()
    print("Every model is in the cache.")
