"""Hands turns to a running Rasa server, through its REST channel."""

from pydantic import TypeAdapter

from dialogue.messages import Reply
from dialogue.phrases import Phrases
from skills.rasa.engine.core.responses import as_replies
from skills.rasa.engine.schema import Response
from skills.rasa.engine.webhook import Webhook

ROUTE = "/webhooks/rest/webhook"

_MESSAGES = TypeAdapter(list[Response])


class RasaServer:
    def __init__(self, url: str, token: str | None, seconds: float, phrases: Phrases, title: str) -> None:
        address, mark, query = url.partition("?")
        url = address.rstrip("/").removesuffix(ROUTE) + ROUTE + mark + query
        self._webhook = Webhook(url, seconds, phrases, {"token": token} if token else {}, {})
        self._title = title

    async def answer(self, text: str, sender: str) -> list[Reply]:
        status, content = await self._webhook.post({"sender": sender, "message": text}, self._title)
        if status != 200:
            raise self._webhook.failure("server_failed", self._title, f"status {status}")
        try:
            return [reply for message in _MESSAGES.validate_json(content) for reply in as_replies(message)]
        except ValueError:
            raise self._webhook.failure("server_failed", self._title, "the answer is not Rasa's") from None
