"""The JSON Schema of config.yml, from the models that validate it."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from agent.channels import CONNECTORS
from agent.config import Settings, SkillEntry
from agent.loading import installed_skills

Schema = dict[str, Any]

PACKAGES = Path(__file__).parent.parent


def skill_models() -> dict[str, type[BaseModel]]:
    return {point.name: point.load().settings_model() for point in sorted(installed_skills(), key=str)}


def connector_models() -> dict[str, type[BaseModel]]:
    return {name: resolve_name(place).settings_model() for name, place in CONNECTORS.items()}


class _Generator(GenerateJsonSchema):
    def encode_default(self, dft: Any) -> Any:
        """A default that is a packaged file differs from machine to machine."""
        encoded = super().encode_default(dft)
        return None if str(PACKAGES) in str(encoded) else encoded

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def config_schema() -> Schema:
    skills, connectors = skill_models(), connector_models()
    models: list[type[BaseModel]] = [Settings, SkillEntry, *skills.values(), *connectors.values()]
    references, shared = models_json_schema([(m, "validation") for m in models], schema_generator=_Generator)
    definitions = shared["$defs"]

    def name_of(model: type[BaseModel]) -> str:
        return str(references[model, "validation"]["$ref"]).rpartition("/")[2]

    def of(model: type[BaseModel]) -> Schema:
        return dict(definitions[name_of(model)])

    def bare(schema: Schema) -> Schema:
        """An entry may be empty, and its skill.yml may give what its model requires."""
        return {**schema, "type": ["object", "null"], "required": []}

    common = {key: {"$ref": f"#/$defs/SkillEntry/properties/{key}"} for key in SkillEntry.model_fields}
    for name, model in skills.items():
        definitions[f"skill-{name}"] = bare(
            {**of(model), "properties": {**common, **of(model)["properties"]}}
        )
    by_type = [
        {
            "if": {"type": "object", "required": ["type"], "properties": {"type": {"const": name}}},
            "then": {"$ref": f"#/$defs/skill-{name}"},
        }
        for name in skills
    ]
    top = definitions.pop(name_of(Settings))
    top["properties"]["skills"] |= {
        "properties": {
            name: {"if": {"type": "object", "required": ["type"]}, "else": {"$ref": f"#/$defs/skill-{name}"}}
            for name in skills
        },
        "patternProperties": {".": {**bare({"properties": common}), "allOf": by_type}},
        "additionalProperties": False,
    }
    top["properties"]["connectors"] |= {
        "properties": {name: bare(of(model)) for name, model in connectors.items()},
        "additionalProperties": False,
    }
    return {"$schema": GenerateJsonSchema.schema_dialect, **top, "title": "Parlour", "$defs": definitions}
