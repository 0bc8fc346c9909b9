"""What the widget is told about the assistant, and the page that holds it."""

from html import escape
from pathlib import Path
from typing import Self
from urllib.parse import quote

from pydantic import BaseModel

from connectors.web.palette import Palette
from connectors.web.settings import WebSettings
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
    def of(cls, settings: WebSettings, registry: Registry) -> Self:
        cards = [
            SkillCard(
                name=name,
                title=skill.context.title,
                description=skill.context.description,
                example=next(registry.interpreter.catalogue.openings(name), None),
                urgent=skill.has("urgent"),
            )
            for name, skill in registry.skills.items()
        ]
        return cls(
            **settings.model_dump(include={"title", "greeting", "theme", "language", "remember", "labels"}),
            **settings.limits.model_dump(include={"message_characters", "upload_mb"}),
            palette=Palette.of(settings.colour),
            has_logo=settings.logo is not None,
            skills=cards,
            numbers=registry.guard.numbers(),
        )


def chat_page(settings: WebSettings) -> str:
    values = {
        "title": settings.title,
        "language": settings.language,
        "scheme": "light dark" if settings.theme == "auto" else settings.theme,
        "icon": "widget/logo"
        if settings.logo
        else f"data:image/svg+xml,{quote(ICON.format(settings.colour))}",
        "no_script": settings.labels["no_script"],
    }
    return Phrases({"page": PAGE.read_text("utf-8")})("page", **{k: escape(v) for k, v in values.items()})
