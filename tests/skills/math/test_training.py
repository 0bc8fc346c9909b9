"""The two-stage model, with a real encoder on a few generated pairs."""

import json

import pytest

from agent.jobs import Job
from dialogue.errors import ParlourError
from skills.math.training.options import EvalOptions, TrainOptions
from skills.math.training.two_stage import FIT_FILE, Fitted


@pytest.fixture
def pairs(tmp_path):
    rows = [
        {"reference": f"{n}(x+1)", "answer": answer, "correct": correct}
        for n in range(2, 14)
        for answer, correct in ((f"{n}x+{n}", True), (f"{n}x-{n}", False), ("sin y", False))
    ]
    (tmp_path / "pairs.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return tmp_path / "pairs.jsonl"


def test_training_then_scoring_on_what_it_has_not_seen(make_skill, pairs):
    skill = make_skill("math", method="two_stage")
    with pytest.raises(ParlourError, match="parlour train math"):
        skill.check()
    trained = skill.train(pairs, TrainOptions(epochs=2))
    assert (trained["tuned_on"], trained["validated_on"], trained["held_out"]) == (18, 9, 9)

    figures = skill.evaluate(pairs, EvalOptions())
    assert (figures["pairs"], figures["left_out_as_seen"]) == (9, 27)
    assert figures["default"] == {"accuracy": 1, "balanced_accuracy": 1, "macro_f1": 1, "false_accepts": 0}
    assert figures["tfidf"].keys() == figures["similarity"].keys() == figures["two_stage"].keys()


def test_formulas_are_verified_only_inside_the_band(make_skill, pairs):
    skill = make_skill("math", method="two_stage")
    skill.train(pairs, TrainOptions(epochs=0))
    path = skill.context.folder / "two_stage" / FIT_FILE
    fitted = Fitted.model_validate_json(path.read_bytes()).model_copy(
        update={"threshold": 0.8, "band": 0.199}
    )
    path.write_text(fitted.model_dump_json(), "utf-8")

    def cause(answer):
        return Job(skill).run_one({"reference": "2x+6", "answer": answer})["cause"]

    assert [cause("2x+6"), cause("2x-6"), cause("a slice of cake")] == ["similar", "constant", "dissimilar"]


def test_too_few_pairs_are_refused(make_skill, tmp_path):
    (tmp_path / "few.csv").write_text("reference,answer,correct\n1,1,true\n", "utf-8")
    with pytest.raises(ParlourError, match="too few pairs"):
        make_skill("math").evaluate(tmp_path / "few.csv", EvalOptions())
