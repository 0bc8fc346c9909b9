"""Converts a transformers model to int8, once, into the cache: for ONNX Runtime, or else CTranslate2."""

import shutil
from functools import partial
from pathlib import Path

from dialogue import extras
from dialogue.artefacts import build_once, content_hash
from dialogue.downloads import cache_folder

FORMAT = 2


def converted_folder(name: str) -> Path:
    """Where the conversion of `name` belongs. A folder that is trained again gets a new place."""
    files = sorted(Path(name).glob("*.safetensors")) or sorted(Path(name).glob("*.bin"))
    stamps = [(file.resolve(), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return cache_folder("language") / content_hash(stamps or name, FORMAT)


def convert(name: str, target: Path) -> None:
    """Takes gigabytes, so it belongs in a process that then ends."""
    build_once(target, partial(_convert, name))


def _convert(name: str, folder: Path) -> None:
    from dialogue.conversion.checkpoint import Checkpoint, converting
    from skills.common.language.decoder_graph import builder_for

    with converting(name):
        source = Checkpoint(name)
        builder = builder_for(source)
        if not (builder and source.has_tokenizer):
            extras.require("models", f'The model "{name}"')
        if builder:
            builder.save(folder)
        else:
            from ctranslate2.converters import TransformersConverter

            TransformersConverter(str(source.folder)).convert(str(folder), quantization="int8", force=True)
        if source.has_tokenizer:
            source.copy_tokenizer(folder)
        else:
            from transformers import AutoTokenizer

            AutoTokenizer.from_pretrained(source.folder).save_pretrained(folder)
        (folder / "source").mkdir()
        shutil.copyfile(source.folder / "config.json", folder / "source" / "config.json")
