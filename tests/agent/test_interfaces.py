"""The jobs as MCP tools, through the official client, and in OpenAPI."""

import json
import os
import subprocess
import sys
from contextlib import asynccontextmanager

import httpx
import httpx2
import jsonschema
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from openapi_spec_validator import validate

from tests.support.assistants import GREET, PARLOUR, TALLY, TOKEN, Server, write_config


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    skills = {"greet": GREET, "tally": TALLY, "marker": {"type": "math"}}
    with Server(write_config(tmp_path_factory.mktemp("jobs"), skills, connectors={"rest": {}})) as running:
        yield running


@asynccontextmanager
async def connected(server, way):
    if way == "stdio":
        arguments = [*PARLOUR[1:], "mcp", "--config", str(server.config)]
        program = StdioServerParameters(command=PARLOUR[0], args=arguments, env=dict(os.environ))
        async with Client(program) as client:
            yield client
        return
    async with (
        httpx2.AsyncClient(
            headers={"Authorization": f"Bearer {TOKEN}"}, timeout=120, trust_env=False
        ) as http,
        Client(streamable_http_client(f"{server.url}/mcp", http_client=http), mode=way) as client,
    ):
        yield client


@pytest.mark.parametrize("way", ["auto", "legacy", "stdio"])
async def test_each_job_is_a_tool(server, way):
    async with connected(server, way) as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        assert list(tools) == ["tally", "marker"]
        assert tools["marker"].input_schema["properties"]["reference"]["description"] == "The right answer."
        marked = await client.call_tool("marker", {"reference": "1/2", "answer": "0.5"})
        assert marked.structured_content["verdict"] == "correct"
        assert json.loads(marked.content[0].text) == marked.structured_content
        refused = await client.call_tool("tally", {"left": 1})
        assert refused.is_error and '"right" is missing' in refused.content[0].text
        with pytest.raises(MCPError, match='did you mean "tally"'):
            await client.call_tool("taly", {})


def test_mcp_is_not_imported_until_it_is_called():
    script = "import sys, agent.cli, agent.server; sys.exit('mcp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_openapi_is_valid_and_true_of_the_replies(server):
    document = server.http.get("/openapi.json").json()
    validate(document)
    assert [path for path in document["paths"] if path.startswith("/skills/")] == [
        "/skills/tally",
        "/skills/marker",
    ]
    for path, body in {
        "/skills/marker": {"reference": "2", "answer": "3"},
        "/webhooks/rest/webhook": {"sender": "ann", "message": "/greet"},
        "/model/parse": {"text": "hello"},
        "/v1/chat/completions": {"messages": [{"role": "user", "content": "hello"}]},
        "/console/inbox/dismiss": {"ids": []},
    }.items():
        operation, reply = document["paths"][path]["post"], server.http.post(path, json=body).json()
        for value, part in (body, operation["requestBody"]), (reply, operation["responses"]["200"]):
            schema = part["content"]["application/json"]["schema"]
            jsonschema.validate(value, {**schema, "components": document["components"]})


def test_every_route_that_openapi_says_needs_the_token_does(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    assert {"/mcp", "/metrics", "/console/cases", "/v1/models", "/openapi.json"} <= paths.keys()
    with httpx.Client(base_url=server.url, trust_env=False) as stranger:
        for path, operations in paths.items():
            for method, operation in operations.items():
                expected = 200 if operation.get("security") == [] else 401
                assert stranger.request(method, path).status_code == expected, path
