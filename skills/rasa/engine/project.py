"""Finds a project's files, reads them and merges them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from dialogue.errors import ParlourError
from dialogue.yamlfile import YamlFile
from skills.rasa.engine.nlu.examples import TrainingData
from skills.rasa.engine.schema import Component, Document

SUFFIXES = (".yml", ".yaml")
FOLDERS = ("domain", "data")
FILES = ("domain", "config", "endpoints")
TEST_PREFIX = "test_"

# What Rasa fills in for a `pipeline` or `policies` that is left empty, as far as it matters here.
DEFAULT_PIPELINE = ("DIETClassifier", "EntitySynonymMapper", "FallbackClassifier")
DEFAULT_POLICIES = ("MemoizationPolicy", "RulePolicy", "TEDPolicy")


@dataclass(frozen=True)
class Source:
    file: YamlFile
    document: Document

    @classmethod
    def read(cls, path: Path) -> "Source":
        file = YamlFile.read(path)
        return cls(file, file.validate(Document))


@dataclass(frozen=True)
class Project:
    path: Path
    sources: list[Source]

    @classmethod
    def read(cls, path: Path) -> "Project":
        paths = [path]
        if path.is_dir():
            paths = [file for name in FILES for s in SUFFIXES if (file := path / f"{name}{s}").is_file()]
            paths += [f for name in FOLDERS for f in yaml_files(path / name) if not _is_test(f)]
        project = cls(path, [Source.read(each) for each in paths])
        if not project.merged.nlu and not project.merged.intents:
            raise ParlourError(
                f"{path}: has no intents; name a folder with domain.yml and data/, or one file with `nlu:`"
            )
        return project

    @cached_property
    def merged(self) -> Document:
        """Lists are joined. Of two things with one name, the first is kept."""
        merged = Document()
        for source in self.sources:
            for key in source.document.model_fields_set & Document.model_fields.keys():
                old, new = getattr(merged, key), getattr(source.document, key)
                if isinstance(new, list):
                    new = old + new
                elif isinstance(new, dict):
                    new = old | {name: value for name, value in new.items() if name not in old}
                elif old is not None:
                    new = old
                setattr(merged, key, new)
        return merged

    @cached_property
    def training(self) -> TrainingData:
        return TrainingData.gather((source.file, source.document) for source in self.sources)

    @cached_property
    def pipeline(self) -> list[Component]:
        return self.merged.pipeline or [Component(name=name) for name in DEFAULT_PIPELINE]

    @cached_property
    def policies(self) -> list[Component]:
        return self.merged.policies or [Component(name=name) for name in DEFAULT_POLICIES]

    def test_files(self) -> list[Path]:
        if self.path.is_dir():
            return [f for name in ("tests", "data") for f in yaml_files(self.path / name) if _is_test(f)]
        return [
            path for path in yaml_files(self.path.parent / "tests") if path.stem == f"test_{self.path.stem}"
        ]


def named(components: Iterable[Component], *names: str) -> Component | None:
    """The first component with one of these names, which may be written with its module."""
    return next((each for each in components if each.name.rpartition(".")[2] in names), None)


def is_project(folder: Path) -> bool:
    return any((folder / f"domain{suffix}").exists() for suffix in ("", *SUFFIXES))


def yaml_files(folder: Path) -> list[Path]:
    files = (path for path in folder.rglob("*") if path.suffix in SUFFIXES and path.is_file())
    return sorted(path for path in files if not path.name.startswith("."))


def _is_test(path: Path) -> bool:
    return path.name.startswith(TEST_PREFIX)
