"""What the widget is told about the assistant, and the page that holds it."""

import re
from html import escape
from pathlib import Path
from typing import Self
from urllib.parse import quote

from pydantic import BaseModel

from connectors.web.palette import Palette
from connectors.web.settings import WebSettings
from dialogue.detection import Detector
from dialogue.languages import ENGLISH, current_language, speaking
from dialogue.phrases import Phrases
from dialogue.registry import Registry

PAGE = Path(__file__).with_name("page.html")
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="{}" '
    'd="M6 2h12a5 5 0 0 1 5 5v6a5 5 0 0 1-5 5h-7l-6 5v-5a5 5 0 0 1-4-5V7a5 5 0 0 1 5-5"/></svg>'
)


class SkillCard(BaseModel):
    name: str
    title: str
    description: str
    example: str | None
    urgent: bool
    """Its replies stand out."""


class Appearance(BaseModel):
    title: str
    greeting: str
    theme: str
    language: str
    """For screen readers and dates."""
    speaks: str
    """Which of the assistant's languages this is in."""
    remember: str
    labels: dict[str, str]
    palette: Palette
    has_logo: bool
    message_characters: int
    upload_mb: int
    skills: list[SkillCard]
    numbers: str
    """Whom to call, which the widget shows when it can't send."""

    @classmethod
    def of(cls, settings: WebSettings, registry: Registry, wanted: str = "") -> Self:
        """`wanted` is the conversation's language, or else the browser's list of them."""
        with speaking(_language(settings, registry.detector, wanted)):
            return cls._spoken(settings, registry)

    @classmethod
    def _spoken(cls, settings: WebSettings, registry: Registry) -> Self:
        code, labels = current_language(), dict(settings.phrases(registry.detector.languages).templates)
        # One that the assistant doesn't speak may be that of the operator's own sentences.
        tag = settings.language or code
        keeps_tag = _primary(tag) == code or (
            code == ENGLISH and _primary(tag) not in registry.detector.languages
        )
        cards = [
            SkillCard(
                name=name,
                title=skill.context.spoken.title,
                description=skill.context.spoken.description,
                example=next(registry.interpreter.catalogue.openings(name), None),
                urgent=skill.has("urgent"),
            )
            for name, skill in registry.skills.items()
        ]
        return cls(
            **settings.model_dump(include={"title", "theme", "remember"}),
            greeting=labels.pop("greeting"),
            labels=labels,
            language=tag if keeps_tag else code,
            speaks=code,
            **settings.limits.model_dump(include={"message_characters", "upload_mb"}),
            palette=Palette.of(settings.colour),
            has_logo=settings.logo is not None,
            skills=cards,
            numbers=registry.guard.numbers(),
        )


def _language(settings: WebSettings, detector: Detector, wanted: str) -> str:
    spoken = (ENGLISH, *detector.languages)
    return next((code for code in map(_primary, wanted.split(",")) if code in spoken), detector.default)


def opening_language(settings: WebSettings, detector: Detector, accepted: str) -> str:
    """An operator who has chosen a language is not overruled by the browser's Accept-Language."""
    return settings.language or ("" if detector.default != ENGLISH else accepted)


def _primary(tag: str) -> str:
    return re.split("[-;]", tag.strip().lower())[0]


def chat_page(settings: WebSettings, detector: Detector) -> str:
    language = _language(settings, detector, settings.language or "")
    values = {
        "title": settings.title,
        "language": settings.language or language,
        "scheme": "light dark" if settings.theme == "auto" else settings.theme,
        "icon": "widget/logo"
        if settings.logo
        else f"data:image/svg+xml,{quote(ICON.format(settings.colour))}",
        "no_script": settings.phrases(detector.languages).into(language)("no_script"),
    }
    return Phrases({"page": PAGE.read_text("utf-8")})("page", **{k: escape(v) for k, v in values.items()})
