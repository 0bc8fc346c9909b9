"""Training, the fallback and the comparison of variants, on a small made-up league."""

import csv
import random

import pytest

from dialogue.errors import ParlourError
from skills.describe.engine.facts import Layout
from skills.describe.engine.linearising import Cell, Token, cues, shuffled
from skills.describe.job import AnyRow
from skills.describe.training.options import EvalOptions, TrainOptions


def league(path, size=70):
    chance = random.Random(0)
    with path.open("w", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["name", "club", "goals", "assists", "Description"])
        for number in range(size):
            name, club = f"Player{number}", chance.choice(["Otters", "Larks", "Red Kites"])
            goals, assists = chance.sample(range(2, 60), 2)
            text = f"{name} scored {goals} goals and made {assists} assists. She plays for {club}."
            sheet.writerow([name, club, goals, assists, text])
    return path


def test_a_trained_model_copies_new_values_and_outlives_a_failed_training(make_skill, tmp_path):
    skill = make_skill("describe")
    skill.train(league(tmp_path / "league.csv"), TrainOptions(epochs=25))
    row = {"assists": 77, "club": "São Bento", "goals": 1042, "name": "Omar Haddad"}
    expected = "Omar Haddad scored 1042 goals and made 77 assists. Omar Haddad plays for São Bento."
    assert skill.run(AnyRow(**row)).model_dump() == {"description": expected, "written_by": "model"}
    assert skill.run(AnyRow(**row, age=19)).description == f"{expected} Omar Haddad is aged 19."

    with pytest.raises(ParlourError, match="a model needs 50"):
        skill.train(league(tmp_path / "one.csv", 1), TrainOptions())
    assert make_skill("describe").run(AnyRow(**row)).description == expected

    (skill.context.folder / "model" / "decoder.onnx").write_bytes(b"cut")
    with pytest.raises(ParlourError, match="train it again"):
        make_skill("describe").check()


def test_a_few_rows_teach_templates_that_can_be_edited(make_skill, tmp_path):
    skill, row = make_skill("describe"), AnyRow(name="Omar", club="Owls")
    assert "only templates" in skill.train(league(tmp_path / "few.csv", 5), TrainOptions())["note"]
    assert skill.run(row).description == "Omar plays for Owls."
    saved = skill.context.folder / "model" / "templates.yml"
    saved.write_text(saved.read_text().replace("plays", "turns out"))
    assert make_skill("describe").run(row).description == "Omar turns out for Owls."


def test_eval_shows_that_a_model_without_copying_falls_back_on_new_names(make_skill, tmp_path):
    options = EvalOptions(variants="plain,field+copy", epochs=20, rows=6)
    systems = make_skill("describe").evaluate(league(tmp_path / "league.csv"), options)["systems"]
    assert (systems["plain"]["fallback"], systems["plain"]["unchecked_rows_with_a_wrong_value"]) == (1, 6)
    assert systems["field+copy"]["bleu"] > systems["learned templates"]["bleu"] > systems["untrained"]["bleu"]
    assert not any(figures["rows_with_a_wrong_value"] for figures in systems.values())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no rows"),
        ("name,club\nAda,Owls\n", 'needs a column "description"'),
        ("name,club,description\nAda,Owls,\n", "is empty"),
        ("name,club,description\nAda,Owls,A fine player.\n", "nothing to learn"),
    ],
)
def test_a_bad_training_file_is_explained(make_skill, tmp_path, content, message):
    (tmp_path / "bad.csv").write_text(content)
    with pytest.raises(ParlourError, match=message):
        make_skill("describe").train(tmp_path / "bad.csv", TrainOptions())


def test_shuffling_interleaves_fields_but_keeps_the_order_within_each():
    runs = [[Token(0, 0, 0, at, 0, cell) for at in range(7)] for cell in (1, 2, 3)]
    orders = [shuffled(runs, random.Random(seed)) for seed in range(20)]
    assert all([token for token in order if token.cell == 2] == runs[1] for order in orders)
    assert any(len({token.cell for token in order[:7]}) > 1 for order in orders)


def test_swapped_values_have_other_cues():
    goals, assists = Cell("3", "goals", "subject"), Cell("9", "assists", "subject")
    taught = cues(["scored", goals, "goals", "and", assists, "assists"])
    assert not cues(["scored", assists, "goals", "and", goals, "assists"]) & taught


@pytest.mark.parametrize(("name", "rows"), [("e2e", 1177), ("webnlg", 9500)])
def test_the_public_files_are_read_as_they_are(shared_data, name, rows):
    from skills.describe.training.corpus import read_examples

    examples = read_examples(shared_data / "tables" / f"{name}.jsonl", Layout())
    assert len(examples) >= rows
    assert all(fact.subject and fact.field != "category" for fact in examples[0].facts)
