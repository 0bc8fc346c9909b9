"""Commands that use the skills with no conversation: batch, mcp, train and eval."""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from agent.commands import ConfigOption
from dialogue.errors import ParlourError

if TYPE_CHECKING:
    from dialogue.skill import Skill

app = typer.Typer()

SetOption = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="An option of the skill's.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


@app.command()
def batch(
    skill: str,
    file: Path,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help=".jsonl, .csv, .tsv or .xlsx")] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="[FIELD=]NAME", help="Read a field, by default text, from this column."),
    ] = None,
    defaults: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="FIELD=VALUE", help="A value for rows that have none."),
    ] = None,
    key: Annotated[Path | None, typer.Option(metavar="FILE", help="The answer key of a math sheet.")] = None,
    language: Annotated[
        str, typer.Option(metavar="CODE", help="Of the results. By default, the file's.")
    ] = "",
    config: ConfigOption = None,
) -> None:
    """Run a skill's job on each row of CSV, TSV, XLSX or JSON Lines, or each line of a .txt."""
    from agent.jobs import run_file
    from dialogue.skill import FileRequest, Source
    from skills.common.sheets import json_line

    with _opened(config, skill, file, key) as opened:
        if out:
            _check_destination(out, opened)
        columns = _pairs([c if "=" in c else f"text={c}" for c in column or []])
        request = FileRequest(
            Source.read(file), out, Source.read(key) if key else None, columns, _pairs(defaults), language
        )
        result = run_file(opened, request, lambda row: sys.stdout.buffer.write(json_line(row)))
        for note in result.notes:
            print(note, file=sys.stderr)
        _write_results(result.files)


@app.command()
def mcp(config: ConfigOption = None) -> None:
    """Offer each skill's job as an MCP tool, over standard input and output."""
    import asyncio

    from agent.assistant import Assistant
    from agent.config import Config
    from agent.interfaces.job_queue import JobQueue
    from agent.interfaces.mcp_tools import Tools
    from agent.logs import start_logging

    start_logging()
    with closing(Assistant(Config.load(config))) as assistant:
        assistant.config.data_folder()
        asyncio.run(Tools(assistant.skills, JobQueue()).over_stdio())


@app.command()
def train(
    skill: str,
    file: Path,
    options: SetOption = None,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Fit a skill to your own data."""
    _learn("train", config, skill, file, options, as_json)


@app.command("eval")
def evaluate(
    skill: str,
    file: Path,
    options: SetOption = None,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Score a skill on your own data."""
    _learn("evaluate", config, skill, file, options, as_json)


def _learn(
    method: str, config: Path | None, name: str, file: Path, options: list[str] | None, as_json: bool
) -> None:
    import yaml

    from dialogue.contracts.job import model_of
    from dialogue.skill import Evaluates, Trains
    from skills.common.tables import validate

    with _opened(config, name, file) as skill:
        if method == "train" and isinstance(skill, Trains):
            call = skill.train
        elif method == "evaluate" and isinstance(skill, Evaluates):
            call = skill.evaluate
        else:
            raise ParlourError(f'The skill "{name}" has nothing to {method}.')
        if not file.exists():
            raise ParlourError(f"{file} does not exist.")
        try:
            chosen = validate(model_of(call, "options"), _pairs(options))
        except ParlourError as error:
            raise ParlourError(f"--set: {error}") from None
        report = json.dumps(call(file, chosen), ensure_ascii=False, default=str)
    rounded = json.loads(report, parse_float=lambda number: float(f"{float(number):.4g}"))
    print(report if as_json else yaml.safe_dump(rounded, sort_keys=False, allow_unicode=True).rstrip())


@contextmanager
def _opened(config: Path | None, name: str, *inputs: Path | None) -> Iterator["Skill[Any]"]:
    """While it is open, no output can replace `inputs`, the config, or a file that the config names."""
    from agent.assistant import Assistant
    from agent.config import Config
    from dialogue.artefacts import protecting

    with closing(Assistant(Config.load(config))) as assistant:
        skill = assistant.skill(name)
        assistant.config.data_folder()
        with protecting(*inputs, *filter(Path.is_file, assistant.stamps)):
            yield skill


def _pairs(options: list[str] | None) -> dict[str, Any]:
    for option in options or []:
        if "=" not in option:
            raise ParlourError(f'"{option}" should have the form KEY=VALUE.')
    return dict(option.split("=", 1) for option in options or [])


def _check_destination(out: Path, skill: "Skill[Any]") -> None:
    """Before the work, so that none is lost to a typo."""
    from dialogue.artefacts import require_unprotected
    from dialogue.skill import ReadsWholeFiles
    from skills.common.sheets import FORMATS, require_format

    if not isinstance(skill, ReadsWholeFiles):  # Such a job may write formats of its own.
        require_format(out, FORMATS)
    if not out.parent.is_dir():
        raise ParlourError(f"--out: the folder {out.parent} does not exist.")
    require_unprotected(out)


def _write_results(files: Mapping[Path, bytes]) -> None:
    """One that can't be written doesn't cost the others."""
    from dialogue.artefacts import write_file

    faults = []
    for path, content in files.items():
        try:
            write_file(path, content)
            print(f"Wrote {path}", file=sys.stderr)
        except ParlourError as error:
            faults.append(str(error))
    if faults:
        raise ParlourError("\n".join(faults))
