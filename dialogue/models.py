"""How the config names a chat or embedding model."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import Field

from dialogue import extras
from dialogue.errors import ParlourError
from dialogue.yamlfile import Strict

T = TypeVar("T")


class ModelSpec(Strict):
    model: str
    """A Hugging Face id or a folder, or the provider's name for the model."""
    provider: str = "local"
    """`local` runs on this machine. Anything else is a LangChain provider, such as `openai` or `ollama`."""
    options: dict[str, Any] = Field(default_factory=dict, repr=False)
    """Passed to the provider: `base_url`, `api_key`, `timeout` and so on."""

    def require_provider(self) -> None:
        if self.provider != "local":
            extras.require("langchain", f'The provider "{self.provider}"')

    def client(self, factory: Callable[..., T], **defaults: Any) -> T:
        """Calls one of LangChain's factories with the model's name, and its options over `defaults`."""
        options = defaults | self.options
        if self.provider == "openai" and options.get("base_url") and not options.get("api_key"):
            # The client insists on a key, and would send OpenAI's from the environment to this server.
            options["api_key"] = "none"
        try:
            return factory(self.model, **options)
        except ImportError as error:
            raise ParlourError(f'The model "{self.model}" needs another package. {error}') from None
        except Exception as error:  # Each provider has errors of its own, and they may quote a key.
            raise ParlourError(
                f'The model "{self.model}" could not be set up ({type(error).__name__}). '
                f'Check that "{self.provider}" offers this kind of model, and its key and options.'
            ) from None
