"""Training, predicting and comparing, on a made-up bank in which "NOT" makes an item harder."""

import csv
import random
from contextlib import closing

import numpy as np
import pytest

from agent.assistant import Assistant
from agent.config import Config
from dialogue.errors import ParlourError
from skills.difficulty.engine.items import Item
from skills.difficulty.training.bank import read_bank
from skills.difficulty.training.comparing import splits
from skills.difficulty.training.options import EvalOptions, TrainOptions
from tests.skills.common.language.chat_server import ChatServer
from tests.support.assistants import write_config

ANIMALS = ["owls", "bees", "wolves", "whales", "ants", "frogs", "crows", "bats", "seals", "moths"]


def item(animal, negative):
    question = f"Which is {'NOT ' * negative}true of {animal}?"
    return {
        "passage": f"Most {animal} feed at dusk.",
        "question": question,
        "options": "they feed|they fly",
        "answer": "1",
    }


def bank(path, rate=lambda negative, number: f"{75 - 40 * negative + number % 7}%", size=40, **more):
    rows = [
        item(ANIMALS[number // 4], number % 2)
        | {"Answer Rate": rate(number % 2, number), "year": 2015 + number // 8}
        | {name: cell(number) for name, cell in more.items()}
        for number in range(size)
    ]
    with path.open("w", newline="") as file:
        sheet = csv.DictWriter(file, rows[0])
        sheet.writeheader()
        sheet.writerows(rows)
    return path


def test_a_trained_skill_predicts_and_explains(make_skill, tmp_path):
    skill = make_skill("difficulty", show_questions=True)
    with pytest.raises(ParlourError, match="parlour train difficulty"):
        skill.run(Item(**item("owls", 1)))
    skill.train(bank(tmp_path / "bank.csv"), TrainOptions())
    hard, easy = skill.run(Item(**item("owls", 1))), skill.run(Item(**item("toads", 0)))
    assert hard.low < hard.predicted_rate < hard.high < 0.5 < easy.low
    assert (hard.cautions, hard.level == easy.level) == ([], False)
    assert hard.reasons[0].startswith("Harder")
    assert any("what is not true" in reason for reason in hard.reasons)
    assert hard.similar[0].question == "Which is NOT true of owls?"

    with pytest.raises(ParlourError, match="same"):
        skill.train(bank(tmp_path / "flat.csv", lambda *_: 0.5), TrainOptions())
    again = make_skill("difficulty", levels=[0.5, 0.6]).run(Item(**item("owls", 1)))
    assert (again.predicted_rate, again.level, again.similar[0].question) == (hard.predicted_rate, "hard", "")


def test_a_model_to_share_holds_no_text_and_admits_to_a_bank_of_noise(make_skill, tmp_path):
    chance, out = random.Random(0), tmp_path / "shared"
    source = bank(tmp_path / "noise.csv", lambda *_: chance.random())
    assert "doesn't clearly beat" in make_skill("difficulty").train(source, TrainOptions(out=out))["note"]
    assert "owls" not in (out / "model.json").read_text()
    assert (
        "don't clearly beat" in make_skill("difficulty", fitted=out).run(Item(**item("owls", 1))).cautions[0]
    )
    with pytest.raises(ParlourError, match="holds other files"):
        make_skill("difficulty").train(source, TrainOptions(out=tmp_path))


def test_recorded_answers_are_used_where_an_item_has_them(make_skill, tmp_path):
    chance = random.Random(1)
    solved = [chance.random() < 0.5 for _ in range(40)]
    source = bank(
        tmp_path / "bank.csv", lambda _, n: 0.3 + 0.4 * solved[n] + n / 1000, gpt4=lambda n: 2 - solved[n]
    )
    skill = make_skill("difficulty")
    skill.train(source, TrainOptions())
    missed, unknown = skill.run(Item(**item("owls", 0), gpt4="B")), skill.run(Item(**item("owls", 0)))
    assert missed.reasons[0].endswith("gpt4 got it wrong")
    assert missed.high - missed.low < (unknown.high - unknown.low) / 2


def test_eval_compares_learners_with_and_without_prompted_features(tmp_path):
    """Only the chat model knows that the long-named animals are hard."""

    def answer(messages):
        return "5" if any(len(a) > 4 and f"of {a}?" in messages[1]["content"] for a in ANIMALS) else "1"

    source = bank(tmp_path / "bank.csv", lambda _, n: 0.8 - 0.5 * (len(ANIMALS[n // 4]) > 4) + n % 4 / 100)
    with ChatServer(answer) as server:
        config = write_config(
            tmp_path, {"difficulty": {"model": "rater"}}, models={"rater": server.spec(api_key="none")}
        )
        with closing(Assistant(Config.load(config))) as assistant:
            skill = assistant.skill("difficulty")
            report = skill.evaluate(source, EvalOptions())
            skill.train(source, TrainOptions())
            assert "the model" in skill.run(Item(**item("wolves", 0))).reasons[0]
    assert list(report["splits"]) == ["stratified", "newest (from 2019)"]
    scores = report["splits"]["stratified"]
    assert list(scores["text"]) == ["ridge", "svm", "random_forest", "boosting"]
    assert scores["text+prompted"]["ridge"]["rmse"] < min(scores["text"]["ridge"]["rmse"], 0.05)
    assert scores["text+prompted"]["ridge"]["beats_the_mean"] == "yes"
    assert len(server.requests) == 21 * 4  # Once for each different item in the bank, and for the new one.


def test_no_split_parts_a_passage_or_trains_on_later_years(tmp_path):
    read = read_bank(bank(tmp_path / "bank.csv"), EvalOptions())
    found = splits(read)
    for taught, held in (fold for folds in found.values() for fold in folds):
        assert not set(read.groups[taught]) & set(read.groups[held])
    [(taught, held)] = found["newest (from 2019)"]
    assert read.years[taught].max() < read.years[held].min()


@pytest.mark.parametrize("cell", [lambda n: 40 + n, lambda n: f"{40 + n} %", lambda n: f"0,{40 + n}"])
def test_rates_may_be_shares_or_percentages(tmp_path, cell):
    read = read_bank(bank(tmp_path / "bank.csv", lambda _, n: cell(n)), EvalOptions())
    assert read.rates == pytest.approx(np.arange(40, 80) / 100)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ({"size": 5}, {}, "has 5 items"),
        ({"rate": lambda _, n: 63 if n == 3 else n / 50}, {}, r"csv:5: .* is 63, but the others"),
        ({"rate": lambda _, n: "" if n == 3 else n / 50}, {}, r"csv:5: .*give a number"),
        ({}, {"target": "p"}, 'needs a column "p"'),
        ({"group": lambda n: "one"}, {}, "different passages"),
    ],
)
def test_a_bad_bank_is_explained(tmp_path, arguments, options, message):
    with pytest.raises(ParlourError, match=message):
        read_bank(bank(tmp_path / "bank.csv", **arguments), EvalOptions(**options))


def test_the_public_files_are_read_as_they_are(shared_data):
    csat, clear = (
        read_bank(shared_data / "difficulty" / f"{n}.jsonl", EvalOptions()) for n in ("csat", "clear")
    )
    assert (csat.language, csat.scale, csat.solvers) == ("ko", "rate", ["gpt35", "gpt4"])
    assert (clear.language, clear.scale, clear.tests.sum()) == ("en", "score", 923)
