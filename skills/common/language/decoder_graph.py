"""Builds an int8 ONNX graph of a Llama-like model, whose attention cache is written in place."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from skills.common.language.decoder import GRAPH, LONGEST_WINDOW


def is_llama_like(config: Any) -> bool:
    sliding = getattr(config, "sliding_window", None) and getattr(config, "use_sliding_window", True)
    plain = not sliding and getattr(config, "hidden_act", "") == "silu"
    if config.model_type not in ("llama", "mistral", "qwen2") or not plain:
        return False
    head = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    return bool(head % 16 == 0)  # What the attention kernel takes.


class _Builder:
    """The hidden state is turned by a random rotation, which is folded into the weights and so costs nothing.

    That spreads a few huge components over all the others, so that eight bits hold them (QuaRot, 2024).
    """

    def __init__(self, model: Any) -> None:
        self.model, self.config = model, model.config
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[TensorProto] = []
        size = self.config.hidden_size
        self.rotation = torch.linalg.qr(torch.randn(size, size, generator=torch.Generator().manual_seed(0))).Q
        self.ones = self.constant(np.ones(size, np.float32))
        self.tiny = self.constant(np.float32(1e-9))

    def constant(self, value: Any) -> str:
        self.weights.append(numpy_helper.from_array(np.asarray(value), f"w{len(self.weights)}"))
        return self.weights[-1].name

    def node(self, kind: str, *inputs: str, outputs: tuple[str, ...] = (), **attributes: Any) -> str:
        outputs = outputs or (f"n{len(self.nodes)}",)
        self.nodes.append(helper.make_node(kind, inputs, outputs, **attributes))
        return outputs[0]

    def product(self, source: str, weight: Any) -> str:
        """Seven-bit weights, since processors without VNNI overflow on eight."""
        scales = weight.abs().amax(1).clamp(min=1e-9) / 63
        whole = (weight / scales[:, None]).round().to(torch.int8).T.contiguous()
        operands = self.constant(whole.numpy()), self.constant(scales.numpy())
        return self.node("DynamicQuantizeMatMul", source, *operands, domain="com.microsoft")

    def normalised(self, state: str) -> str:
        return self.node("SimplifiedLayerNormalization", state, self.ones, epsilon=self.config.rms_norm_eps)

    def reading(self, normalised: str, norm: Any, *linears: Any) -> str:
        weight = torch.cat([each.weight for each in linears]).float() * norm.weight.float()
        result = self.product(normalised, weight @ self.rotation)
        if linears[0].bias is None:
            return result
        return self.node("Add", result, self.constant(torch.cat([e.bias for e in linears]).float().numpy()))

    def adding(self, state: str, source: str, linear: Any) -> str:
        """`source` is not rotated and its tokens differ greatly in size, so each is scaled by itself."""
        largest = self.node("Add", self.node("ReduceMax", self.node("Abs", source), axes=[-1]), self.tiny)
        result = self.product(self.node("Div", source, largest), self.rotation.T @ linear.weight.float())
        state = self.node("Add", state, self.node("Mul", result, largest))
        if linear.bias is None:
            return state
        return self.node("Add", state, self.constant((linear.bias.float() @ self.rotation).numpy()))

    def layer(self, number: int, state: str, angles: list[str]) -> str:
        layer = self.model.model.layers[number]
        heads, mlp = layer.self_attn, layer.mlp
        packed = self.reading(
            self.normalised(state), layer.input_layernorm, heads.q_proj, heads.k_proj, heads.v_proj
        )
        attended = self.node(
            "GroupQueryAttention",
            *(packed, "", "", f"keys{number}", f"values{number}", "last", "length", *angles),
            outputs=(f"attended{number}", f"new_keys{number}", f"new_values{number}"),
            domain="com.microsoft",
            num_heads=self.config.num_attention_heads,
            kv_num_heads=self.config.num_key_value_heads,
            do_rotary=1,
        )
        state = self.adding(state, attended, heads.o_proj)
        normalised, norm = self.normalised(state), layer.post_attention_layernorm
        gate, up = (self.reading(normalised, norm, linear) for linear in (mlp.gate_proj, mlp.up_proj))
        silu = self.node("QuickGelu", gate, domain="com.microsoft", alpha=1.0)
        return self.adding(state, self.node("Mul", silu, up), mlp.down_proj)

    def graph(self) -> onnx.GraphProto:
        body, config = self.model.model, self.config
        positions = torch.arange(min(config.max_position_embeddings, LONGEST_WINDOW))[None]
        waves = body.rotary_emb(torch.zeros(1), positions)
        head = waves[0].shape[-1]
        angles = [self.constant(wave[0, :, : head // 2].numpy()) for wave in waves]
        table = self.constant((body.embed_tokens.weight.float() @ self.rotation).half().numpy())
        state = self.node("Cast", self.node("Gather", table, "ids"), to=TensorProto.FLOAT)
        for number in range(config.num_hidden_layers):
            state = self.layer(number, state, angles)
        final = self.node("Gather", state, self.constant(-1), axis=1)
        logits = self.reading(self.normalised(final), body.norm, self.model.lm_head)
        self.node("Identity", logits, outputs=("logits",))
        caches = [f"{kind}{n}" for n in range(config.num_hidden_layers) for kind in ("keys", "values")]
        declare, shape = helper.make_tensor_value_info, [1, config.num_key_value_heads, "room", head]
        inputs = [
            declare("ids", TensorProto.INT64, [1, "tokens"]),
            declare("last", TensorProto.INT32, [1]),
            declare("length", TensorProto.INT32, []),
            *(declare(name, TensorProto.FLOAT, shape) for name in caches),
        ]
        outputs = [
            declare(name, TensorProto.FLOAT, None) for name in ("logits", *(f"new_{c}" for c in caches))
        ]
        return helper.make_graph(self.nodes, "decoder", inputs, outputs, self.weights)


def save_decoder(model: Any, folder: Path) -> None:
    with torch.no_grad():
        graph = _Builder(model).graph()
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    built = helper.make_model(graph, opset_imports=opsets, ir_version=9)
    onnx.save(built, folder / GRAPH, save_as_external_data=True, location="weights")
