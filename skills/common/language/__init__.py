"""One interface over language models: a local one, or any LangChain chat model."""

from dialogue.models import ModelSpec
from skills.common.language.local import LocalModel
from skills.common.language.model import Completion, Example, LanguageModel, Prompt, Sampling, Traits
from skills.common.language.remote import RemoteModel

__all__ = ["Completion", "Example", "LanguageModel", "Prompt", "Sampling", "Traits", "open_model"]


def open_model(spec: ModelSpec) -> LanguageModel:
    """The model that `spec` names. Nothing is loaded until it is used; `close` it when done."""
    return LocalModel(spec) if spec.provider == "local" else RemoteModel(spec)
