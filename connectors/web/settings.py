"""What an operator can set under `connectors.web`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from pydantic import Field, field_validator

from connectors.wording import phrases_of
from dialogue.errors import did_you_mean
from dialogue.languages import Language
from dialogue.messages import MAX_FILE_BYTES, MAX_MESSAGE_CHARACTERS
from dialogue.phrases import PLACEHOLDER, Phrases
from dialogue.yamlfile import ExistingPath, Strict, load

LABELS = Path(__file__).with_name("labels.yml")
LOGO_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")


class Limits(Strict):
    """Each replica counts for itself."""

    message_characters: int = Field(MAX_MESSAGE_CHARACTERS, ge=20, le=MAX_MESSAGE_CHARACTERS)
    """The longest message."""
    upload_mb: int = Field(MAX_FILE_BYTES >> 20, ge=0, le=MAX_FILE_BYTES >> 20)
    """The largest upload. 0 turns uploads off."""
    messages_per_minute: int = Field(60, gt=0)
    """For one visitor. Downloads and reconnections are each held to the same number."""
    uploads_per_hour: int = Field(30, gt=0)
    """For one visitor."""
    streams_per_visitor: int = Field(10, gt=0)
    """Open reply streams. A visible tab with the chat open holds one."""
    streams: int = Field(10_000, gt=0)
    """Open reply streams in all."""
    visitors_per_address: int = Field(100, gt=0)
    """One network address, such as a school's, gets this many times a visitor's limits."""


class WebSettings(Strict):
    title: str = Field("Parlour", min_length=1)
    """The assistant's name."""
    greeting: str = "Hello! How can I help?"
    """What a visitor reads first."""
    colour: str = "#0f6b62"
    """The brand colour, in quotes. Text on it and beside it is kept readable."""
    logo: ExistingPath | None = None
    """A square picture for the header."""
    theme: Literal["auto", "light", "dark"] = "auto"
    """`auto` follows the visitor's device."""
    language: str | None = Field(None, pattern=r"^[A-Za-z]{2,3}(-\w+)*$")
    """The language that the widget opens in. By default, the browser's, if the assistant speaks it."""
    labels: dict[str, str] = Field(default_factory=dict, validate_default=True)
    """The widget's own words to reword, by key."""
    origins: list[str] = Field(default_factory=list)
    """Other sites that may embed the widget, such as `https://clinic.example`. `"*"` allows any."""
    remember: Literal["browser", "tab"] = "browser"
    """How long a visitor is recognised. Choose `tab` where people share computers."""
    limits: Limits = Field(default_factory=Limits)
    """How much a visitor may send and hold open."""

    def phrases(self, languages: Mapping[str, Language]) -> Phrases:
        return phrases_of("web", {**self.labels, "greeting": self.greeting}, languages)

    @field_validator("colour", mode="before")
    @classmethod
    def _six_digits(cls, colour: object) -> str:
        if not (digits := re.fullmatch(r"#?((?:[0-9a-f]{3}){1,2})", str(colour).lower())):
            raise ValueError('should be a colour such as "#0f6b62", with the quotes, as # starts a comment')
        return "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1])

    @field_validator("logo")
    @classmethod
    def _picture(cls, logo: Path | None) -> Path | None:
        if logo and not (logo.is_file() and logo.suffix.lower() in LOGO_SUFFIXES):
            raise ValueError(f"should be a picture: {' '.join(LOGO_SUFFIXES)}")
        return logo

    @field_validator("labels")
    @classmethod
    def _over_defaults(cls, changes: dict[str, str]) -> dict[str, str]:
        own = load(LABELS, dict[str, str])
        for key, label in changes.items():
            if key not in own:
                raise ValueError(f'there is no label "{key}"{did_you_mean(key, own)}')
            for name in set(PLACEHOLDER.findall(label)) - set(PLACEHOLDER.findall(own[key])):
                raise ValueError(f'the label "{key}" has no placeholder {{{name}}}')
        return own | changes

    @field_validator("origins")
    @classmethod
    def _as_browsers_send_them(cls, origins: list[str]) -> list[str]:
        return list(map(_origin, origins))


def _origin(site: str) -> str:
    if site == "*":
        return site
    if not (parts := re.fullmatch(r"(https?)://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?/?", site.lower())):
        raise ValueError("each should be a site such as https://clinic.example, with no path")
    scheme, host, port = parts.groups("")
    usual = (scheme, port) in (("http", ":80"), ("https", ":443"))
    return f"{scheme}://{host.encode('idna').decode()}{'' if usual else port}"
