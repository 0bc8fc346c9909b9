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
from connectors.http import download, read_json
from dialogue.blocks import File
from dialogue.errors import ParlourError
from dialogue.messages import MAX_MESSAGE_CHARACTERS, Message, Reply

CHANNEL = "rest"


class Incoming(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    # Rasa gives everybody without a sender one conversation, which would mix up people's consultations.
    sender: str = Field(min_length=1, max_length=255)
    message: str
    message_id: str | None = None


class ToParse(BaseModel):
    text: str = Field(max_length=MAX_MESSAGE_CHARACTERS)


class Rest(Connector):
    def routes(self) -> Sequence[Route]:
        return [
            Route("/webhooks/rest/webhook", self._webhook, methods=["POST"]),
            Route("/webhooks/rest/files/{id}", self._file),
            Route("/model/parse", self._parse, methods=["POST"]),
        ]

    async def _webhook(self, request: Request) -> Response:
        self.operator.require(request, or_in_query=True)
        incoming = await read_json(request, Incoming)
        key = f"{CHANNEL}:{incoming.sender}"
        message = Message(channel=CHANNEL, conversation=key, person=key, text=incoming.message)
        message.id = incoming.message_id or message.id
        answered = await self.manager.ask(message)
        return JSONResponse([_in_rasa_shape(reply, incoming.sender) for reply in answered.replies])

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
        route = registry.router.route(text)
        urgent = registry.guard.urgent(text, fiction=False)
        skill = urgent or registry.taker(route)
        labels = route.prediction.ranking() if route.prediction else []
        ranking = {label.partition(":")[2]: confidence for label, confidence in reversed(labels)}
        name = urgent.name if urgent else route.intent or route.skill
        if urgent or route.by != "examples":
            ranking = {str(name): route.score if route.by == "claim" and not urgent else 1.0}
        return {
            "text": text,
            "intent": {"name": name, "confidence": ranking.get(str(name), 0.0)},
            "entities": [],
            "intent_ranking": [{"name": n, "confidence": c} for n, c in reversed(ranking.items())],
            "skill": skill.name if skill else None,
            **(skill.parse(text) if skill else {}),
        }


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
