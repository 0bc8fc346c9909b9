"""Builds an int8 ONNX graph of a Llama-like or GPT-2 model, whose attention cache is written in place."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
from onnx import TensorProto

from dialogue.conversion.builder import CONTRIB, Builder, declare
from dialogue.conversion.checkpoint import Checkpoint, Floats
from skills.common.language.decoder import GRAPH, LONGEST_WINDOW

HEAD_STEP = 16
"""The attention kernel takes heads whose size is a multiple of this."""
GELUS = {"gelu_new": "FastGelu", "gelu_pytorch_tanh": "FastGelu", "gelu_fast": "FastGelu", "gelu": "Gelu"}


class Linear(NamedTuple):
    weight: Floats
    """By output and input."""
    bias: Floats


class _Transformer(Builder, ABC):
    """The hidden state is turned by a random rotation, which is folded into the weights and so costs nothing.

    That spreads a few huge components over all the others, so that eight bits hold them (QuaRot, 2024).
    """

    def __init__(self, source: Checkpoint, size: int, layers: int, epsilon: float) -> None:
        super().__init__(source)
        self.layers, self.epsilon = layers, epsilon
        random = np.random.default_rng(0).standard_normal((size, size))
        self.rotation: Floats = np.linalg.qr(random).Q.astype(np.float32)
        self.ones = self.constant(np.ones(size, np.float32))
        self.tiny = self.constant(np.float32(1e-9))
        self.caches: list[onnx.ValueInfoProto] = []

    @abstractmethod
    def logits(self) -> str:
        """Adds every node, and names the scores of the next token."""

    def save(self, folder: Path) -> None:
        self.node("Identity", self.logits(), outputs=("logits",))
        inputs = [
            declare("ids", TensorProto.INT64, [1, "tokens"]),
            declare("last", TensorProto.INT32, [1]),
            declare("length", TensorProto.INT32, []),
            *self.caches,
        ]
        names = "logits", *(f"new_{cache.name}" for cache in self.caches)
        built = self.model(inputs, [declare(name, TensorProto.FLOAT, None) for name in names])
        onnx.save(built, folder / GRAPH, save_as_external_data=True, location="weights")

    def linear(self, *names: str) -> Linear:
        weight = np.concatenate([self.source[f"{name}.weight"] for name in names])
        if f"{names[0]}.bias" not in self.source:
            return Linear(weight, np.zeros(len(weight), np.float32))
        return Linear(weight, np.concatenate([self.source[f"{name}.bias"] for name in names]))

    def looked_up(self, table: str, places: str) -> str:
        rows = self.constant((self.source[f"{table}.weight"] @ self.rotation).astype(np.float16))
        return self.node("Cast", self.node("Gather", rows, places), to=TensorProto.FLOAT)

    def product(self, source: str, weight: Floats) -> str:
        """Seven-bit weights, since processors without VNNI overflow on eight."""
        scales = np.abs(weight).max(axis=1).clip(1e-9) / 63
        whole = (weight / scales[:, None]).round().astype(np.int8).T
        operands = self.constant(whole), self.constant(scales)
        return self.node("DynamicQuantizeMatMul", source, *operands, domain=CONTRIB)

    def biased(self, source: str, bias: Floats) -> str:
        return self.node("Add", source, self.constant(bias)) if bias.any() else source

    def normalised(self, state: str) -> str:
        return self.node("SimplifiedLayerNormalization", state, self.ones, epsilon=self.epsilon)

    def reading(self, normalised: str, norm: str, linear: Linear) -> str:
        """The scale and shift of `norm` are folded in."""
        scale, shift = self.linear(norm)
        result = self.product(normalised, (linear.weight * scale) @ self.rotation)
        return self.biased(result, linear.bias + linear.weight @ shift)

    def adding(self, state: str, source: str, linear: Linear) -> str:
        """`source` is not rotated and its tokens differ greatly in size, so each is scaled by itself."""
        largest = self.node("Add", self.node("ReduceMax", self.node("Abs", source), axes=[-1]), self.tiny)
        result = self.product(self.node("Div", source, largest), self.rotation.T @ linear.weight)
        state = self.node("Add", state, self.node("Mul", result, largest))
        return self.biased(state, linear.bias @ self.rotation)

    def attending(self, packed: str, head: int, *angles: str, **attributes: Any) -> str:
        number, shape = len(self.caches) // 2, [1, attributes["kv_num_heads"], "room", head]
        self.caches += [declare(f"{kind}{number}", TensorProto.FLOAT, shape) for kind in ("keys", "values")]
        return self.node(
            "GroupQueryAttention",
            *(packed, "", "", f"keys{number}", f"values{number}", "last", "length", *angles),
            outputs=(f"attended{number}", f"new_keys{number}", f"new_values{number}"),
            domain=CONTRIB,
            **attributes,
        )

    def last_token(self, state: str) -> str:
        return self.normalised(self.node("Gather", state, self.constant(-1), axis=1))

    def vocabulary(self, table: str) -> Linear:
        return self.linear("lm_head" if "lm_head.weight" in self.source else table)


class _Llama(_Transformer):
    def __init__(self, source: Checkpoint) -> None:
        config = source.config
        epsilon = float(config.get("rms_norm_eps", 1e-6))
        super().__init__(source, config["hidden_size"], config["num_hidden_layers"], epsilon)

    def logits(self) -> str:
        heads, head = self.config["num_attention_heads"], _head_size(self.config)
        counts = {"num_heads": heads, "kv_num_heads": self.config.get("num_key_value_heads") or heads}
        angles, state = self._angles(head), self.looked_up("embed_tokens", "ids")
        for name in (f"layers.{number}" for number in range(self.layers)):
            together = self.linear(*(f"{name}.self_attn.{part}_proj" for part in "qkv"))
            packed = self.reading(self.normalised(state), f"{name}.input_layernorm", together)
            attended = self.attending(packed, head, *angles, do_rotary=1, **counts)
            state = self.adding(state, attended, self.linear(f"{name}.self_attn.o_proj"))
            normalised, norm = self.normalised(state), f"{name}.post_attention_layernorm"
            gate, up = (
                self.reading(normalised, norm, self.linear(f"{name}.mlp.{part}_proj"))
                for part in ("gate", "up")
            )
            silu = self.node("QuickGelu", gate, domain=CONTRIB, alpha=1.0)
            state = self.adding(state, self.node("Mul", silu, up), self.linear(f"{name}.mlp.down_proj"))
        return self.reading(self.last_token(state), "norm", self.vocabulary("embed_tokens"))

    def _angles(self, head: int) -> list[str]:
        """The cosines and sines of rotary positions."""
        rope, window = _rope(self.config), self.config.get("max_position_embeddings", 2048)
        speeds = float(rope["rope_theta"]) ** -(np.arange(0, head, 2) / head)
        if rope["rope_type"] == "linear":
            speeds /= rope["factor"]
        elif rope["rope_type"] == "llama3":  # Only waves that are long beside the first window are slowed.
            turns = rope["original_max_position_embeddings"] * speeds / (2 * np.pi)
            bounds = rope["low_freq_factor"], rope["high_freq_factor"]
            speeds *= np.interp(turns, bounds, (1 / rope["factor"], 1))
        angles = np.outer(np.arange(min(window, LONGEST_WINDOW)), speeds)
        return [self.constant(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]


class _Gpt2(_Transformer):
    def __init__(self, source: Checkpoint) -> None:
        config = source.config
        epsilon = float(config.get("layer_norm_epsilon", 1e-5))
        super().__init__(source, config["n_embd"], config["n_layer"], epsilon)
        # Layer normalisation is Llama's kind once the mean is gone, so the rotation also takes that away.
        self.rotation -= self.rotation.mean(axis=0)

    def logits(self) -> str:
        heads, state = self.config["n_head"], self._embedded()
        head = self.config["n_embd"] // heads
        spare, gelu = -head % HEAD_STEP, GELUS[self.config.get("activation_function", "gelu_new")]

        def padded(by_head: Floats) -> Floats:
            parts = np.pad(by_head.reshape(len(by_head) // head, head, -1), ((0, 0), (0, spare), (0, 0)))
            return parts.reshape(-1, *by_head.shape[1:])

        for name in (f"h.{number}" for number in range(self.layers)):
            together = Linear(*map(padded, self._convolution(f"{name}.attn.c_attn")))
            packed = self.reading(self.normalised(state), f"{name}.ln_1", together)
            attended = self.attending(
                packed, head + spare, num_heads=heads, kv_num_heads=heads, scale=head**-0.5
            )
            weight, bias = self._convolution(f"{name}.attn.c_proj")
            state = self.adding(state, attended, Linear(padded(weight.T).T, bias))
            wide = self.reading(self.normalised(state), f"{name}.ln_2", self._convolution(f"{name}.mlp.c_fc"))
            active = self.node(gelu, wide, domain=CONTRIB)
            state = self.adding(state, active, self._convolution(f"{name}.mlp.c_proj"))
        # What all tokens share changes no probability, and would use up the bits.
        weight, bias = self.vocabulary("wte")
        return self.reading(self.last_token(state), "ln_f", Linear(weight - weight.mean(axis=0), bias))

    def _embedded(self) -> str:
        end, one = self.node("Cast", "length", to=TensorProto.INT64), self.constant(1)
        start = self.node("Sub", end, self.node("Gather", self.node("Shape", "ids"), one))
        positions = self.node("Range", start, end, one)
        return self.node("Add", self.looked_up("wte", "ids"), self.looked_up("wpe", positions))

    def _convolution(self, name: str) -> Linear:
        weight, bias = self.linear(name)
        return Linear(weight.T, bias)


def _head_size(config: dict[str, Any]) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def _rope(config: dict[str, Any]) -> dict[str, Any]:
    """Transformers has written these settings in three ways."""
    given = config.get("rope_parameters") or config.get("rope_scaling") or {}
    return {
        "rope_theta": config.get("rope_theta", 10_000),
        "rope_type": given.get("type", "default"),
        **given,
    }


def builder_for(source: Checkpoint) -> _Transformer | None:
    """`None` for an architecture that has no graph here."""
    config = source.config
    if config["model_type"] == "gpt2":
        scaled = config.get("scale_attn_weights", True) and not config.get("scale_attn_by_inverse_layer_idx")
        return _Gpt2(source) if scaled and config.get("activation_function", "gelu") in GELUS else None
    plain = (
        config["model_type"] in ("llama", "mistral", "qwen2")
        and not (config.get("sliding_window") and config.get("use_sliding_window", True))
        and config.get("hidden_act", "silu") == "silu"
        and _rope(config)["rope_type"] in ("default", "dynamic", "linear", "llama3")
        and _head_size(config) % HEAD_STEP == 0
    )
    return _Llama(source) if plain else None
