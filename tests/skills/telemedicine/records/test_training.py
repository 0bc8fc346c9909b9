"""Training on a clinic's records, and scoring with the simulated patient."""

import csv
import json
import random

import numpy as np
import pytest

from dialogue.errors import ParlourError
from skills.telemedicine.engine.bayes import Case, Noise
from skills.telemedicine.engine.records.record import Names, Patient, Record
from skills.telemedicine.engine.records.simulation import Simulation
from skills.telemedicine.training.records import EvalOptions, TrainOptions, evaluate, load, train

# Everybody opens with a cough, so only questions can tell these apart.
SIGNS = {"Cold": "Runny nose", "Asthma": "Wheeze", "Reflux": "Heartburn"}


def visits(count=120):
    chance = random.Random(0)
    return [
        {
            "split": "test" if number >= count * 0.75 else "train",
            "explicit": {"Cough": "yes"},
            "implicit": {SIGNS[disease]: "yes", "Tired": chance.choice(["yes", "no"])},
            "disease": disease,
        }
        for number, disease in enumerate(list(SIGNS) * (count // 3))
    ]


def write(folder, rows, name="visits.jsonl"):
    (folder / name).write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return folder / name


def score(source, folder, **options):
    train(source, TrainOptions(**options), folder)
    return evaluate(source, EvalOptions(engine=options.get("engine", "bayes")), folder)


@pytest.fixture(scope="module")
def tiny_gpt2(tmp_path_factory):
    from tokenizers import ByteLevelBPETokenizer
    from transformers import GPT2Config, GPT2LMHeadModel, PreTrainedTokenizerFast

    folder, pieces = tmp_path_factory.mktemp("gpt2"), ByteLevelBPETokenizer()
    pieces.train_from_iterator(SIGNS.values(), vocab_size=300, show_progress=False)
    pieces.save(str(folder / "tokenizer.json"))
    PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json")).save_pretrained(folder)
    config = GPT2Config(vocab_size=310, n_embd=64, n_layer=1, n_head=2, bos_token_id=0, eos_token_id=0)
    GPT2LMHeadModel(config).save_pretrained(folder)
    return str(folder)


def test_questions_find_what_the_complaint_does_not_tell(tmp_path):
    source = write(tmp_path, visits())
    figures = score(source, tmp_path, questions=2)
    assert (figures["patients"], figures["accuracy"]) == (30, 1)
    assert 1 <= figures["questions"] <= 2
    assert figures["accuracy_interval"] == pytest.approx([0.8865, 1], abs=1e-3)
    assert "warning" not in figures
    assert score(source, tmp_path, questions=0)["accuracy"] == pytest.approx(1 / 3, abs=1e-3)


def test_gpt2_learns_to_ask_and_to_diagnose(tmp_path, tiny_gpt2):
    figures = score(
        write(tmp_path, visits()), tmp_path, engine="gpt2", base=tiny_gpt2, epochs=50, questions=4
    )
    assert figures["accuracy"] >= 0.9
    assert 1 <= figures["questions"] < 4

    engine, fresh = load(tmp_path, "gpt2")[0], load(tmp_path, "gpt2")[0]
    opening, answered = Case(volunteered={0: True}), Case({1: False}, {0: True})
    assert engine.next_question(opening) != 0
    assert engine.posterior(answered) == pytest.approx(fresh.posterior(answered), abs=1e-5)
    assert engine.posterior(Case({1: True}, {0: True}, prior=np.array([1.0, 1, 0])))[2] == 0


def test_a_failed_training_leaves_the_earlier_engine(tmp_path):
    source = write(tmp_path, visits())
    before = score(source, tmp_path)
    with pytest.raises(ParlourError, match="at least two different diseases"):
        train(write(tmp_path, visits()[:1], "one.jsonl"), TrainOptions(), tmp_path)
    assert evaluate(source, EvalOptions(), tmp_path) == before


def test_test_rows_are_not_learnt_and_an_unknown_disease_counts_as_wrong(tmp_path):
    rare = {"split": "test", "explicit": {"Purple toes": "yes"}, "implicit": {}, "disease": "Rare"}
    figures = score(write(tmp_path, [*visits(), *[rare] * 10]), tmp_path)
    assert (figures["unknown_diseases"], figures["accuracy"]) == (10, 0.75)


def test_scoring_on_the_training_records_gets_a_warning(tmp_path):
    assert (
        "flatter" in score(write(tmp_path, [{**row, "split": ""} for row in visits()]), tmp_path)["warning"]
    )


def test_wrong_answers_lower_the_accuracy_and_the_confidence(tmp_path):
    source = write(tmp_path, visits(600))
    train(source, TrainOptions(), tmp_path)
    figures = evaluate(source, EvalOptions(missed=0.4, false=0.1), tmp_path)
    assert figures["accuracy"] < 0.85
    assert figures["confidence"] == pytest.approx(figures["accuracy"], abs=0.1)


def test_a_spreadsheet_with_other_spellings_gives_the_same_result(tmp_path):
    with (tmp_path / "visits.csv").open("w", newline="", encoding="utf-8-sig") as file:
        sheet = csv.writer(file, delimiter=";")
        sheet.writerow(["Split", "Explicit", "Implicit", "Disease"])
        for number, row in enumerate(visits()):
            case = str.upper if number % 2 else str.lower
            findings = [case(json.dumps(row[part])) for part in ("explicit", "implicit")]
            sheet.writerow([case(row["split"]), *findings, case(row["disease"]) + " "])
    assert score(tmp_path / "visits.csv", tmp_path) == score(write(tmp_path, visits()), tmp_path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"explicit": {"Cough": "yse"}}, 'explicit.Cough: should be "yes", "no" or "unknown"'),
        ({"implicit": ["Cough"]}, "implicit"),
        ({"disease": " "}, "disease"),
        ({"disease": None}, '"disease" is missing'),
        ({"split": "tset"}, "split"),
    ],
)
def test_a_bad_record_is_refused_with_its_file_and_line(tmp_path, change, cause):
    rows = visits()
    rows[6] |= change
    with pytest.raises(ParlourError, match=f"visits.jsonl:7: {cause}"):
        train(write(tmp_path, rows), TrainOptions(), tmp_path)


def test_a_missing_or_damaged_engine_says_how_to_train_one(tmp_path):
    source = write(tmp_path, visits())
    with pytest.raises(ParlourError, match="parlour train telemedicine"):
        evaluate(source, EvalOptions(), tmp_path)
    train(source, TrainOptions(), tmp_path)
    (tmp_path / "bayes" / "tables.safetensors").write_bytes(b"half")
    with pytest.raises(ParlourError, match="damaged"):
        evaluate(source, EvalOptions(), tmp_path)


def test_a_later_answer_corrects_the_complaint():
    record = Record(explicit={"a": "yes", "b": "yes"}, implicit={"a": "no", "b": "yes"}, disease="x")
    patient = Names(conditions=["x"], findings=["a", "b"]).patient(record)
    assert (patient.volunteered, patient.hidden) == ({1: True}, {0: False})


class AsksEverything:
    def next_question(self, case):
        return len(case.answers) if len(case.answers) < 2000 else None


def test_the_patient_answers_unrecorded_and_denied_findings_alike():
    case = Simulation().consult(
        AsksEverything(), Patient(0, {}, {0: False, 1: True, 2: None}), random.Random()
    )
    assert [case.answers[finding] for finding in range(4)] == [False, True, None, False]


def test_the_patient_errs_at_the_given_rates():
    patient = Patient(0, {}, dict.fromkeys(range(1000), True))
    answers = list(
        Simulation(Noise(0.2, 0.05)).consult(AsksEverything(), patient, random.Random(0)).answers.values()
    )
    assert np.mean(answers[:1000]) == pytest.approx(0.8, abs=0.04)
    assert np.mean(answers[1000:]) == pytest.approx(0.05, abs=0.02)
