"""The jobs, as other programs call them: over HTTP, as MCP tools, and described in OpenAPI."""
