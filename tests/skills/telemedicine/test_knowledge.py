"""The knowledge files: what ships, what operators add, and how faults are reported."""

import re

import pytest

from benchmarks.harness import rows
from dialogue.errors import ParlourError
from skills.telemedicine.engine.knowledge import load_knowledge
from skills.telemedicine.job import Complaint
from tests.support.assistants import parlour, write_config

LOCAL = """\
conditions:
  valley_fever:
    name: Valley fever
    icd10: B38.0
    prevalence: common
    course: days, weeks
    always: cough
    usually: [fever, desert_dust]
    urgency: this_week
    advice: It needs a blood test.
findings:
  desert_dust:
    name: desert dust
    ask: Have you been out in a dust storm?
    phrases: dust storm, haboob
    kind: history
"""


def test_the_base_is_broad_and_gives_no_doses(assessor):
    conditions = assessor.knowledge.conditions.values()
    assert len({condition.name for condition in conditions}) == len(conditions) >= 300
    assert not [c.name for c in conditions if re.search(r"\d\s*(mg|mcg|ml|g|units|tablets)\b", c.advice)]


def test_every_link_is_a_medlineplus_topic(assessor, shared_data):
    topics = {row["url"].rsplit("/", 1)[1] for row in rows(shared_data / "medical/medlineplus.jsonl")}
    assert {c.link.rsplit("/", 1)[1] for c in assessor.knowledge.conditions.values() if c.link} <= topics


def test_an_operator_adds_changes_and_removes_conditions(make_skill, tmp_path):
    (tmp_path / "local.yml").write_text(LOCAL)
    (tmp_path / "changes.yml").write_text(
        "conditions:\n  valley_fever: {urgency: today}\n  influenza: null\n"
    )
    skill = make_skill("telemedicine", knowledge=["local.yml", "changes.yml"])
    result = skill.run(Complaint(text="cough and fever since I was caught in a haboob"))
    assert (result.conditions[0].name, result.urgency) == ("Valley fever", "today")
    assert "influenza" not in skill.assessor.get().knowledge.conditions


def test_a_language_is_added_as_files(make_skill, tmp_path):
    (tmp_path / "es.yml").write_text(
        "language: {stemmer: spanish, negations: 'sin, no', fillers: 'de, la, el, tengo', joiners: y}\n"
        "findings:\n"
        "  fever: {name: fiebre, phrases: fiebre}\n"
        "  sore_throat: {name: dolor de garganta, phrases: dolor/duele + garganta}\n"
    )
    skill = make_skill("telemedicine", knowledge=["es.yml"])
    result = skill.run(Complaint(text="Tengo dolores de garganta, sin fiebre"))
    assert (result.present, result.absent) == (["dolor de garganta"], ["fiebre"])


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("always: cough", "always: cuogh", 7, 'no finding "cuogh"; did you mean "cough"'),
        ("always: cough", "allways: cough", 7, 'did you mean "always"'),
        ("always: cough", "always: cough, fever", 8, '"fever" is in two bands'),
        ("B38.0", "38", 4, "icd10"),
        ("course: days, weeks", "course: days\n    ages: 60-20", 7, "from low to high"),
        ("this_week", "soon", 9, "urgency"),
        ("this_week", "today\n    raised_by: {self_care: fever}", 10, "can only raise"),
        ("dust storm, haboob", "dust + SAND", 15, 'no group of words "SAND"'),
        ("dust storm, haboob", "dust +", 15, "words on both sides"),
        ("kind: history", "implies: desert_dust", 16, "imply each other"),
        ("kind: history", "kind: history\nred_flags:\n  - {when: fevr, urgency: today}", 18, '"fevr"'),
        ("    icd10", "\ticd10", 4, "not valid YAML"),
    ],
)
def test_a_fault_is_refused_with_its_file_and_line(tmp_path, old, new, line, cause):
    path = tmp_path / "local.yml"
    path.write_text(LOCAL.replace(old, new))
    with pytest.raises(ParlourError, match=rf"local.yml:{line}: .*{re.escape(cause)}"):
        load_knowledge([path])


def test_check_reports_a_bad_file(tmp_path):
    (tmp_path / "local.yml").write_text(LOCAL.replace("always: cough", "always: cuogh"))
    done = parlour(
        "check", "--config", write_config(tmp_path, {"telemedicine": {"knowledge": ["local.yml"]}})
    )
    assert done.returncode == 2
    assert "local.yml:7" in done.stderr
