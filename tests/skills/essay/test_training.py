"""Training and scoring both kinds of essay model, on made-up essays with a plain pattern."""

import json
import random

import pytest
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from dialogue.errors import ParlourError
from skills.essay.job import Draft
from skills.essay.training.records import EvalOptions, TrainOptions

TOPICS = ["cars", "dogs", "tests", "phones", "parks", "games"]
SENTENCES = {
    "Position": "We should keep {} .",
    "Claim": "First {} help us .",
    "Evidence": "Studies of {} show it .",
}
SMALL = {"vocab_size": 40, "hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
ARCHITECTURES = {
    "bert": {"intermediate_size": 32},
    "gpt2": {},
    "longformer": {"intermediate_size": 32, "attention_window": 8},
}


def essay(seed, split=""):
    chance, text, spans = random.Random(seed), "", []
    for label in ["Position", *["Claim", "Evidence"] * chance.randint(3, 5)]:
        sentence = SENTENCES[label].format(chance.choice(TOPICS))
        spans.append([len(text), len(text) + len(sentence), label])
        text += sentence + chance.choice([" ", "\n\n"])
    return {"text": text, "spans": spans, "split": split}


@pytest.fixture
def write(tmp_path):
    def to_file(rows):
        (path := tmp_path / "essays.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        return path

    return to_file


@pytest.fixture
def source(write):
    return write([essay(seed, "test" if seed < 5 else "train") for seed in range(25)])


def test_the_fast_model_learns_and_survives_a_failed_training(make_skill, source, write):
    skill = make_skill("essay")
    report = skill.train(source, TrainOptions(epochs=15))
    assert (report["essays"], report["tuning_essays"]) == (17, 3)
    assert "too few" in report["warnings"][0]
    scores = skill.evaluate(source, EvalOptions())
    assert (scores["essays"], scores["warnings"]) == (5, [])
    assert scores["macro_f1"] > 0.9
    assert "learnt 17 of these" in skill.evaluate(source, EvalOptions(split="train"))["warnings"][0]

    before = skill.run(Draft(text=essay(99)["text"]))
    with pytest.raises(ParlourError, match="can't be fine-tuned"):
        skill.train(source, TrainOptions(model=str(source.parent)))
    assert make_skill("essay").run(Draft(text=essay(99)["text"])) == before


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_a_transformers_model_is_fine_tuned_over_windows(make_skill, source, tmp_path, architecture):
    words = dict.fromkeys(
        ["[UNK]", "[PAD]", "[CLS]", "[SEP]", *TOPICS, *" ".join(SENTENCES.values()).split()]
    )
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    if architecture != "gpt2":
        tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    base = tmp_path / "base"
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(base)
    transformers.set_seed(0)
    config = transformers.AutoConfig.for_model(architecture, **SMALL, **ARCHITECTURES[architecture])
    transformers.AutoModel.from_config(config).save_pretrained(base)

    skill = make_skill("essay")
    skill.train(source, TrainOptions(model=str(base), window=32, epochs=4, learning_rate=0.002))
    assert skill.evaluate(source, EvalOptions())["macro_f1"] > 0.8
    padded = skill.run(Draft(text=" ".join(SENTENCES.values()).replace("{}", "cars")))
    assert [span.label for span in padded.spans] == list(SENTENCES)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "no rows"),
        ([{"text": "Hello"}], 'needs a column "spans"'),
        ([essay(0)], "at least 5"),
        ([{"text": "Hello", "spans": [[0, 5, "Claim"]]}] * 9, 'only the label "Claim"'),
        ([{"text": "Hello", "spans": []}] * 9, "no spans"),
        ([essay(0), {"text": "Hello", "spans": [[0, 6, "Claim"]]}], "jsonl:2.*must lie within"),
    ],
)
def test_bad_data_says_what_to_do(make_skill, write, rows, message):
    with pytest.raises(ParlourError, match=message):
        make_skill("essay").train(write(rows), TrainOptions())


def test_a_missing_model_says_what_to_do(make_skill, tmp_path):
    with pytest.raises(ParlourError, match="parlour train essay FILE"):
        make_skill("essay").run(Draft(text="We should keep cars."))
    with pytest.raises(ParlourError, match="not a whole essay model"):
        make_skill("essay", fitted=tmp_path).check()
