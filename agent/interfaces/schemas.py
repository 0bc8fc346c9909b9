"""JSON Schemas in which each field is described by the docstring under it."""

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema


class Documented(GenerateJsonSchema):
    """Pydantic's `use_attribute_docstrings` would parse the source at every start, and plug-ins omit it."""

    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        fields = described.get("properties", {})
        for owner in schema["cls"].__mro__:
            for name, text in _docstrings(owner).items() if owner is not BaseModel else ():
                if name in fields:
                    fields[name].setdefault("description", text)
        return described

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


@cache
def _docstrings(kind: type) -> dict[str, str]:
    try:
        body = ast.parse(textwrap.dedent(inspect.getsource(kind))).body[0]
    except (OSError, TypeError, SyntaxError):  # It has no source, as a model made by a call hasn't.
        return {}
    found = {}
    for pair in pairwise(body.body if isinstance(body, ast.ClassDef) else ()):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                found[name] = inspect.cleandoc(text)
    return found
