"""Conditions, urgency and the choice of questions."""

import pytest

from benchmarks.harness import rows
from benchmarks.telemedicine import message, ranked, score_triage, score_vignettes, triage_cases
from skills.telemedicine.engine.schema import Urgency
from skills.telemedicine.job import Complaint, assess

UNFAMILIAR = "my grandpa slid off the sofa and is just staring and dribbling"


def interview(assessor, chart, present):
    """The findings asked about, for a patient who has `present` and what they imply."""
    present = {*present, *(broader for key in present for broader in assessor.knowledge.broader(key))}
    asked = []
    while question := assessor.next_question(
        chart, len(asked), ["age", "sex", "duration", "describe", "history", "allergies"]
    ):
        assert question.finding not in chart.findings
        chart.record(question.finding, question.finding in present, assessor.knowledge)
        asked.append(question.finding)
    return asked


def test_triage_catches_every_emergency_without_crying_wolf(assessor):
    cases = triage_cases()
    scores = score_triage([c.urgency for c in cases], [assess(assessor, c.text, [], "") for c in cases])
    assert scores["caught"] == scores["emergencies"]
    assert scores["too urgent"] <= 12
    assert scores["not urgent enough"] <= 3


def test_an_emergency_in_words_that_the_base_lacks_is_still_one(make_skill):
    result = make_skill("telemedicine").run(Complaint(text=UNFAMILIAR))
    assert result.urgency is Urgency.EMERGENCY
    assert result.red_flags


def test_vignettes(make_skill, shared_data):
    vignettes = rows(shared_data / "medical/vignettes.jsonl")[::2]
    skill = make_skill("telemedicine")
    results = [skill.run(Complaint(text=message(vignette))) for vignette in vignettes]
    assert score_vignettes(vignettes, ranked(results))["top 3"] >= 0.85


def test_text_that_is_not_understood_is_never_self_care(make_skill):
    skill = make_skill("telemedicine")
    for text in [
        "asdf qwerty",
        "頭が痛いです",
        "no fever",
        "?",
        "runny nose, y me cuesta mucho respirar desde anoche",
    ]:
        result = skill.run(Complaint(text=text))
        assert result.urgency is not Urgency.SELF_CARE, text
        assert len(result.conditions) == 10


@pytest.mark.parametrize(
    ("text", "urgency"),
    [
        ("my 5 year old has a fever and a runny nose", "self_care"),
        ("my 4 month old has a fever and a runny nose", "today"),
        ("my 4 week old has a fever and a runny nose", "emergency"),
        ("fever and a runny nose, I'm on chemo", "emergency"),
        ("heartburn after dinner since yesterday", "self_care"),
        ("heartburn after dinner for 6 months", "this_week"),
    ],
)
def test_urgency_depends_on_who_has_it_and_for_how_long(assessor, read, text, urgency):
    assert assessor.assess(read(text)).urgency == urgency


def test_dont_know_leaves_the_odds_of_a_finding_between_yes_and_no(assessor, read):
    def flu(answer):
        chart = read("cough and body aches")
        chart.record("fever", answer, assessor.knowledge)
        return next(c.probability for c in assessor.assess(chart).candidates if c.name == "Influenza")

    assert flu(False) < flu(None) < flu(True)


def test_one_wrong_answer_does_not_lose_the_condition(assessor, read):
    chart = read("woman, 25. It burns when I pee, my urine is cloudy and I keep rushing to the toilet")
    chart.record("frequency", False, assessor.knowledge)
    assert assessor.assess(chart).candidates[0].name.startswith("Urinary tract infection")


def test_a_vague_opening_reaches_the_condition_in_a_few_questions(assessor, read):
    chart = read("I'm a 68 year old woman and I feel dizzy")
    asked = interview(assessor, chart, {"vertigo", "positional", "recurrent"})
    assert len(asked) <= 10
    assert assessor.assess(chart).candidates[0].name == "Benign paroxysmal positional vertigo"


@pytest.mark.parametrize(
    ("opening", "danger"),
    [
        ("I'm a man of 40 and my back hurts when I move", "saddle_numb"),
        ("I'm a 30 year old woman with a throbbing headache, nausea, and light bothers me", "thunderclap"),
        ("I'm a 58 year old woman, my left calf is swollen and painful", "breathless"),
        ("I'm a man of 35, depressed for months, no interest in anything", "suicidal"),
    ],
)
def test_danger_is_ruled_out_before_stopping(assessor, read, opening, danger):
    chart = read(opening)
    assert interview(assessor, chart, {danger})[-1] == danger
    assert assessor.assess(chart).urgency is Urgency.EMERGENCY


@pytest.mark.parametrize("opening", ["my 8 month old son is vomiting", "I'm a man of 70 and my belly hurts"])
def test_questions_suit_the_patient(assessor, read, opening):
    chart = read(opening)
    asked = interview(assessor, chart, set())
    assert asked
    assert not {"missed_period", "pregnant", "vaginal_bleeding"}.intersection(asked)
    assert chart.age > 3 or not {"headache", "nausea", "alcohol"}.intersection(asked)
