"""The job and training, with small real models."""

import json

import pytest

from dialogue.errors import ParlourError
from dialogue.training import loop
from skills.novel.engine import prose
from skills.novel.engine.roles.labeller import Labeller
from skills.novel.job import Commission
from skills.novel.training import corpus
from skills.novel.training.sources import Training

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def test_a_passage_tells_the_event_and_a_seed_repeats_it(make_skill):
    novel = make_skill("novel", model=SMALL, candidates=2, passage_words=1)
    commission = Commission(text="Tom is bitten by the wolf", genre="Horror", seed=1)
    written = novel.run(commission)
    assert (written.roles[0].who, written.roles[0].what) == ("The wolf", "Tom")
    assert "wolf" in written.passage
    assert [prose.is_whole(each) for each in prose.sentences(written.passage)] == [True, True]
    assert novel.run(commission) == written
    with pytest.raises(ParlourError, match='did you mean "horror"'):
        novel.run(Commission(genre="horor"))


def test_the_shipped_labeller_scores_as_documented(shared_data):
    sentences = corpus.read_corpus(shared_data / "roles/english.jsonl")
    assert corpus.score(Labeller(), [each for each in sentences if each.split == "test"][::6]).span_f1 > 76


def test_a_labeller_is_fitted_to_another_language(make_skill, tmp_path):
    people = ["Anna", "Jan", "Piet", "Sara", "Kees", "Lotte"]
    frames = [{"pred": 1, "args": [["ARG0", 0, 1], ["ARG1", 2, 3]]}]
    rows = [
        {"words": [a, verb, b], "upos": ["PROPN", "VERB", "PROPN"], "frames": frames}
        | {"split": "dev" if a == "Lotte" else "train"}
        for a in people
        for b in people
        for verb in ("ziet", "kust")
    ]
    source = tmp_path / "dutch.jsonl"
    source.write_text("\n".join(map(json.dumps, rows)))
    report = make_skill("novel").train(source, Training(out=tmp_path / "dutch", epochs=12))
    assert report["dev"]["span_f1"] > 90
    assert make_skill("novel", labeller=str(tmp_path / "dutch")).evaluate(source, Training())["span_f1"] > 90


@pytest.fixture
def tiny_model(tmp_path):
    """SmolLM2's own architecture and tokenizer, two narrow layers deep."""
    import transformers

    from dialogue.conversion.checkpoint import MODEL_FILES
    from dialogue.downloads import fetch_model

    source, folder = fetch_model(SMALL, MODEL_FILES), tmp_path / "tiny"
    config = transformers.LlamaConfig(
        vocab_size=49152, hidden_size=32, intermediate_size=64, num_hidden_layers=2, num_attention_heads=2
    )
    transformers.set_seed(0)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(source).save_pretrained(folder)
    return str(folder)


def test_tuning_lowers_perplexity_and_resumes_where_it_was_stopped(
    make_skill, tiny_model, tmp_path, monkeypatch
):
    (tmp_path / "novels/horror").mkdir(parents=True)
    (tmp_path / "novels/horror/crypt.txt").write_text("The crypt was cold and the night was long. " * 40)
    novel = make_skill("novel", model=tiny_model)
    options = Training(steps=6, batch=1, tokens=16, save_every=3, learning_rate=0.01, out=tmp_path / "tuned")
    unbroken = novel.train(tmp_path / "novels", options)
    assert unbroken["genres"] == ["horror"]
    assert unbroken["perplexity_after"] < unbroken["perplexity_before"]

    def interrupted(items, description):
        for number, item in enumerate(items):
            if number == 4 and description == "Training":
                raise KeyboardInterrupt
            yield item

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "track", interrupted)
        novel.train(tmp_path / "novels", options)
    assert novel.train(tmp_path / "novels", options) == unbroken | {"resumed_from": 3}
    with pytest.raises(ParlourError, match="holds other files"):
        novel.train(tmp_path / "novels", Training(out=tmp_path / "novels"))
