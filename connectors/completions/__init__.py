"""The assistant as an OpenAI-compatible chat model."""
