"""A Telegram Bot API server on loopback. It enforces the documented rules, and fails on request."""

import asyncio
import json
import re
import socket
import threading
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from xml.etree import ElementTree

import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

TOKEN = "4242:secret-of_the-loopback-bot"
BOT = {"id": 4242, "is_bot": True, "first_name": "Parlour", "username": "parlour_test_bot"}
TEXT_FIELDS = {"text", "callback_query_id", "secret_token", "file_id"}


class Refusal(Exception):
    def __init__(self, status, description, **parameters):
        self.status, self.description, self.parameters = status, description, parameters


@dataclass
class Fault:
    method: str
    chat: int | None
    times: float
    refusal: Refusal | None
    hangs: str | None
    """`before` the request takes effect, or `after`."""


@dataclass
class Call:
    method: str
    values: dict
    at: float


def user(number):
    return {"id": number, "is_bot": False, "first_name": f"User {number}", "username": f"user{number}"}


def chat_of(number):
    return {"id": number, "type": "private" if number > 0 else "supergroup"}


def require(condition, description):
    if not condition:
        raise Refusal(400, f"Bad Request: {description}")


class BotApi:
    def __init__(self):
        self.updates, self.calls, self.faults = [], [], []
        self.sent = defaultdict(list)
        """The bot's messages, by chat."""
        self.files, self.moved, self.webhook, self.conflicts = {}, {}, None, 0
        self.update_ids, self._message_ids, self._poller = count(7000), count(1), None
        routes = [
            Route("/bot{token}/{method}", self._call, methods=["POST"]),
            Route("/file/bot{token}/{path:path}", self._download),
        ]
        options = uvicorn.Config(Starlette(routes=routes), log_config=None, access_log=False, lifespan="off")
        self._server = uvicorn.Server(options)

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()

    # What people do.

    def message(self, sender, text=None, chat=None, **fields):
        message = {
            "message_id": next(self._message_ids),
            "date": int(time.time()),
            "chat": chat_of(chat or sender),
            "from": user(sender),
            "text": text,
            **fields,
        }
        return {key: value for key, value in message.items() if value is not None}

    def push(self, **content):
        update = {"update_id": next(self.update_ids), **content}
        self.updates.append(update)
        return update

    def write(self, sender, text=None, chat=None, **fields):
        return self.push(message=self.message(sender, text, chat, **fields))

    def upload(self, sender, name, content, size=None, **fields):
        key = f"file{len(self.files)}"
        self.files[key] = content
        file = {"file_id": key, "file_unique_id": key, "file_name": name, "file_size": size or len(content)}
        return self.write(sender, document=file, **fields)

    def press(self, sender, message, title):
        [data] = [button["callback_data"] for button in buttons(message) if button["text"] == title]
        query = {"id": f"q{next(self._message_ids)}", "from": user(sender), "chat_instance": "1"}
        return self.push(callback_query={**query, "message": message, "data": data})

    # What goes wrong, and what the bot did.

    def fail(
        self, method, status=None, *, chat=None, times=1, hangs=None, description="Failed", **parameters
    ):
        refusal = Refusal(status, description, **parameters) if status else None
        self.faults.append(Fault(method, chat, times, refusal, hangs))

    def texts(self, chat):
        return [message["text"] for message in self.sent[chat] if "text" in message]

    def called(self, method):
        return [call for call in self.calls if call.method == method]

    def menus(self, language=None):
        calls = [call.values for call in self.called("setMyCommands")]
        return [values["commands"] for values in calls if values.get("language_code") == language]

    async def _call(self, request):
        method = request.path_params["method"]
        try:
            async with request.form() as form:
                values = {key: await _value(key, value) for key, value in form.items()}
            self.calls.append(Call(method, values, time.monotonic()))
            if request.path_params["token"] != TOKEN:
                raise Refusal(401, "Unauthorized")
            if not (handler := getattr(self, f"on_{method}", None)):
                raise Refusal(404, "Not Found")
            fault = await self._suffer(request, method, values.get("chat_id"))
            result = await self._poll(request, **values) if method == "getUpdates" else handler(**values)
            if fault and fault.hangs == "after":
                await self._hang(request, fault)
        except Refusal as refusal:
            body = {"ok": False, "error_code": refusal.status, "description": refusal.description}
            return JSONResponse({**body, "parameters": refusal.parameters}, refusal.status)
        except ClientDisconnect:
            return Response(status_code=499)
        return JSONResponse({"ok": True, "result": result})

    async def _suffer(self, request, method, chat):
        for fault in self.faults:
            if fault.method == method and fault.chat in (None, chat) and fault.times > 0:
                fault.times -= 1
                if fault.hangs == "before":
                    await self._hang(request, fault)
                if fault.refusal:
                    raise fault.refusal
                return fault
        return None

    async def _hang(self, request, fault):
        """Until the client gives up, or the test takes the fault away."""
        while fault in self.faults:
            await self._tick(request)

    async def _tick(self, request):
        await asyncio.sleep(0.01)
        if self._server.should_exit or await request.is_disconnected():
            raise ClientDisconnect

    async def _download(self, request):
        content = self.files.get(request.path_params["path"].removeprefix("documents/"))
        known = content is not None and request.path_params["token"] == TOKEN
        return Response(content) if known else Response(status_code=404)

    async def _poll(self, request, offset=0, timeout=0, limit=100, allowed_updates=None):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        for update in [update for update in self.updates if update["update_id"] < offset]:
            self.updates.remove(update)
        self._poller, deadline = request, time.monotonic() + timeout
        while not (due := self.on_getUpdates(offset)) and time.monotonic() < deadline:
            await self._tick(request)
            if self._poller is not request:
                self.conflicts += 1
                raise Refusal(409, "Conflict: terminated by other getUpdates request")
        return due[:limit]

    # The methods.

    def on_getUpdates(self, offset):
        return [update for update in self.updates if update["update_id"] >= offset]

    def on_getMe(self):
        return BOT

    def on_setWebhook(self, url, secret_token, allowed_updates):
        require(
            re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret_token), "secret token contains illegal characters"
        )
        self.webhook = url, secret_token
        return True

    def on_getWebhookInfo(self):
        url = self.webhook[0] if self.webhook else ""
        return {"url": url, "has_custom_certificate": False, "pending_update_count": 0}

    def on_deleteWebhook(self):
        self.webhook = None
        return True

    def on_setMyCommands(self, commands, language_code=""):
        require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
        for entry in commands:
            require(re.fullmatch(r"[a-z0-9_]{1,32}", entry["command"]), "BOT_COMMAND_INVALID")
            require(1 <= len(entry["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
        return True

    def on_answerCallbackQuery(self, callback_query_id, text=""):
        require(len(text) <= 200, "MESSAGE_TOO_LONG")
        return True

    def on_sendChatAction(self, chat_id, action, message_thread_id=None):
        return True

    def on_sendMessageDraft(self, chat_id, draft_id, text, message_thread_id=None):
        require(chat_id > 0, "TEXTDRAFT_PEER_INVALID")
        require(draft_id != 0, "draft_id must be non-zero")
        _check_text(text, None)
        return True

    def on_sendMessage(self, text, parse_mode=None, link_preview_options=None, **common):
        _check_text(text, parse_mode)
        return self._post(text=text, **common)

    def on_sendPhoto(self, photo, **common):
        return self._post(
            photo=[{"file_id": photo, "file_unique_id": "p", "width": 1, "height": 1}], **common
        )

    def on_sendDocument(self, document, **common):
        name, content = document
        require(0 < len(content) <= 50_000_000, "file must be non-empty and at most 50 MB")
        self.files[key := f"file{len(self.files)}"] = content
        return self._post(document={"file_id": key, "file_unique_id": key, "file_name": name}, **common)

    def on_getFile(self, file_id):
        require(file_id in self.files, "invalid file_id")
        require(len(self.files[file_id]) <= 20 << 20, "file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": f"documents/{file_id}"}

    def _post(self, chat_id, message_thread_id=None, reply_parameters=None, **content):
        if chat_id in self.moved:
            raise Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=self.moved[chat_id])
        require(len(buttons(content)) <= 100, "reply markup is too long")
        for button in buttons(content):
            require(button["text"] and len(button) == 2, "text buttons are unallowed in the inline keyboard")
            require(
                "url" in button or 1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID"
            )
        message = {**self.message(BOT["id"], chat=chat_id), "from": BOT, **content}
        if message_thread_id:
            message |= {"message_thread_id": message_thread_id, "is_topic_message": True}
        if reply_parameters:
            quoted = {"message_id": reply_parameters["message_id"], "date": 1, "chat": message["chat"]}
            message["reply_to_message"] = quoted
        self.sent[chat_id].append(message)
        return message


def buttons(message):
    return [button for row in message.get("reply_markup", {}).get("inline_keyboard", []) for button in row]


def _check_text(text, parse_mode):
    require(text.strip(), "message text is empty")
    require(len(text.encode("utf-16-le")) <= 2 * 4096, "message is too long")
    if parse_mode == "HTML":
        try:
            tags = {element.tag for element in ElementTree.fromstring(f"<b>{text}</b>").iter()}
        except ElementTree.ParseError:
            tags = {"unclosed"}
        require(tags <= {"a", "b", "blockquote", "code", "i", "pre", "s", "u"}, "can't parse entities")
    elif parse_mode:
        require(not re.search(r"(?<!\\)[-+=.!(){}#|]", text), "can't parse entities")


async def _value(key, value):
    if not isinstance(value, str):
        return value.filename, await value.read()
    with suppress(ValueError):
        return value if key in TEXT_FIELDS else json.loads(value)
    return value
