"""Offers each job as an MCP tool. `mcp` is slow to import, so this module is loaded on first use."""

import json
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.types import Receive, Scope, Send

from agent.interfaces.job_queue import JobQueue
from agent.interfaces.schemas import Documented
from agent.jobs import Job, jobs_of
from dialogue.errors import ParlourError, did_you_mean
from dialogue.messages import MAX_FILE_BYTES
from dialogue.skill import Skill


class Tools:
    def __init__(self, skills: Mapping[str, Skill[Any]], queue: JobQueue) -> None:
        self._jobs, self._queue = jobs_of(skills), queue
        self._server: Server[Any] = Server(
            "parlour", version=version("parlour"), on_list_tools=self._list, on_call_tool=self._call
        )

    async def over_stdio(self) -> None:
        async with stdio_server() as (reading, writing):
            await self._server.run(reading, writing, self._server.create_initialization_options())

    async def over_http(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answers one request. There are no sessions, so any replica can take the next."""
        transport = StreamableHTTPSessionManager(
            self._server, stateless=True, json_response=True, max_request_body_size=MAX_FILE_BYTES
        )
        async with transport.run():
            await transport.handle_request(scope, receive, send)

    async def _list(self, _: ServerRequestContext[Any], __: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(map(_tool, self._jobs.values())))

    async def _call(
        self, _: ServerRequestContext[Any], call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if call.name not in self._jobs:
            hint = did_you_mean(call.name[:80], self._jobs)
            raise MCPError(types.INVALID_PARAMS, f'There is no tool "{call.name[:80]}"{hint}')
        try:
            async with self._queue.place(self._jobs[call.name]) as run:
                result = await run(call.arguments or {})
        except ParlourError as error:  # As the tool's answer, so that the calling model can mend its call.
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)
        text = types.TextContent(text=json.dumps(result, ensure_ascii=False))
        return types.CallToolResult(content=[text], structured_content=result)


def _tool(job: Job) -> types.Tool:
    result = job.result
    return types.Tool(
        name=job.skill.name,
        title=job.skill.context.title,
        description=job.description,
        input_schema=job.record.model_json_schema(schema_generator=Documented),
        output_schema=result and result.model_json_schema(schema_generator=Documented, mode="serialization"),
    )
