"""The console's routes, each behind the operator token."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any, get_type_hints

from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from agent.console.answers import Answer, add_answer, faq_sources
from agent.console.cases import CaseList, StaffReply, open_cases, send_reply
from agent.console.editor import MAX_FILE_BYTES, Document, Edit, Editor, Outcome
from agent.console.inbox import MAX_CHARACTERS, Entry, Inbox
from agent.console.playground import CHANNEL, MAX_RECORDED_TURNS, Explained, Playground, Session, Utterance
from agent.console.traffic import Summary, Traffic
from agent.reloading import Live
from agent.scripted.recording import as_case
from connectors.access import OperatorToken
from connectors.http import Operation, download, read_json
from connectors.web.assets import self_contained_page
from dialogue.errors import ParlourError
from dialogue.text.words import plain_words

Handler = Callable[[Request], Awaitable[BaseModel | Response]]

PAGE = Path(__file__).with_name("page")


class Overview(BaseModel):
    skills: dict[str, str]
    """Titles by name."""
    faqs: list[str]
    """The skills to which an answer can be added."""
    files: list[str]
    problem: str | None
    """Why the files on disk are not the ones that are serving."""
    threshold: float


class Listing(BaseModel):
    on: bool
    entries: list[Entry]


class Dismissal(BaseModel):
    ids: list[str]


class Lesson(Dismissal):
    """Where a message should have gone."""

    text: str = Field(min_length=1, max_length=MAX_CHARACTERS)
    skill: str | None
    despite_tests: bool = False


class Recording(Session):
    name: str = Field(min_length=1, max_length=200)


class Saved(BaseModel):
    name: str
    passes: bool = True


class Console:
    def __init__(self, live: Live, operator: OperatorToken) -> None:
        self._live, self._operator = live, operator
        self._editor, self._playground = Editor(live), Playground(live.manager)
        self._inbox, self._traffic = Inbox(live.manager, self._inbox_is_on), Traffic(live.manager)

    def routes(self) -> list[Route]:
        add = self._operation
        return [
            Route("/console", self._page),
            add("GET overview", self._overview, "List the skills and the files"),
            add("POST playground", self._say, "Take a turn, and explain it", Utterance),
            add("POST playground/test", self._record, "Save the playground's chat as a test", Recording),
            add("GET playground/file", self._download, "Fetch a playground's file", query=["session", "id"]),
            add("GET file", self._read, "Read one of the assistant's files", query=["name"]),
            add("POST file", self._edit, "Try an edit, and save it", Edit),
            add("POST file/new", self._create, "Make a file", Saved),
            add("POST file/delete", self._delete, "Delete a test", Saved),
            add("GET inbox", self._entries, "List unrouted and unsure messages"),
            add("POST inbox/example", self._add_example, "Add a message as a skill's example", Lesson),
            add("POST inbox/answer", self._add_answer, "Add an answer to an FAQ", Answer),
            add("POST inbox/test", self._add_test, "Add a message as a test", Lesson),
            add("POST inbox/dismiss", self._dismiss, "Drop messages from the inbox", Dismissal),
            add("GET cases", self._cases, "List the requests for a person"),
            add("POST cases/reply", self._reply, "Reply as staff", StaffReply),
            add("GET traffic", self._summary, "Sum up recent turns", query=["hours"]),
        ]

    def _operation(
        self, line: str, handler: Handler, summary: str, body: object = None, query: Sequence[str] = ()
    ) -> Route:
        async def respond(request: Request) -> Response:
            self._operator.require(request)
            result = await handler(request)
            if isinstance(result, Response):
                return result
            return Response(result.model_dump_json(), 200, {"Cache-Control": "no-store"}, "application/json")

        returned = get_type_hints(handler)["return"]
        reply = bytes if returned is Response else returned
        return Operation(line.replace(" ", " /console/"), respond, summary, body, reply, query=query)

    async def _page(self, request: Request) -> Response:
        """A browser can't send the token with an address, so the refusal is a page that asks for it."""
        response = await asyncio.to_thread(self_contained_page, PAGE / "console.html", PAGE / "main.js")
        try:
            self._operator.require(request)
        except HTTPException as refusal:
            response.status_code = refusal.status_code
            response.headers.update(refusal.headers or {})
        return response

    async def _overview(self, request: Request) -> Overview:
        assistant = self._live.assistant
        return Overview(
            skills={name: skill.context.title for name, skill in assistant.skills.items()},
            faqs=[name for name in assistant.skills if faq_sources(assistant, name)],
            files=await asyncio.to_thread(self._editor.names),
            problem=self._live.problem,
            threshold=assistant.config.settings.router.threshold,
        )

    async def _say(self, request: Request) -> Explained:
        return await self._playground.say(await read_json(request, Utterance))

    async def _record(self, request: Request) -> Saved:
        recording = await read_json(request, Recording)
        turns = await self._live.manager.store.history(recording.key, 0, MAX_RECORDED_TURNS)
        kept = self._playground.turns.get(recording.key, [])
        if len(kept) >= len(turns):  # Otherwise other replicas have taken some.
            turns = kept
        if not turns:
            raise ParlourError("Nothing has been said yet, so there is nothing to save.")
        case = as_case(recording.name, turns)
        if failure := await self._editor.rehearse(case):
            raise ParlourError(f"Not saved, because it fails when it is run again.\n{failure}")
        return await self._save_case(case)

    async def _download(self, request: Request) -> Response:
        query = request.query_params
        return await download(self._live.manager, f"{CHANNEL}:{query.get('session')}", query.get("id", ""))

    async def _read(self, request: Request) -> Document:
        return await asyncio.to_thread(self._editor.read, request.query_params.get("name", ""))

    async def _edit(self, request: Request) -> Outcome:
        return await self._editor.apply(await read_json(request, Edit, 4 * MAX_FILE_BYTES))

    async def _create(self, request: Request) -> Saved:
        saved = await read_json(request, Saved)
        await asyncio.to_thread(self._editor.create, saved.name)
        return saved

    async def _delete(self, request: Request) -> Saved:
        saved = await read_json(request, Saved)
        await asyncio.to_thread(self._editor.delete, saved.name)
        return saved

    async def _entries(self, request: Request) -> Listing:
        on = self._inbox_is_on()
        return Listing(on=on, entries=await self._inbox.entries() if on else [])

    async def _add_example(self, request: Request) -> Outcome:
        from agent.console.examples import with_example

        lesson = await self._lesson(request)
        if not (skill := lesson.skill):
            raise ParlourError("Choose the skill that the example is for.")
        outcome = await self._editor.change_config(
            lambda config: with_example(config, skill, lesson.text),
            despite_tests=lesson.despite_tests,
            proof=_routing_case(lesson),
        )
        if outcome.saved:
            await self._inbox.dismiss(lesson.ids)
        return outcome

    async def _add_answer(self, request: Request) -> Outcome:
        answer = await read_json(request, Answer)
        outcome = await add_answer(self._editor, self._live.assistant, answer)
        if outcome.saved:
            await self._inbox.dismiss(answer.ids)
        return outcome

    async def _add_test(self, request: Request) -> Saved:
        case = _routing_case(await self._lesson(request))
        saved = await self._save_case(case)
        saved.passes = await self._editor.rehearse(case) is None
        return saved

    async def _dismiss(self, request: Request) -> Dismissal:
        dismissal = await read_json(request, Dismissal)
        await self._inbox.dismiss(dismissal.ids)
        return dismissal

    async def _cases(self, request: Request) -> CaseList:
        return await open_cases(self._live.manager)

    async def _reply(self, request: Request) -> CaseList:
        await send_reply(self._live.manager, await read_json(request, StaffReply))
        return await open_cases(self._live.manager)

    async def _summary(self, request: Request) -> Summary:
        hours = request.query_params.get("hours", "1")
        if not re.fullmatch(r"[1-9][0-9]{0,3}", hours):
            raise ParlourError("`hours` must be a whole number from 1 to 9999.")
        return self._traffic.summary(int(hours) * 3600)

    async def _lesson(self, request: Request) -> Lesson:
        lesson = await read_json(request, Lesson)
        if lesson.skill is not None and lesson.skill not in self._live.assistant.skills:
            raise ParlourError(f'There is no skill "{lesson.skill}".')
        return lesson

    async def _save_case(self, case: dict[str, Any]) -> Saved:
        stem = "_".join(plain_words(case["test_case"]))[:40].rstrip("_") or "test"
        return Saved(name=await asyncio.to_thread(self._editor.add_test, stem, case))

    def _inbox_is_on(self) -> bool:
        return self._live.assistant.config.settings.console.inbox


def _routing_case(lesson: Lesson) -> dict[str, Any]:
    return {
        "test_case": lesson.text,
        "steps": [{"user": lesson.text, "assertions": [{"skill": lesson.skill}]}],
    }
