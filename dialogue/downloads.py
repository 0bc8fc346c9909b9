"""Finds pretrained models, downloading each once into the user's cache."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_cache_path

from dialogue.errors import ParlourError


def cache_folder(*parts: str) -> Path:
    """A folder for what can be rebuilt and is shared between assistants."""
    folder = Path(os.environ.get("PARLOUR_CACHE") or user_cache_path("parlour")).joinpath(*parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def fetch_model(name: str, patterns: Sequence[str] = ("*.json", "*.txt", "*.model", "*.safetensors")) -> Path:
    """The folder of a model, given as a local folder or a Hugging Face id.

    Once the files that match `patterns` have been downloaded, the network is never asked again.
    """
    if Path(name).is_dir():
        return Path(name)
    key = "".join(c if c.isalnum() else "-" for c in " ".join([name, *patterns]))[:200]
    receipt = cache_folder("downloads") / key
    if receipt.exists() and (folder := Path(receipt.read_text("utf-8"))).is_dir():
        return folder
    folder = _download(name, patterns)
    receipt.write_text(str(folder), "utf-8")
    return folder


def _download(name: str, patterns: Sequence[str]) -> Path:
    from huggingface_hub import snapshot_download

    print(f"Fetching the model {name} (only this once)…", file=sys.stderr)
    try:
        folder = Path(snapshot_download(name, allow_patterns=list(patterns)))
    except Exception as error:  # The hub's client raises its own, httpx's and the system's errors.
        cause = str(error).strip().partition("\n")[0][:200].rstrip(".")
        raise ParlourError(
            f'The model "{name}" could not be downloaded ({type(error).__name__}: {cause}). '
            "Check its name and the connection to huggingface.co, or name a local folder in the config."
        ) from None
    if not any(file for pattern in patterns for file in folder.glob(pattern)):
        raise ParlourError(f'The model "{name}" has none of these files: {", ".join(patterns)}.')
    return folder
