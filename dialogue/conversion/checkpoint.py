"""A model as transformers saves it, read without transformers."""

import json
import pickle
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from dialogue.conversion.pickled import read_pickled
from dialogue.downloads import ENCODER_FILES, fetch_model
from dialogue.errors import ParlourError

Floats = NDArray[np.float32]

MODEL_FILES = *ENCODER_FILES, "*.jinja"
PICKLED = "pytorch_model*.bin"
BODIES = ("bert.", "roberta.", "transformer.", "model.")
"""A model with a head keeps the rest under one of these names, and one without has no prefix."""
OLDER_NAMES = {"LayerNorm.gamma": "LayerNorm.weight", "LayerNorm.beta": "LayerNorm.bias"}
_DAMAGE = ValueError, TypeError, OSError, EOFError, pickle.UnpicklingError, BadZipFile, SafetensorError


class Checkpoint:
    def __init__(self, name: str, files: tuple[str, ...] = MODEL_FILES) -> None:
        self.folder = fetch_model(name, files)
        if not any(self.folder.glob("*.safetensors")):
            self.folder = fetch_model(name, (*files, PICKLED))
        self.config: dict[str, Any] = json.loads((self.folder / "config.json").read_bytes())

    @property
    def has_tokenizer(self) -> bool:
        """Whether it is in the one form that needs no transformers."""
        return (self.folder / "tokenizer.json").exists()

    def __contains__(self, name: str) -> bool:
        return name in self._readers

    def __getitem__(self, name: str) -> Floats:
        return np.array(self._readers[name](), np.float32)

    def copy_tokenizer(self, target: Path) -> None:
        """As it is. Transformers would rebuild it by the model's type, which is wrong for KoGPT2's."""
        settings: dict[str, Any] = {}
        for name in "special_tokens_map.json", "tokenizer_config.json":
            if (self.folder / name).exists():
                settings |= json.loads((self.folder / name).read_bytes())
        kept = {
            key: value["content"] if isinstance(value, dict) else value
            for key, value in settings.items()
            if key.endswith("_token")
        }
        template = settings.get("chat_template")
        if isinstance(template, list):
            template = next((each["template"] for each in template if each["name"] == "default"), None)
        (target / "tokenizer_config.json").write_text(json.dumps(kept | {"chat_template": template}), "utf-8")
        for name in "tokenizer.json", "chat_template.jinja":
            if (self.folder / name).exists():
                shutil.copyfile(self.folder / name, target / name)

    @cached_property
    def _readers(self) -> dict[str, Callable[[], NDArray[Any]]]:
        readers: dict[str, Callable[[], NDArray[Any]]] = {}
        for path in self.folder.glob("*.safetensors"):
            file: Any = safe_open(path, "numpy")
            readers |= {name: partial(file.get_tensor, name) for name in list(file.keys())}
        for path in () if readers else self.folder.glob(PICKLED):
            readers |= {name: weight.view for name, weight in read_pickled(path).items()}
        return {_plain(name): reader for name, reader in readers.items()}


def _plain(name: str) -> str:
    for older, newer in OLDER_NAMES.items():
        name = name.replace(older, newer)
    return name.partition(".")[2] if name.startswith(BODIES) else name


@contextmanager
def converting(name: str) -> Iterator[None]:
    """Turns whatever is wrong with a model's files into one message."""
    try:
        yield
    except KeyError as error:
        raise ParlourError(f'The model "{name}" could not be converted: it has no {error}') from None
    except _DAMAGE as error:
        cause = str(error).partition("\n")[0][:160]
        raise ParlourError(f'The model "{name}" could not be converted: {cause}') from None
