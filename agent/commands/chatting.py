"""Commands that hold conversations: serve, chat and test."""

import asyncio
import gc
import sys
from pathlib import Path
from typing import Annotated
from uuid import uuid4

import typer

from agent.commands import ConfigOption
from dialogue.errors import ParlourError

app = typer.Typer()


@app.command()
def serve(
    config: ConfigOption = None,
    host: str = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
) -> None:
    """Run the chat page, the REST routes and every other configured connector."""
    gc.disable()  # Start-up makes little garbage, and much that stays. The server turns it on again.
    import uvloop

    from agent import server
    from agent.config import Config
    from agent.logs import start_logging

    start_logging()
    uvloop.run(server.serve(Config.load(config), host, port))


@app.command()
def chat(
    config: ConfigOption = None,
    conversation: Annotated[
        str | None,
        typer.Option(
            help="A conversation to go on with. Piped input starts a new one; a terminal has its own."
        ),
    ] = None,
) -> None:
    """Talk in the terminal. With piped input, each line is a turn."""
    from agent.config import Config
    from agent.reloading import Live
    from agent.scripted.recording import save_test
    from connectors.terminal import Terminal

    async def talk() -> None:
        name = conversation or ("main" if sys.stdin.isatty() else uuid4().hex)
        async with Live.of(Config.load(config)) as live, live.manager.running() as manager:
            await Terminal(manager, "you", name, save_test).run()

    asyncio.run(talk())


@app.command()
def test(
    paths: Annotated[list[Path] | None, typer.Argument(help="By default, tests/ beside the config.")] = None,
    config: ConfigOption = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write JUnit XML.")] = None,
) -> None:
    """Run scripted conversations and Rasa test stories, on a scratch database."""
    from agent.config import Config
    from agent.scripted.junit import junit_xml
    from agent.scripted.runner import run_tests
    from dialogue.artefacts import write_file
    from dialogue.skill import Tested

    async def run() -> list[Tested]:
        results = []
        async for result in run_tests(Config.load(config), paths or []):
            print(f"FAILED {result.name}\n{result.failure}\n" if result.failure else f"ok     {result.name}")
            results.append(result)
        return results

    if not (results := asyncio.run(run())):
        raise ParlourError("No tests were found. Put YAML files with `test_cases:` in tests/, or name them.")
    if junit:
        write_file(junit, junit_xml(results))
    failed = sum(result.failure is not None for result in results)
    print(f"{len(results) - failed} passed, {failed} failed")
    raise typer.Exit(1 if failed else 0)
