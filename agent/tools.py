"""Offers each skill's job as a LangChain tool."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from agent.assistant import Assistant
from agent.config import Config
from agent.interfaces.schemas import Documented
from agent.jobs import Job, jobs_of
from dialogue import extras
from dialogue.errors import ParlourError
from dialogue.skill import Row

try:
    from langchain_core.tools import StructuredTool, ToolException
except ModuleNotFoundError:
    raise extras.missing("langchain", __name__) from None


@contextmanager
def open_tools(config: Path | str | None = None) -> Iterator[dict[str, StructuredTool]]:
    """A tool for each configured skill that has a job, by name. They work until the block ends."""
    with closing(Assistant(Config.load(Path(config) if config else None))) as assistant:
        yield {name: _tool(job) for name, job in jobs_of(assistant.skills).items()}


def _tool(job: Job) -> StructuredTool:
    """A mistake in a call comes back as the tool's answer, so that the calling model can mend it."""

    def run(**values: object) -> Row:
        try:
            return job.run_one(values)
        except ParlourError as error:
            raise ToolException(str(error)) from None

    return StructuredTool(
        name=job.skill.name,
        description=job.description,
        # As plain JSON Schema, so that the job alone validates, as it does over HTTP.
        args_schema=job.record.model_json_schema(schema_generator=Documented),
        func=run,
        handle_tool_error=True,
    )
