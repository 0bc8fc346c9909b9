"""The parts of OpenAI's chat completions API that an assistant has a use for."""

import binascii
from base64 import b64decode
from typing import Literal

from pydantic import BaseModel, Field

from dialogue.errors import ParlourError

MODEL = "parlour"
UNREADABLE = {"image_url": "picture.png", "input_audio": "recording.wav"}
"""No skill reads these. They are sent on as empty files, so that the reply says which types are read."""


class SentFile(BaseModel):
    filename: str = Field("file", max_length=255)
    file_data: str = ""

    def content(self) -> bytes:
        if not self.file_data:
            raise ParlourError("Send a file's content as `file_data`. There is no store of file ids.")
        try:
            return b64decode(self.file_data.rpartition(",")[2], validate=True)
        except (binascii.Error, ValueError):
            raise ParlourError("`file_data` must be Base64, or a data URL that holds Base64.") from None


class Part(BaseModel):
    type: str
    text: str = ""
    file: SentFile | None = None


class ChatMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | list[Part] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content if part.text)
        return self.content or ""

    def uploads(self) -> list[tuple[str, bytes]]:
        parts = self.content if isinstance(self.content, list) else []
        files = [(part.file.filename, part.file.content()) for part in parts if part.file]
        return files or [(UNREADABLE[part.type], b"") for part in parts if part.type in UNREADABLE][:1]


class StreamOptions(BaseModel):
    include_usage: bool = False


class ChatRequest(BaseModel):
    """Sampling settings and tools are accepted, and have no effect."""

    messages: list[ChatMessage] = Field(min_length=1)
    model: str = MODEL
    stream: bool | None = False
    stream_options: StreamOptions | None = None
    n: Literal[1] | None = 1
    user: str | None = None
    """Who is talking. A person's stories and word lists are shared by all their conversations."""
    safety_identifier: str | None = None
    """OpenAI's newer name for `user`."""


class Said(BaseModel):
    role: Literal["assistant"] = "assistant"
    content: str


class Alternative(BaseModel):
    index: int = 0
    message: Said
    finish_reason: Literal["stop"] = "stop"


class Usage(BaseModel):
    """A turn is not made of tokens, but clients expect the fields."""

    prompt_tokens: int = 0
    completion_tokens: int = 0
    total_tokens: int = 0


class Completion(BaseModel):
    id: str
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str = MODEL
    choices: list[Alternative]
    usage: Usage = Usage()


class ModelCard(BaseModel):
    id: str = MODEL
    object: Literal["model"] = "model"
    created: int = 0
    owned_by: str = MODEL


class ModelList(BaseModel):
    object: Literal["list"] = "list"
    data: list[ModelCard] = [ModelCard()]
