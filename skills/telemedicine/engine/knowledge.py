"""Loads the knowledge files into one base, and refuses a fault with its file and line."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import Field

from dialogue.errors import ParlourError, did_you_mean
from dialogue.yamlfile import Location, Strict, YamlFile
from skills.telemedicine.engine.schema import BANDS, Condition, Finding, Language, RedFlag

BUILT_IN = Path(__file__).parents[1] / "knowledge"
MAX_PHRASE_PARTS = 4
CHILDHOOD = 15

Entry = TypeVar("Entry", bound=Strict)


@dataclass(frozen=True)
class Knowledge:
    findings: Mapping[str, Finding]
    """A finding comes after all that it implies."""
    conditions: Mapping[str, Condition]
    red_flags: Sequence[RedFlag]
    language: Language
    childrens_clinics: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """Where a child goes instead, by a part of the name of an adults' clinic."""

    def clinic(self, condition: Condition | None, years: float) -> str:
        """The kind of clinic that would see a patient of this age for it, if one is named."""
        usual = condition.clinic if condition else ""
        instead = (own for adults, own in self.childrens_clinics.items() if adults in usual)
        return next(instead, usual) if years < CHILDHOOD else usual

    def broader(self, finding: str) -> Iterator[str]:
        """All that a finding implies, however indirectly."""
        for parent in self.findings[finding].implies:
            yield parent
            yield from self.broader(parent)


class _Sections(Strict):
    findings: dict[str, dict[str, Any]] = Field(default_factory=dict)
    conditions: dict[str, dict[str, Any] | None] = Field(default_factory=dict)
    red_flags: list[RedFlag] = Field(default_factory=list)
    language: dict[str, Any] = Field(default_factory=dict)


@dataclass(frozen=True)
class _Sourced(Generic[Entry]):
    """An entry, and the file that last changed it."""

    entry: Entry
    file: YamlFile
    location: Location

    def error(self, field: Location, cause: str) -> ParlourError:
        return self.file.error([*self.location, *field], cause)


def load_knowledge(paths: Iterable[Path] = ()) -> Knowledge:
    """The built-in base, then each file or folder in turn. A later entry changes the fields that it gives."""
    findings: dict[str, _Sourced[Finding]] = {}
    conditions: dict[str, _Sourced[Condition]] = {}
    flags: list[_Sourced[RedFlag]] = []
    language = None
    for file in map(YamlFile.read, files_in([BUILT_IN, *paths])):
        sections = file.validate(_Sections)
        for key, fields in sections.findings.items():
            findings[key] = _merged(Finding, findings.get(key), fields, file, ["findings", key])
        for key, changes in sections.conditions.items():
            if changes is not None:
                conditions[key] = _merged(Condition, conditions.get(key), changes, file, ["conditions", key])
            elif conditions.pop(key, None) is None:
                hint = did_you_mean(key, conditions)
                raise file.error(["conditions", key], f'there is no condition "{key}" to remove{hint}')
        flags += [_Sourced(flag, file, ["red_flags", n]) for n, flag in enumerate(sections.red_flags)]
        if sections.language:
            language = _merged(Language, language, sections.language, file, ["language"])
    assert language is not None
    _check_references(findings, conditions, flags)
    _check_wording(findings, language)
    return Knowledge(
        findings={key: findings[key].entry for key in _broadest_first(findings)},
        conditions={key: each.entry for key, each in conditions.items()},
        red_flags=[each.entry for each in flags],
        language=language.entry,
    )


def files_in(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif found := [file for file in path.glob("[!.]*") if file.suffix.lower() in (".yml", ".yaml")]:
            yield from sorted(found)
        elif not any(path.glob("*/*.yml")):  # It may hold only another language's wording.
            raise ParlourError(f"{path}: holds no .yml files of medical knowledge")


def _merged(
    model: type[Entry], old: _Sourced[Entry] | None, fields: dict[str, Any], file: YamlFile, at: Location
) -> _Sourced[Entry]:
    return _Sourced(file.validate_part(model, {**dict(old.entry if old else {}), **fields}, at), file, at)


def _check_references(
    findings: Mapping[str, _Sourced[Finding]],
    conditions: Mapping[str, _Sourced[Condition]],
    flags: Sequence[_Sourced[RedFlag]],
) -> None:
    def check(source: _Sourced[Any], field: Location, names: Iterable[str]) -> None:
        for name in names:
            if name not in findings:
                raise source.error(field, f'there is no finding "{name}"{did_you_mean(name, findings)}')

    for finding in findings.values():
        for field in ("implies", "needs", "follow_ups"):
            check(finding, [field], getattr(finding.entry, field))
    for flag in flags:
        check(flag, ["when"], (name for either in flag.entry.parts for name in either))
        check(flag, ["unless"], flag.entry.unless)
    for condition in conditions.values():
        listed: set[str] = set()
        for band in BANDS:
            names = getattr(condition.entry, band)
            check(condition, [band], names)
            if twice := listed.intersection(names):
                raise condition.error([band], f'"{min(twice)}" is in two bands; keep one')
            listed.update(names)
        if not listed.difference(condition.entry.never, condition.entry.risks):
            raise condition.error([], "a condition needs findings, under always, usually, often or sometimes")
        for urgency, names in condition.entry.raised_by.items():
            check(condition, ["raised_by", urgency], names)
            if urgency.rank <= condition.entry.urgency.rank:
                cause = f"raised_by can only raise urgency, which is already {condition.entry.urgency}"
                raise condition.error(["raised_by", urgency], cause)


def _check_wording(findings: Mapping[str, _Sourced[Finding]], language: _Sourced[Language]) -> None:
    import Stemmer

    groups, stemmer = language.entry.groups, language.entry.stemmer
    if stemmer not in (stemmers := Stemmer.algorithms()):
        raise language.error(["stemmer"], f'there is no stemmer "{stemmer}"{did_you_mean(stemmer, stemmers)}')
    lists: list[tuple[_Sourced[Any], str]] = [(language, "ignore"), (language, "body_parts")]
    lists += [(finding, field) for finding in findings.values() for field in ("phrases", "hints", "denials")]
    for source, field in lists:
        for phrase in getattr(source.entry, field):
            parts = phrase.split("+")
            if len(parts) > MAX_PHRASE_PARTS or not all(any(map(str.isalnum, part)) for part in parts):
                cause = (
                    f'"{phrase}" needs words on both sides of each +, and {MAX_PHRASE_PARTS} parts at most'
                )
                raise source.error([field], cause)
            for word in phrase.replace("/", " ").replace("+", " ").split():
                if word.isupper() and word not in groups:
                    hint = did_you_mean(word, groups) or "; write ordinary words in lower case"
                    raise source.error([field], f'there is no group of words "{word}"{hint}')


def _broadest_first(findings: Mapping[str, _Sourced[Finding]]) -> list[str]:
    try:
        return list(TopologicalSorter({key: f.entry.implies for key, f in findings.items()}).static_order())
    except CycleError as error:
        circle = error.args[1]
        # The built-in files have no circle, so the fault lies in one of the operator's.
        source = min((findings[key] for key in circle), key=lambda each: each.file.path.parent == BUILT_IN)
        raise source.error(["implies"], f"findings imply each other: {' > '.join(circle)}") from None
