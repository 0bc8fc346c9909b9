"""Gathers the examples of every built-in command: from skill.yml, `training/data/` and public data sets."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from dialogue.commands import SHARED, Command
from dialogue.errors import ParlourError, did_you_mean
from dialogue.interpreter.catalogue import BUILT_IN, fingerprint
from dialogue.interpreter.router import script_of
from dialogue.phrasing import Example, Phrasing
from dialogue.yamlfile import Strict, YamlFile, load

ROOT = Path(__file__).parents[2]
DATA = Path(__file__).with_name("data")
CONVERSATIONAL = ("commands-4.txt", "commands-5.txt")
"""These batches are worded as people were seen to write in mid-conversation, so they count twice."""


class Sample(NamedTuple):
    text: str
    kind: type[Command] | None
    """`None` for two requests in one text."""
    slots: Mapping[str, tuple[int, int]]
    exchange: str
    """The skill in whose exchange it is said."""
    marked: bool = True
    """False where nobody has marked its slots."""
    others: tuple[type[Command], ...] = ()
    """Commands that it may be instead, for all that is known."""


class PublicSet(Strict):
    """The `train` split of a file of JSON Lines."""

    file: str
    text: str = "text"
    """The field that holds a message."""
    command: str
    """What its messages are, as `skill.command` or a shared command's name."""
    others: list[str] = Field(default_factory=list)
    """What some of them are instead."""
    intents: dict[str, str | None] = Field(default_factory=dict)
    """The exceptions, by the row's `intent`. `null` leaves one out."""
    each_epoch: int


@dataclass
class Corpus:
    owners: dict[type[Command], str] = field(default_factory=dict)
    """The skill that declares each command."""
    written: list[Sample] = field(default_factory=list)
    public: list[tuple[list[Sample], int]] = field(default_factory=list)
    """Each set, and how many of it an epoch takes."""
    shipped: set[int] = field(default_factory=set)
    """The fingerprints of the examples that are in a skill.yml."""


def read_corpus(public: Path | None) -> Corpus:
    corpus, known = Corpus(), {kind.name: kind for kind in SHARED}
    _add_skill(corpus, BUILT_IN, dict(known), ROOT / "dialogue/builtin_replies.yml")
    everything: dict[str, type[Command]] = dict(known)
    for file in sorted(ROOT.glob("skills/*/commands.py")):
        name, folder = file.parent.name, file.parent
        own = {kind.name: kind for kind in getattr(import_module(f"skills.{name}.commands"), "COMMANDS", ())}
        everything |= {f"{name}.{key}": kind for key, kind in own.items()}
        _add_skill(corpus, name, known | own, folder / "skill.yml")
    for folder in (DATA, *sorted(ROOT.glob("skills/*/training/data"))):
        skill = BUILT_IN if folder == DATA else folder.parents[1].name
        names = everything | {
            k.partition(".")[2]: v for k, v in everything.items() if k.startswith(f"{skill}.")
        }
        for file in sorted(folder.glob("commands-*.txt")):
            times = 2 if file.name in CONVERSATIONAL else 1
            corpus.written += list(_read_batch(file, names, skill, corpus.owners)) * times
    for each in load(DATA / "public.yml", list[PublicSet]) if public else ():
        corpus.public.append(
            (list(_read_public(each, public or Path(), everything, corpus.owners)), each.each_epoch)
        )
    corpus.written = [sample for sample in corpus.written if script_of(sample.text) == "LATIN"]
    return corpus


def _add_skill(corpus: Corpus, skill: str, kinds: Mapping[str, type[Command]], manifest: Path) -> None:
    for kind in kinds.values():
        corpus.owners.setdefault(kind, skill)
    phrasings: dict[str, Any] = YamlFile.read(manifest).data.get("commands", {})
    for name in filter(kinds.__contains__, phrasings):
        kind = kinds[name]
        for marked in Phrasing.model_validate(phrasings[name]).texts:
            text, slots = Example.of(marked, kind.model_fields)
            corpus.written.append(Sample(text, kind, slots, skill))
            corpus.shipped.add(fingerprint(kind, text))


def _read_batch(
    file: Path, kinds: Mapping[str, type[Command]], skill: str, owners: Mapping[type[Command], str]
) -> Iterator[Sample]:
    """`## name`, or `## one, other`, starts examples, one a line. `\\n` is a line break."""
    named: list[type[Command]] = []
    for number, line in enumerate(map(str.strip, file.read_text("utf-8").splitlines()), 1):
        if line.startswith("## "):
            names = line[3:].split(", ")
            for name in set(names) - kinds.keys():
                raise ParlourError(
                    f'{file}:{number}: there is no command "{name}"{did_you_mean(name, kinds)}'
                )
            named = [kinds[name] for name in names]
        elif line and named:
            kind, *others = named
            text, slots = Example.of(line.replace("\\n", "\n"), kind.model_fields)
            always_open = kind.opens or owners[kind] == BUILT_IN
            exchange = skill if always_open and skill != BUILT_IN else owners[kind]
            yield Sample(text, kind, slots, exchange, bool(slots) or not others, tuple(others))


def _read_public(
    each: PublicSet, folder: Path, kinds: Mapping[str, type[Command]], owners: Mapping[type[Command], str]
) -> Iterator[Sample]:
    others = tuple(kinds[name] for name in each.others)
    for row in map(json.loads, (folder / f"{each.file}.jsonl").read_text("utf-8").splitlines()):
        if row["split"] == "train" and (name := each.intents.get(row.get("intent"), each.command)):
            yield Sample(row[each.text], kinds[name], {}, owners[kinds[name]], False, others)
