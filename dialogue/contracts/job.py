"""The contract of a job: one record in, one out. Its methods may block, and may run in several threads."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, get_type_hints, runtime_checkable

from pydantic import BaseModel

from dialogue.yamlfile import Strict

Row = dict[str, Any]


@runtime_checkable
class RunsJob(Protocol):
    """It gains `parlour batch`, uploads in chat, `POST /skills/NAME` and a LangChain tool."""

    def run(self, record: Any) -> BaseModel:
        """Annotate `record` and the result with pydantic models. A `ParlourError` fails one record alone."""
        ...


@runtime_checkable
class RunsMany(Protocol):
    def run_many(self, records: Sequence[Any]) -> Sequence[BaseModel] | None:
        """A faster way to run many records at once. On `None` or an error they are run one by one."""
        ...


@runtime_checkable
class Summarises(Protocol):
    def summarise(self, rows: Sequence[Row]) -> Mapping[str, Sequence[Row]]:
        """More sheets about a finished table, by title. A row has the input's and the result's columns."""
        ...


def model_of(method: Callable[..., object], parameter: str) -> type[BaseModel]:
    """The model that a method's parameter is annotated with."""
    hint = get_type_hints(method).get(parameter)
    return hint if isinstance(hint, type) and issubclass(hint, BaseModel) else Strict
