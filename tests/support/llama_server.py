"""llama.cpp's own server on loopback, with a small real model: a true OpenAI-compatible peer."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import suppress
from functools import partial

import httpx
import pytest

from dialogue.artefacts import build_once, content_hash
from dialogue.downloads import cache_folder, fetch_model
from tests.support.postgresql import free_port

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
START_SECONDS = 120


class LlamaServer:
    """`with LlamaServer() as server:`, then put `server.spec()` under `models:`.

    The program is `llama-server` on the PATH, or $LLAMA_SERVER. Without one, the test is skipped.
    """

    def __init__(self, *arguments, model=SMALL, context=2048):
        self.arguments, self.model, self.context = arguments, model, context

    def __enter__(self):
        if not (program := shutil.which(os.environ.get("LLAMA_SERVER", "llama-server"))):
            pytest.skip("needs llama.cpp's llama-server, on the PATH or named by LLAMA_SERVER")
        folder = cache_folder("gguf") / content_hash(self.model)
        build_once(folder, partial(_write_gguf, self.model))
        self.port, self.log = free_port(), tempfile.TemporaryFile()
        options = f"--host 127.0.0.1 --port {self.port} -c {self.context} -np 1 -t 1 --offline --no-warmup"
        command = [program, "-m", folder / "model.gguf", *options.split(), *self.arguments]
        self.process = subprocess.Popen(command, stdout=self.log, stderr=self.log)
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if httpx.get(f"{self.url}/health", trust_env=False).is_success:
                    return self
            time.sleep(0.05)
        self.log.seek(0)
        said = self.log.read().decode(errors="replace")
        self.__exit__()
        raise AssertionError(f"llama-server did not start:\n{said[-3000:]}")

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.log.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def spec(self, **options):
        options = {"base_url": f"{self.url}/v1", "max_retries": 0, "timeout": 300, **options}
        return {"provider": "openai", "model": "smol", "options": options}


def _write_gguf(name, folder):
    """For the Llama architecture with SmolLM's tokenizer, in 8 bits."""
    import gguf
    from safetensors.torch import load_file

    source = fetch_model(name)
    config = json.loads((source / "config.json").read_bytes())
    heads, shared_heads = config["num_attention_heads"], config["num_key_value_heads"]
    writer = gguf.GGUFWriter(folder / "model.gguf", "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(shared_heads)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    ids, special = tokenizer["model"]["vocab"], {token["id"] for token in tokenizer["added_tokens"]}
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(ids, key=ids.get))
    writer.add_token_types([kinds.CONTROL if at in special else kinds.NORMAL for at in range(len(ids))])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer, quiet=True)

    names, eight_bits = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, 100), gguf.GGMLQuantizationType.Q8_0
    for key, tensor in load_file(source / "model.safetensors").items():
        weights = tensor.float().numpy()
        # transformers rotates the two halves of a head, and llama.cpp its neighbouring pairs.
        if count := {"q_proj": heads, "k_proj": shared_heads}.get(key.split(".")[-2]):
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        renamed = names.get_name(key, try_suffixes=(".weight",))
        if weights.ndim == 2:
            writer.add_tensor(renamed, gguf.quantize(weights, eight_bits), raw_dtype=eight_bits)
        else:
            writer.add_tensor(renamed, weights)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
