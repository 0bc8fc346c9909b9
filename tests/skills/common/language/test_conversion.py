"""Tiny models, made by transformers and converted without it, give the scores that it gives."""

import json
import pickle
from contextlib import closing

import numpy as np
import pytest
import torch
import transformers as hf
from tokenizers import SentencePieceBPETokenizer

from dialogue.conversion.encoders import export
from dialogue.errors import ParlourError
from dialogue.models import ModelSpec
from dialogue.nlu.graphs import open_session, run_encoder
from skills.common.language import Prompt, Sampling, open_model
from skills.common.language.conversion import convert
from skills.common.language.decoder import Decoder

SIZES = {"vocab_size": 200, "hidden_size": 32, "intermediate_size": 48, "num_hidden_layers": 2}
LLAMA3 = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
IDS = list(range(5, 45))


def gpt2(heads=4, words=200):
    return hf.GPT2Config(vocab_size=words, n_embd=32, n_layer=2, n_head=heads, bos_token_id=0, eos_token_id=1)


def saved(loader, config, folder):
    """With KoGPT2's kind of tokenizer: a lone tokenizer.json, of SentencePiece's pieces."""
    torch.manual_seed(0)
    model = loader.from_config(config).eval()
    for name, weight in model.named_parameters():  # Or the norms and biases would do nothing.
        weight.data += torch.randn_like(weight) * (0.15 if weight.ndim > 1 or "bias" in name else 0.3)
    model.save_pretrained(folder)
    tokenizer = SentencePieceBPETokenizer()
    special = ["<s>", "</s>", "<usr>", "<pad>", "<sys>", "<unk>"]
    tokenizer.train_from_iterator(["민수가 문을 열었다."] * 9, special_tokens=special, show_progress=False)
    tokenizer.save(str(folder / "tokenizer.json"))
    return model


def as_pickle(model, folder, **options):
    (folder / "model.safetensors").unlink()
    torch.save(model.state_dict(), folder / "pytorch_model.bin", **options)


def assert_alike(ours, theirs):
    ours, theirs = ours - ours.mean(), (theirs - theirs.mean()).detach().numpy()
    assert np.linalg.norm(ours - theirs) < 0.1 * np.linalg.norm(theirs)


@pytest.mark.parametrize(
    ("config", "form"),
    [
        (gpt2(), "zip"),
        (gpt2(heads=2), "legacy"),
        (hf.Qwen2Config(**SIZES, num_attention_heads=2, num_key_value_heads=1), "bfloat16"),
        (hf.MistralConfig(**SIZES, num_attention_heads=2, num_key_value_heads=2, sliding_window=None), ""),
        (
            hf.LlamaConfig(
                **SIZES,
                num_attention_heads=2,
                tie_word_embeddings=True,
                rope_parameters={**LLAMA3, "rope_theta": 500.0, "original_max_position_embeddings": 32},
            ),
            "",
        ),
    ],
    ids=lambda value: getattr(value, "model_type", value),
)
def test_a_decoder_scores_the_next_token_as_the_original_does(config, form, tmp_path):
    model = saved(hf.AutoModelForCausalLM, config, tmp_path / "model")
    if form == "bfloat16":
        model.bfloat16().save_pretrained(tmp_path / "model")
    elif form:
        as_pickle(model, tmp_path / "model", _use_new_zipfile_serialization=form == "zip")
    convert(str(tmp_path / "model"), tmp_path / "converted")
    decoder = Decoder(tmp_path / "converted", threads=1, cache_mb=1)
    for length in 20, 21, 40:
        expected = model.float()(torch.tensor([IDS[:length]])).logits[0, -1]
        assert_alike(decoder.read("story", IDS[:length])[1], expected)


@pytest.mark.parametrize(
    ("kind", "classifier"), [("bert", False), ("bert", True), ("roberta", True), ("electra", False)]
)
def test_an_encoder_gives_what_the_original_does(kind, classifier, tmp_path):
    config = hf.AutoConfig.for_model(kind, **SIZES, num_attention_heads=4, num_labels=9)
    loader = hf.AutoModelForSequenceClassification if classifier else hf.AutoModel
    model = saved(loader, config, tmp_path / "model")
    export(str(tmp_path / "model"), tmp_path, classifier=classifier)
    assert_alike(run_encoder(open_session(tmp_path / "model.onnx"), IDS)[0], model(torch.tensor([IDS]))[0])


def test_a_model_laid_out_as_kogpt2_is_goes_on_from_an_opening(tmp_path):
    as_pickle(saved(hf.AutoModelForCausalLM, gpt2(words=30), tmp_path), tmp_path)
    sampling = Sampling(max_tokens=1, allows=" 문을".__eq__, may_end=False)
    with closing(open_model(ModelSpec(model=str(tmp_path)))) as model:
        [written] = model.generate_blocking(Prompt("", "", opening="민수가"), sampling)
    assert written.text == " 문을"


def test_a_pickle_can_run_no_code_and_a_missing_weight_is_named(tmp_path):
    (tmp_path / "tokenizer.json").touch()
    (tmp_path / "config.json").write_text(json.dumps(gpt2().to_dict()))
    with pytest.raises(ParlourError, match=r"it has no 'wte\.weight'"):
        convert(str(tmp_path), tmp_path / "converted")
    (tmp_path / "pytorch_model.bin").write_bytes(pickle.dumps(print))
    with pytest.raises(ParlourError, match=r"builtins\.print, and not only weights"):
        convert(str(tmp_path), tmp_path / "converted")
