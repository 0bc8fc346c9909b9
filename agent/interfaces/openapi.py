"""Describes the operator's routes in OpenAPI 3.1, from the routes themselves and each job's records."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from importlib.metadata import version
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import JsonSchemaMode
from starlette.routing import BaseRoute

from agent.interfaces.schemas import Documented
from agent.jobs import Job
from connectors.http import Operation, Signature

Json = dict[str, Any]

JOB_PATH = "/skills/{name}"


class Refusal(BaseModel):
    error: str | Json
    """The cause. Under /v1 it is an object in OpenAI's shape, with the cause as its `message`."""


def describe(routes: Iterable[BaseRoute], jobs: Mapping[str, Job]) -> Json:
    signatures = list(_signatures(routes, jobs))
    records: list[tuple[Any, JsonSchemaMode]] = [(Refusal, "serialization")]
    for each in signatures:
        records += [(each.body, "validation"), (each.reply, "serialization")]
    schemas, shared = TypeAdapter.json_schemas(
        [(kind, mode, TypeAdapter(kind)) for kind, mode in records if kind not in (None, bytes, str)],
        ref_template="#/components/schemas/{model}",
        schema_generator=Documented,
    )

    def content(kind: Any, mode: JsonSchemaMode) -> Json:
        if kind in (bytes, str):
            return {"content": {"application/octet-stream" if kind is bytes else "text/plain": {}}}
        return {"content": {"application/json": {"schema": schemas[kind, mode]}}} if kind else {}

    paths: dict[str, Json] = {}
    for each in signatures:
        operation = paths.setdefault(each.path, {})[each.method.lower()] = {
            "operationId": _name(each),
            "summary": each.summary,
            "parameters": list(_parameters(each)),
            "responses": {
                "200": {"description": "Done", **content(each.reply, "serialization")},
                "default": {"description": "Refused", **content(Refusal, "serialization")},
            },
        }
        if each.body:
            operation["requestBody"] = {"required": True, **content(each.body, "validation")}
        if each.public:
            operation["security"] = []
    return {
        "openapi": "3.1.0",
        "info": {"title": "Parlour", "version": version("parlour")},
        "security": [{"operator": []}],
        "paths": paths,
        "components": {
            "schemas": shared["$defs"],
            "securitySchemes": {"operator": {"type": "http", "scheme": "bearer"}},
        },
    }


def _signatures(routes: Iterable[BaseRoute], jobs: Mapping[str, Job]) -> Iterator[Signature]:
    for signature in (route.signature for route in routes if isinstance(route, Operation)):
        if signature.path != JOB_PATH:
            yield signature
            continue
        for name, job in jobs.items():
            path, reply = JOB_PATH.format(name=name), job.result or Json
            yield replace(signature, path=path, summary=job.description, body=job.record, reply=reply)


def _name(signature: Signature) -> str:
    return "_".join(re.findall(r"[\w-]+", f"{signature.method.lower()} {signature.path}"))


def _parameters(signature: Signature) -> Iterator[Json]:
    for name in re.findall(r"\{(\w+)\}", signature.path):
        yield {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
    for name in signature.query:
        yield {"name": name, "in": "query", "schema": {"type": "string"}}
