"""Offers each skill's job as a LangChain tool."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from langchain_core.tools import StructuredTool, ToolException

from agent.assistant import Assistant
from agent.config import Config
from agent.jobs import Job
from dialogue.errors import ParlourError
from dialogue.skill import Row, RunsJob


@contextmanager
def open_tools(config: Path | str | None = None) -> Iterator[dict[str, StructuredTool]]:
    """A tool for each configured skill that has a job, by name. They work until the block ends."""
    with closing(Assistant(Config.load(Path(config) if config else None))) as assistant:
        yield {
            name: _tool(Job(skill)) for name, skill in assistant.skills.items() if isinstance(skill, RunsJob)
        }


def _tool(job: Job) -> StructuredTool:
    """A mistake in a call comes back as the tool's answer, so that the calling model can mend it."""

    def run(**values: object) -> Row:
        try:
            return job.run_one(values)
        except ParlourError as error:
            raise ToolException(str(error)) from None

    context = job.skill.context
    return StructuredTool(
        name=context.name,
        description=context.description or context.title,
        # As plain JSON Schema, so that the job alone validates, as it does over HTTP.
        args_schema=job.record.model_json_schema(),
        func=run,
        handle_tool_error=True,
    )
