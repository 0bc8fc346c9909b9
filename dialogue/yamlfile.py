"""Reads YAML into pydantic models, with errors that name the file, the line and the way out."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    GetJsonSchemaHandler,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
)
from pydantic_core import CoreSchema, ErrorDetails

from dialogue.errors import ParlourError, did_you_mean

MAX_NODES = 2_000_000
MAX_DEPTH = 100
MAX_PROBLEMS_SHOWN = 10

T = TypeVar("T")
_adapter: Callable[[Any], TypeAdapter[Any]] = lru_cache(maxsize=128)(TypeAdapter)
Location = Sequence[str | int]


class Strict(BaseModel):
    """The base of everything that operators edit: an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        """Describes each field by its docstring. pydantic's own setting reads them all at every start."""
        described = handler(schema)
        properties = handler.resolve_ref_schema(described).get("properties", {})
        for owner in (each for each in cls.__mro__ if issubclass(each, Strict)):
            for name, meaning in _field_docstrings(owner):
                if (field := cls.model_fields.get(name)) and (key := field.alias or name) in properties:
                    properties[key].setdefault("description", meaning)
        return described


def _field_docstrings(model: type) -> Iterator[tuple[str, str]]:
    try:
        body = ast.parse(textwrap.dedent(inspect.getsource(model))).body[0]
    except (OSError, TypeError, SyntaxError):  # It was made at run time.
        return
    for pair in pairwise(getattr(body, "body", ())):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(meaning))):
                yield name, inspect.cleandoc(meaning)


def _beside_file(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    return (folder / path.expanduser()).resolve()


def _existing(path: Path) -> Path:
    if not path.exists():
        raise ValueError(f"{path} does not exist")
    return path


RelativePath = Annotated[Path, AfterValidator(_beside_file)]
"""A path that is relative to the YAML file that names it."""
ExistingPath = Annotated[RelativePath, AfterValidator(_existing)]


class _Loader(yaml.CSafeLoader):
    """Resolves scalars as YAML 1.2 does: `yes`, `no`, `12:30`, `000` and dates stay text."""


_Loader.yaml_implicit_resolvers = {}
for _tag, _pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "-?(0|[1-9][0-9]*)",
    "float": r"-?[0-9]*\.[0-9]+([eE][-+]?[0-9]+)?",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^(?:{_pattern})$"), None)


@dataclass(frozen=True)
class YamlFile:
    """A parsed file that remembers the line of each value."""

    path: Path
    content: bytes
    data: Any
    root: yaml.Node | None

    @classmethod
    def read(cls, path: Path) -> "YamlFile":
        try:
            return cls.parse(path.read_bytes(), path)
        except OSError as error:
            raise ParlourError(f"{path}: can't be read: {error.strerror}") from None

    @classmethod
    def parse(cls, content: bytes, path: Path) -> "YamlFile":
        try:
            _check_depth(content, path)
            loader = _Loader(content)
            root = loader.get_single_node()
            if root is None:
                return cls(path, content, {}, None)
            _check_nodes(root, path)
            return cls(path, content, loader.construct_document(root), root)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            cause = " ".join(filter(None, [error.problem, error.context]))
            raise ParlourError(
                f"{path}:{line}: not valid YAML: {cause}; indent with spaces, and quote text that has : or {{"
            ) from None
        except yaml.YAMLError:
            raise ParlourError(f"{path}: is not UTF-8 text; save it as UTF-8") from None
        except (ValueError, LookupError):  # PyYAML lets these through for a value such as `!!int a`.
            raise ParlourError(f"{path}: a value does not fit the `!!` tag before it") from None

    def line(self, location: Location) -> int:
        """The line of the value at `location`, or of the nearest thing around it."""
        node, line = self.root, 0
        for step in location:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == str(step):
                        node, line = value, key.start_mark.line
                        break
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        return line + 1

    def error(self, location: Location, cause: str) -> ParlourError:
        return ParlourError(f"{self.path}:{self.line(location)}: {cause}")

    def validate(self, model: type[T]) -> T:
        return self.validate_part(model, self.data, ())

    def validate_part(self, model: type[T], value: object, location: Location) -> T:
        """Validates `value`, which came from `location` in this file."""
        try:
            valid: T = _adapter(model).validate_python(value, context={"folder": self.path.parent})
            return valid
        except ValidationError as error:
            problems = [
                str(self.error([*location, *problem["loc"]], explain(problem, model, location)))
                for problem in error.errors()[:MAX_PROBLEMS_SHOWN]
            ]
            raise ParlourError("\n".join(problems)) from None


def load(path: Path, model: type[T]) -> T:
    return YamlFile.read(path).validate(model)


def explain(problem: ErrorDetails, model: object, location: Location = ()) -> str:
    """One validation problem in plain words. It never repeats a value, which may be a secret."""
    *parents, last = [*location, *problem["loc"]] or ["the file"]
    owner = ".".join(map(str, parents)) or "the top level"
    if problem["type"] == "extra_forbidden":
        known = _field_names(model, problem["loc"][:-1])
        return f'{owner} has no setting "{last}"{did_you_mean(str(last), known)}'
    if problem["type"] == "missing":
        return f'{owner} needs "{last}"' if parents else f'"{last}" is missing'
    cause = problem["msg"].removeprefix("Value error, ").replace("Input should", "should")
    cause = re.sub(r"a valid dictionary.*", "a set of `key: value` lines", cause)
    if problem["type"] in ("literal_error", "enum"):
        hint = did_you_mean(str(problem["input"]), re.findall(r"'([^']*)'", cause))
        cause += hint if hint.endswith("?") else ""
    return f"{'.'.join(map(str, [*parents, last]))}: {cause}" if parents or problem["loc"] else cause


def _field_names(annotation: object, location: Location) -> set[str]:
    """The keys that are allowed at `location` inside `annotation`."""
    models = list(_models_in(annotation))
    for step in location:
        fields = [model.model_fields[str(step)] for model in models if str(step) in model.model_fields]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return {field.alias or name for model in models for name, field in model.model_fields.items()}


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    with suppress(TypeError):
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _check_depth(content: bytes, path: Path) -> None:
    """libyaml builds nodes recursively, so deep nesting would overflow the C stack."""
    depth = 0
    for event in yaml.parse(content, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise ParlourError(f"{path}: is nested more than {MAX_DEPTH} levels deep")


def _check_nodes(root: yaml.Node, path: Path) -> None:
    """Refuses a repeated key, which would silently lose a value, and aliases that multiply without end."""
    pending, count = [root], 1
    while pending:
        node = pending.pop()
        children = node.value if isinstance(node, yaml.SequenceNode) else []
        if isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                if str(key.value) in seen:
                    raise ParlourError(f'{path}:{key.start_mark.line + 1}: "{key.value}" is given twice')
                seen.add(str(key.value))
                children.append(value)
        count += len(children)
        if count > MAX_NODES:
            raise ParlourError(f"{path}: holds more than {MAX_NODES:,} values")
        pending += children
