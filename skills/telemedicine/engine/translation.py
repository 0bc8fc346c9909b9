"""Lays a language's wording over the knowledge base, and refuses a fault with its file and line."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import Field

from dialogue.errors import did_you_mean
from dialogue.yamlfile import Location, Strict, YamlFile
from skills.telemedicine.engine.knowledge import BUILT_IN, Knowledge, files_in
from skills.telemedicine.engine.korean.vocabulary import Vocabulary, fault_in
from skills.telemedicine.engine.schema import Condition, Finding, split

FINDING_COLUMNS = ("name", "ask", "phrases")
CONDITION_COLUMNS = ("name", "clinic", "advice", "about", "lasts", "catching")
RARE_FIELDS = ("means", "describe", "denied_as")


class _Sections(Strict):
    findings: dict[str, str] = Field(default_factory=dict)
    means: dict[str, str] = Field(default_factory=dict)
    describe: dict[str, str] = Field(default_factory=dict)
    denied_as: dict[str, str] = Field(default_factory=dict)
    conditions: dict[str, str] = Field(default_factory=dict)
    shared: dict[str, str] = Field(default_factory=dict)
    first_aid: dict[str, str] = Field(default_factory=dict)
    childrens_clinics: dict[str, str] = Field(default_factory=dict)
    reading: Vocabulary | None = None


@dataclass(frozen=True)
class Translated:
    knowledge: Knowledge
    vocabulary: Vocabulary
    lacking: Sequence[str]
    """What is still worded in English, and what is left unsaid for lack of a translation."""


def translate(knowledge: Knowledge, language: str, paths: Iterable[Path] = ()) -> Translated:
    """Reads the folder named for the language in the built-in base, and then in each of an operator's."""
    folders = [path / language for path in (BUILT_IN, *paths) if (path / language).is_dir()]
    files = [(file, file.validate(_Sections)) for file in map(YamlFile.read, files_in(folders))]
    vocabulary = next(each.reading for _, each in reversed(files) if each.reading)
    shared = {name: text for _, each in files for name, text in each.shared.items()}
    first_aid = {english: text for _, each in files for english, text in each.first_aid.items()}
    findings: dict[str, dict[str, Any]] = {}
    conditions: dict[str, dict[str, Any]] = {}
    for file, sections in files:
        for key, line in _known(file, "findings", sections.findings, knowledge.findings):
            row = _row(file, ["findings", key], line, FINDING_COLUMNS, shared)
            findings.setdefault(key, {}).update(row | _phrases(file, key, row["phrases"], vocabulary))
        for field in RARE_FIELDS:
            for key, text in _known(file, field, getattr(sections, field), knowledge.findings):
                findings.setdefault(key, {})[field] = text
        for key, line in _known(file, "conditions", sections.conditions, knowledge.conditions):
            row = _row(file, ["conditions", key], line, CONDITION_COLUMNS, shared)
            name, *synonyms = split(row["name"])
            conditions[key] = row | {"name": name, "synonyms": synonyms}
    translated = replace(
        knowledge,
        findings={key: _finding(each, findings.get(key)) for key, each in knowledge.findings.items()},
        conditions={key: _condition(each, conditions.get(key)) for key, each in knowledge.conditions.items()},
        childrens_clinics={k: v for _, each in files for k, v in each.childrens_clinics.items()},
        red_flags=[
            flag.model_copy(update={"advice": first_aid.get(flag.advice, flag.advice)})
            for flag in knowledge.red_flags
        ],
    )
    lacking = [
        *_lacking(knowledge.findings, findings, ("name", "ask", *RARE_FIELDS[:2])),
        *_lacking(knowledge.conditions, conditions, CONDITION_COLUMNS),
        *{flag.advice: None for flag in knowledge.red_flags if flag.advice and flag.advice not in first_aid},
    ]
    return Translated(translated, vocabulary, lacking)


def _known(
    file: YamlFile, section: str, lines: Mapping[str, str], entries: Mapping[str, object]
) -> Iterator[tuple[str, str]]:
    """The built-in files may word a condition that an operator has removed."""
    for key, line in lines.items():
        if key in entries:
            yield key, line
        elif BUILT_IN not in file.path.parents:
            raise file.error([section, key], f'there is no "{key}" to translate{did_you_mean(key, entries)}')


def _row(
    file: YamlFile, at: Location, line: str, columns: Sequence[str], shared: Mapping[str, str]
) -> dict[str, Any]:
    cells = [" ".join(cell.split()) for cell in line.split("|")]
    if len(cells) > len(columns) or not cells[0].strip(", "):
        raise file.error(at, f"should be {' | '.join(columns)}, and only the name is required")
    for cell in cells:
        if cell.startswith("$") and cell[1:] not in shared:
            raise file.error(at, f'there is no shared sentence "{cell[1:]}"{did_you_mean(cell[1:], shared)}')
    texts = [shared[cell[1:]] if cell.startswith("$") else cell for cell in cells]
    return dict.fromkeys(columns, "") | dict(zip(columns, texts, strict=False))


def _phrases(file: YamlFile, key: str, cell: str, vocabulary: Vocabulary) -> dict[str, list[str]]:
    """A phrase after a minus says that the finding is absent."""
    phrases = split(cell)
    for phrase in phrases:
        if cause := fault_in(phrase, vocabulary.groups):
            raise file.error(["findings", key], cause)
    return {
        "phrases": [phrase for phrase in phrases if not phrase.startswith("-")],
        "denials": [phrase[1:] for phrase in phrases if phrase.startswith("-")],
    }


def _finding(english: Finding, fields: dict[str, Any] | None) -> Finding:
    """An untranslated one keeps its English name and question, since a red flag may need it."""
    blank: dict[str, Any] = {"phrases": [], "denials": [], **dict.fromkeys(RARE_FIELDS, "")}
    fields = blank | (fields or {})
    fields["ask"] = english.ask and (fields.get("ask") or english.ask)
    return english.model_copy(update=fields)


def _condition(english: Condition, fields: dict[str, Any] | None) -> Condition:
    if not fields:
        return english
    # Whether it is catching is a fact of the base, and only how it spreads is wording.
    catching = (fields["catching"] or None) if english.catching else english.catching
    return english.model_copy(
        update=fields | {"catching": catching, "advice": fields["advice"] or english.advice}
    )


def _lacking(
    entries: Mapping[str, Finding | Condition], worded: Mapping[str, Mapping[str, Any]], fields: Sequence[str]
) -> Iterator[str]:
    for key, entry in entries.items():
        if key not in worded:
            yield key
        else:
            yield from (f"{key}.{f}" for f in fields if getattr(entry, f) and not worded[key].get(f))
