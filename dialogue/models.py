"""How the config names a chat or embedding model."""

from typing import Any

from pydantic import Field

from dialogue.yamlfile import Strict


class ModelSpec(Strict):
    model: str
    """A Hugging Face id or a folder, or the provider's name for the model."""
    provider: str = "local"
    """`local` runs on this machine. Anything else is a LangChain provider, such as `openai` or `ollama`."""
    options: dict[str, Any] = Field(default_factory=dict, repr=False)
    """Passed to the provider: `base_url`, `api_key`, `timeout` and so on."""
