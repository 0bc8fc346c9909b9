"""Finds pretrained models, downloading each once into the user's cache."""

import hashlib
import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from dialogue.artefacts import content_hash, has_sizes, locked, sizes_in, write_file
from dialogue.errors import ParlourError

ENCODER_FILES = "*.json", "*.txt", "*.model", "*.safetensors"

# The models that are used by default. Our weights and thresholds are fitted to these very versions.
REVISIONS = {
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "cross-encoder/nli-MiniLM2-L6-H768": "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
    "HuggingFaceTB/SmolLM2-360M-Instruct": "a10cc1512eabd3dde888204e902eca88bddb4951",
    "distilbert/distilgpt2": "2290a62682d06624634c1f46a6ad5be0f47f38aa",
}


def cache_folder(*parts: str) -> Path:
    """A folder for what can be rebuilt and is shared between assistants."""
    folder = Path(os.environ.get("PARLOUR_CACHE") or user_cache_path("parlour")).joinpath(*parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def fetch_model(name: str, patterns: Sequence[str] = ENCODER_FILES) -> Path:
    """The folder of a model, given as a local folder or a Hugging Face id.

    Once it has the files that match `patterns`, it asks the network again only if one is damaged.
    """
    if Path(name).is_dir():
        return Path(name)
    receipt = cache_folder("downloads") / f"{content_hash(name, REVISIONS.get(name), patterns)}.json"
    if found := _received(receipt):
        return found
    with locked(receipt):
        return _received(receipt) or _fetch(name, patterns, receipt)


def _received(receipt: Path) -> Path | None:
    with suppress(OSError, ValueError):
        folder, sizes = json.loads(receipt.read_bytes())
        if has_sizes(Path(folder), sizes):
            return Path(folder)
    return None


def _fetch(name: str, patterns: Sequence[str], receipt: Path) -> Path:
    found = _download(name, patterns)
    if damaged := [path for path in found.rglob("*") if path.is_symlink() and not _is_intact(path)]:
        for path in damaged:
            path.resolve().unlink(missing_ok=True)
            path.unlink()
        found = _download(name, patterns)
    write_file(receipt, json.dumps([str(found), sizes_in(found)]).encode())
    return found


def _is_intact(link: Path) -> bool:
    """The hub's cache names each file by its SHA-256, or a small one by the hash that git gives it."""
    if not link.exists():
        return False
    expected, header = link.readlink().name, b"blob %d\0" % link.stat().st_size
    digest = hashlib.sha256() if len(expected) == 64 else hashlib.sha1(header, usedforsecurity=False)
    with link.open("rb") as file:
        return hashlib.file_digest(file, lambda: digest).hexdigest() == expected


def _download(name: str, patterns: Sequence[str]) -> Path:
    from huggingface_hub import snapshot_download

    print(f"Fetching the model {name} (only this once)…", file=sys.stderr)
    try:
        folder = Path(snapshot_download(name, revision=REVISIONS.get(name), allow_patterns=list(patterns)))
    except Exception as error:  # The hub's client raises its own, httpx's and the system's errors.
        cause = str(error).strip().partition("\n")[0][:200].rstrip(".")
        raise ParlourError(
            f'The model "{name}" could not be downloaded ({type(error).__name__}: {cause}). '
            "Check its name and the connection to huggingface.co, or name a local folder in the config."
        ) from None
    if not any(file for pattern in patterns for file in folder.glob(pattern)):
        raise ParlourError(f'The model "{name}" has none of these files: {", ".join(patterns)}.')
    return folder
