"""Writes docs/settings.md and docs/config.schema.json from the models: `python -m agent.reference`."""

import json
from collections.abc import Iterator
from typing import Any

from agent.schema import PACKAGES, Schema, config_schema

DOCS = PACKAGES / "docs"
INTRODUCTION = """\
# Settings

Every key of `config.yml`. [Configuring](configuring.md) shows them in use.
`python -m agent.reference` writes this page and [the JSON Schema](config.schema.json) from the models
that validate the file.
"""
LONGEST_DEFAULT = 70


def pages() -> dict[str, str]:
    schema = config_schema()
    definitions = schema["$defs"]
    common = definitions["SkillEntry"]["properties"]
    sections = {"Top level": schema["properties"], "Every skill": common}
    for name, connector in schema["properties"]["connectors"]["properties"].items():
        sections[f"Connector `{name}`"] = connector["properties"]
    for name in schema["properties"]["skills"]["properties"]:
        own = definitions[f"skill-{name}"]["properties"]
        sections[f"Skill `{name}`"] = {key: value for key, value in own.items() if key not in common}
    lines = [INTRODUCTION]
    for title, properties in sections.items():
        if rows := list(_rows(properties, definitions)):
            lines += [f"## {title}\n", "| Key | Default | Meaning |\n|---|---|---|", *rows, ""]
    return {"settings.md": "\n".join(lines), "config.schema.json": json.dumps(schema, indent=1) + "\n"}


def _rows(properties: Schema, definitions: Schema, prefix: str = "") -> Iterator[str]:
    for key, field in properties.items():
        inner, path = _inner(field, definitions), f"{prefix}{key}"
        choices = ", ".join(f"`{choice}`" for choice in inner.get("enum", ()))
        meaning = " ".join(
            f"{field.get('description', '')} {f'One of {choices}.' if choices else ''}".split()
        )
        if meaning or "properties" not in inner:
            yield f"| `{path}` | {_default(field.get('default'))} | {meaning.replace('|', '&#124;')} |"
        if path not in ("skills", "connectors"):
            step = (
                ".NAME." if field.get("type") == "object" else "[]." if field.get("type") == "array" else "."
            )
            yield from _rows(inner.get("properties", {}), definitions, path + step)


def _inner(field: Schema, definitions: Schema) -> Schema:
    """The model or the choices that a field holds, through a list, a mapping or `| None`."""
    for part in (*field.get("anyOf", ()), field.get("items"), field.get("additionalProperties"), field):
        if isinstance(part, dict) and ("$ref" in part or "enum" in part):
            return dict(definitions[part["$ref"].rpartition("/")[2]] if "$ref" in part else part)
    return {}


def _default(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if value in (None, "", [], {}) or len(text) > LONGEST_DEFAULT:
        return ""
    return f"`{' '.join(text.split())}`".replace("|", "\\|")


if __name__ == "__main__":
    for file, text in pages().items():
        (DOCS / file).write_text(text, "utf-8")
