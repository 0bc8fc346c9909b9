"""Nothing is noted that wasn't said, and the dangers of public guidance get the care that they need."""

import pytest

from dialogue.messages import Awaits
from skills.telemedicine.engine.schema import Urgency
from skills.telemedicine.job import Complaint

ANSWERS = {"How old": "40", "What sex": "female", "How long": "two days"}
NEEDS_CARE = {
    "I'm on chemotherapy and I've been shivering since this morning": "emergency",
    "my 5 year old's vomit is green": "emergency",
    "I hit my head this morning and now I'm unsteady on my feet": "emergency",
    "I have sciatica and both my legs are numb": "emergency",
    "I have a sore throat and I take carbimazole": "today",
    "I started lamotrigine two weeks ago and I have a new rash": "today",
    "my baby has had no wet nappy for 14 hours": "emergency",
    "my son swallowed some disinfectant": "emergency",
    "I have a cough and my saturation is 92 percent": "emergency",
    "my asthma is worse and I need my inhaler every 2 hours": "today",
    "I have heart failure and my ankles are more swollen this week": "today",
    "a dog bit me in Thailand yesterday": "today",
}
NO_EMERGENCY = [
    "my toddler has a temperature of 39.5",
    "I feel drowsy after lunch and I have a headache",
    "my toothache is agony",
    "I have a heavy period",
]


@pytest.mark.parametrize(
    ("text", "true", "untrue"),
    [
        ("I have a sore throat. I'm allergic to penicillin", "drug_allergy", "antibiotics"),
        ("I have a cough, will I need antibiotics?", "cough", "antibiotics"),
        ("I am facing this problem of headache since a week", "headache", "central_blur"),
        ("my knee hurts, when will I get back to normal", "knee_pain", "back_pain resolved"),
        ("my son has a cough but his growth is normal", "cough", "skin_lump"),
        ("it burned when I pee", "dysuria", "burn"),
        (
            "My period is late. I thought I was pregnant but two tests came out negative",
            "missed_period",
            "pregnant",
        ),
        ("I wheeze when I run. Is this asthma?", "wheeze", "asthma_history"),
        ("my back hurts, no pain or burning when I pee", "back_pain", "dysuria burning_pain"),
        ("I have a cough. I don't drink or smoke", "cough", "smoker alcohol poor_feeding"),
        ("the tablets fixed the fever but not the headache", "headache", "fever"),
        ("I had a sore throat, cured now. I have a rash", "rash", "sore_throat"),
        ("I feel dizzy, with a heart rate of 90", "dizziness", "slow_pulse"),
        ("I have a cough and the phlegm is red", "cough_blood", "red_skin"),
        ("saturation of 92 percent", "low_oxygen", ""),
        ("my blood pressure is usually 160/100, today 85/60", "low_pressure", "hypertension"),
        ("my knee hurts and my TSH is 45", "knee_pain", ""),
    ],
)
def test_only_what_is_true_of_the_patient_is_noted(read, text, true, untrue):
    chart = read(text)
    assert set(chart.present) >= set(true.split())
    assert not set(chart.present) & set(untrue.split())
    assert chart.age is None


async def with_no_to_everything(chat, opening):
    replies = await chat.send(f"/telemedicine {opening}")
    if all(reply.skill == "safety" for reply in replies):
        return Urgency.EMERGENCY, replies[0].text, []
    asked = []
    while replies[-1].awaits is Awaits.ANSWER:
        asked.append(replies[-1].text)
        assert len(asked) < 25
        replies = await chat.send(ANSWERS.get(" ".join(asked[-1].split()[:2]), "no"))
    text = "\n".join(reply.text for reply in replies if reply.skill == "telemedicine")
    signs = ("looked after at home", "ordinary appointment", "within 24 hours", "could be an emergency")
    return (
        max(
            (level for level, sign in zip(Urgency, signs, strict=True) if sign in text), key=lambda u: u.rank
        ),
        text,
        asked,
    )


async def test_a_danger_gets_care_in_the_job_and_no_less_in_chat(start_chat):
    chat = await start_chat({"telemedicine": {}})
    for number, (opening, least) in enumerate(NEEDS_CARE.items()):
        in_job = chat.skills["telemedicine"].run(Complaint(text=opening)).urgency
        in_chat, _, asked = await with_no_to_everything(chat.other(f"patient-{number}"), opening)
        assert min(in_job.rank, in_chat.rank) >= Urgency(least).rank, opening
        assert in_chat.rank >= in_job.rank or asked, opening


async def test_an_everyday_complaint_in_strong_words_is_no_emergency(start_chat):
    chat = await start_chat({"telemedicine": {}})
    for number, opening in enumerate(NO_EMERGENCY):
        urgency, text, _ = await with_no_to_everything(chat.other(f"patient-{number}"), opening)
        assert urgency is not Urgency.EMERGENCY, opening
        assert "seizure," not in text and "press hard" not in text


@pytest.mark.parametrize(
    ("opening", "sign"), [(NO_EMERGENCY[1], "hard_to_wake"), (NO_EMERGENCY[3], "flooding")]
)
def test_the_question_that_settles_a_danger_comes_first(assessor, read, opening, sign):
    chart = read(opening)
    assert assessor.next_question(chart, 0, []).finding == sign
    chart.record(sign, True, assessor.knowledge)
    assert assessor.next_question(chart, 1, []) is None
    assert assessor.assess(chart).urgency is Urgency.EMERGENCY


def test_a_single_yes_gives_no_certainty(assessor, read):
    chart = read("I'm a woman of 30 and I have a rash")
    for sign in "herald_patch", "bullseye", "honey_crust":
        told = chart.model_copy(deep=True)
        told.record(sign, True, assessor.knowledge)
        assert assessor.assess(told).candidates[0].probability < 0.8


def test_every_red_flag_has_a_source_and_every_condition_a_description(assessor):
    assert all(flag.source for flag in assessor.knowledge.red_flags)
    assert all(c.about and c.catching is not None for c in assessor.knowledge.conditions.values())


def test_words_in_passing_change_nothing(read):
    assert not read("my son has a fever", "since yesterday evening. I just took his temp, its 38.9").has(
        "poison"
    )
    assert read("I'm 40 and have a mouth ulcer", "It is only three days old").age == 40
    assert not read("I have a cough", "Years ago I had hives and lip swelling from penicillin").has(
        "throat_swelling"
    )
    assert read("my thighs are sore after my first leg day in a year, two days ago").hours == 48


async def test_leaving_for_hospital_starts_no_new_check(start_chat):
    chat = await start_chat({"telemedicine": {}})
    await chat.send("my daughter has a fever")
    await chat.send("5 weeks")
    await chat.send("ok my flatmate's driving us to A&E now")
    assert chat.state("telemedicine").now.chart.has("fever")
