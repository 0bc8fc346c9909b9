"""Converts a transformers model to int8, once, into the cache: for ONNX Runtime, or else CTranslate2."""

from functools import partial
from pathlib import Path

from dialogue.artefacts import build_once, content_hash
from dialogue.downloads import cache_folder, fetch_model
from dialogue.errors import ParlourError

MODEL_FILES = ("*.json", "*.txt", "*.model", "*.safetensors", "*.jinja")
FORMAT = 2


def converted_folder(name: str) -> Path:
    """Where the conversion of `name` belongs. A folder that is trained again gets a new place."""
    files = sorted(Path(name).glob("*.safetensors"))
    stamps = [(file.resolve(), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return cache_folder("language") / content_hash(stamps or name, FORMAT)


def convert(name: str, target: Path) -> None:
    """Imports torch and takes gigabytes, so it belongs in a process that then ends."""
    build_once(target, partial(_convert, name))


def _convert(name: str, folder: Path) -> None:
    source = fetch_model(name, MODEL_FILES)
    from ctranslate2.converters import TransformersConverter
    from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, logging

    from skills.common.language.decoder_graph import is_llama_like, save_decoder

    logging.disable_progress_bar()
    try:
        config = AutoConfig.from_pretrained(source)
        if is_llama_like(config):
            save_decoder(AutoModelForCausalLM.from_pretrained(source, dtype="auto"), folder)
        else:
            TransformersConverter(str(source)).convert(str(folder), quantization="int8", force=True)
        AutoTokenizer.from_pretrained(source).save_pretrained(folder)
        config.save_pretrained(folder / "source")
    except (ValueError, OSError) as error:
        cause = str(error).partition("\n")[0][:120]
        raise ParlourError(f'The model "{name}" could not be converted: {cause}') from None
