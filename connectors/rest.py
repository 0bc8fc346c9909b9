"""Rasa's REST routes, for programs that hold the operator token."""

import asyncio
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from pydantic import BaseModel, ConfigDict, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from connectors.connector import Connector
from connectors.http import Operation, download, read_json
from dialogue.blocks import File
from dialogue.emergencies import UnstoredError
from dialogue.errors import ParlourError
from dialogue.interpreter import requests
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.interpreter.options import Option
from dialogue.messages import MAX_MESSAGE_CHARACTERS, Message, Reply
from dialogue.skill import Parses

CHANNEL = "rest"

RANKED = 10


class Incoming(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    # Rasa gives everybody without a sender one conversation, which would mix up people's consultations.
    sender: str = Field(min_length=1, max_length=255)
    message: str
    message_id: str | None = None


class ToParse(BaseModel):
    text: str = Field(max_length=MAX_MESSAGE_CHARACTERS)


class Button(BaseModel):
    title: str
    payload: str


class Attachment(BaseModel):
    name: str
    url: str


class Outgoing(BaseModel):
    """What is empty is left out."""

    recipient_id: str
    text: str = ""
    buttons: list[Button] = Field(default_factory=list)
    image: str = ""
    custom: Any = None
    files: list[Attachment] = Field(default_factory=list)
    skill: str | None


class Intent(BaseModel):
    name: str | None
    confidence: float


class Parsed(BaseModel):
    text: str
    intent: Intent
    entities: list[dict[str, Any]]
    intent_ranking: list[Intent]
    skill: str | None
    command: str | None


class Rest(Connector):
    def routes(self) -> Sequence[Route]:
        return [
            Operation("GET /webhooks/rest/", self._health, "Say that the channel is open", public=True),
            Operation("POST /webhooks/rest/webhook", self._webhook, "Take a turn", Incoming, list[Outgoing]),
            Operation(
                "GET /webhooks/rest/files/{id}", self._file, "Fetch a file", None, bytes, query=["sender"]
            ),
            Operation(
                "POST /model/parse", self._parse, "Read an opening, and act on nothing", ToParse, Parsed
            ),
        ]

    async def _health(self, request: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def _webhook(self, request: Request) -> Response:
        self.operator.require(request, or_in_query=True)
        incoming = await read_json(request, Incoming)
        key = f"{CHANNEL}:{incoming.sender}"
        message = Message(channel=CHANNEL, conversation=key, person=key, text=incoming.message)
        message.id = incoming.message_id or message.id
        try:
            replies = (await self.manager.ask(message)).replies
        except UnstoredError as urgent:
            replies = urgent.replies
        return JSONResponse([_in_rasa_shape(reply, incoming.sender) for reply in replies])

    async def _file(self, request: Request) -> Response:
        self.operator.require(request)
        person = f"{CHANNEL}:{request.query_params.get('sender', '')}"
        return await download(self.manager, person, request.path_params["id"])

    async def _parse(self, request: Request) -> Response:
        self.operator.require(request, or_in_query=True)
        text = (await read_json(request, ToParse)).text
        if not text.strip():
            raise ParlourError("The text is empty.")
        return JSONResponse(await asyncio.to_thread(self._understand, text))

    def _understand(self, text: str) -> dict[str, Any]:
        registry = self.manager.registry
        urgent = registry.guard.urgent(text, fiction=False)
        request = registry.read_opening(text)
        skill = urgent or registry.skills.get(request.option.skill)
        ranking = {urgent.name: 1.0} if urgent else _intents(request)
        name = next(iter(ranking))
        return {
            "text": text,
            "intent": {"name": name, "confidence": ranking[name]},
            "entities": [],
            "intent_ranking": [{"name": n, "confidence": c} for n, c in ranking.items()][:RANKED],
            "skill": skill.name if skill else None,
            "command": request.command.name if request.command and not urgent else None,
            **(skill.parse(text) if isinstance(skill, Parses) else {}),
        }


def _intents(request: requests.Request) -> dict[str, float]:
    """The chosen one first. The commands of a skill all count under its name."""

    def name_of(option: Option) -> str:
        return option.intent or (
            option.kind.name if option.kind and option.skill == BUILT_IN else option.skill
        )

    ranking = {name_of(request.option): 0.0}
    for option, probability in request.scores.ranked if request.scores else [(request.option, 1)]:
        ranking[name_of(option)] = ranking.get(name_of(option), 0) + probability
    return ranking


def _in_rasa_shape(reply: Reply, sender: str) -> dict[str, Any]:
    query = urlencode({"sender": sender}) if reply.blocks else ""
    fields = {
        "text": reply.plain(),
        "buttons": [
            {"title": c.title, "payload": c.value if c.literal else c.payload} for c in reply.choices
        ],
        "image": reply.image,
        "custom": reply.custom,
        "files": [
            {"name": block.name, "url": f"/webhooks/rest/files/{block.id}?{query}"}
            for block in reply.blocks
            if isinstance(block, File)
        ],
    }
    return {
        "recipient_id": sender,
        **{key: value for key, value in fields.items() if value},
        "skill": reply.skill,
    }
