"""Adds an operator's answer to a question that an FAQ could not answer."""

import csv
import io
from pathlib import Path

from pydantic import BaseModel, Field

from agent.assistant import Assistant
from agent.console.editor import Editor, Outcome
from agent.console.inbox import MAX_CHARACTERS
from agent.console.trial import DOCUMENTS
from dialogue.errors import ParlourError

FORMULA_STARTS = "=+-@\t\r"


class Answer(BaseModel):
    ids: list[str]
    skill: str
    text: str = Field(min_length=1, max_length=MAX_CHARACTERS)
    answer: str = Field(min_length=1, max_length=10_000)


def faq_sources(assistant: Assistant, skill: str) -> list[Path]:
    from skills.faq.skill import FaqSettings

    settings = assistant.skills[skill].settings if skill in assistant.skills else None
    return settings.sources or [] if isinstance(settings, FaqSettings) else []


async def add_answer(editor: Editor, assistant: Assistant, answer: Answer) -> Outcome:
    """It goes in a sheet of the console's own, so that no file of the operator's is rewritten."""
    from agent.console.examples import with_item

    if not (sources := faq_sources(assistant, answer.skill)):
        raise ParlourError("Choose an FAQ that has `sources`.")
    name = f"{DOCUMENTS}/{answer.skill}.csv"
    if name not in editor.names():
        editor.create(name)

    def revise(sheet: str) -> str:
        # A visitor wrote the question, and a spreadsheet must not take it for a formula.
        question = " ".join(answer.text.split()).lstrip(f"{FORMULA_STARTS} ")
        csv.writer(row := io.StringIO(), lineterminator="\n").writerow([question, answer.answer])
        return f"{sheet.rstrip() or 'question,answer'}\n{row.getvalue()}"

    outcome = await editor.change(name, revise)
    path = (assistant.config.file.path.parent / name).resolve()
    if not outcome.saved or any(map(path.is_relative_to, sources)):
        return outcome
    return await editor.change_config(
        lambda text: with_item(text, answer.skill, "sources", name), despite_tests=False
    )
