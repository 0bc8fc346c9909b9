"""Free text, as people and clinicians write it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("text", "present", "absent"),
    [
        ("no chest pain, just a runny nose", "runny_nose", "chest_pain"),
        ("no fever, cough or rash", "", "fever cough rash"),
        ("No fever, cough for three days", "cough", "fever"),
        ("no fever and a bad cough", "cough", "fever"),
        ("denies chest pain, dyspnea, and palpitations", "", "chest_pain breathless palpitations"),
        ("fever: no. cough: yes", "cough", "fever"),
        ("my chest doesn't hurt but my back does", "back_pain", "chest_pain"),
        ("I can't stop coughing and it's not getting better", "cough", ""),
        ("no appetite, no energy", "appetite_loss fatigue", ""),
        ("no loss of appetite, no irregular periods", "", "appetite_loss irregular_periods"),
        ("no blood in stool or urine", "", "rectal_bleeding blood_in_urine"),
        ("afebrile, with a painless lump", "skin_lump", "fever pain"),
        ("I have never had a headache this bad", "thunderclap headache", ""),
        ("My knee hurts. It's red and swollen", "knee_pain hot_joint joint_swelling", ""),
        ("pain in my chest and back", "chest_pain back_pain", ""),
        ("short of breath when I climb stairs", "breathless worse_exertion", ""),
        ("coughing at night", "cough worse_night", ""),
        ("pregnant and bleeding", "pregnant vaginal_bleeding", ""),
        ("8/10 pain in the lower right side of my tummy", "rlq_pain abdominal_pain severe", ""),
        ("headach, nausia and diarhea", "headache nausea diarrhea", ""),
        ("sorethroat and diarrhoea", "sore_throat diarrhea", ""),
        ("temp 102.5", "fever high_fever", ""),
        ("38,2°C", "fever", "high_fever"),
        ("temperature 36.9", "", "fever"),
        ("BP 190/115", "very_high_pressure", ""),
        ("I'm 32 weeks pregnant", "pregnant late_pregnancy", ""),
    ],
)
def test_findings_are_read_with_their_negation(read, text, present, absent):
    expected = dict.fromkeys(present.split(), True) | dict.fromkeys(absent.split(), False)
    findings = read(text).findings
    assert {key: findings.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    ("text", "untold"),
    [
        ("chest pain and leg swelling", "leg_pain"),
        ("vomiting with blood in the stool", "vomit_blood"),
        ("no chest pain, no pain on urination", "pain"),
        ("I get hay fever", "fever"),
        ("the pain came back", "back_pain"),
        ("several days of cough", "severe"),
        ("I can eat", "bad_food"),
        ("I leak urine when I cough", "cough"),
        ("6 month old with a fever", "long_fever"),
        ("I had a seizure 10 years ago. Now I have a runny nose", "seizure"),
        ("my mother has diabetes and I'm always thirsty", "diabetes"),
        ("Cough for a week. Her father had a seizure.", "seizure"),
    ],
)
def test_words_that_belong_elsewhere_make_no_finding(read, text, untold):
    assert not read(text).has(untold)


@pytest.mark.parametrize(
    ("text", "age", "sex", "hours"),
    [
        ("34F, cough for 3 days", 34, "female", 72),
        ("I'm thirty four and have had a rash for a couple of weeks", 34, None, 336),
        ("my 18 month old has been tugging her ear since yesterday", 1.5, "female", 30),
        ("my son is 7 and has a fever of 39", 7, "male", None),
        ("A 61-year-old man, smoker for 35 years. Two days of fever.", 61, "male", 48),
        ("my dad is 80 but I'm the one with a headache", None, None, None),
        ("I vomit every 2 hours", None, None, None),
    ],
)
def test_age_sex_and_duration(read, text, age, sex, hours):
    chart = read(text)
    assert (chart.age, chart.sex, chart.hours) == (age and pytest.approx(age, abs=0.01), sex, hours)


@pytest.mark.parametrize(
    ("text", "person", "symptom"),
    [
        ("my husband has chest pain and I'm really anxious", "husband", "chest_pain"),
        ("my son had a cold last week and now I have a sore throat", "", "sore_throat"),
        ("Dad is confused", "dad", "confusion"),
        ("I have a family history of breast cancer and found a lump in my breast", "", "breast_lump"),
        ("I'm 36 weeks pregnant and my baby has stopped moving", "", "baby_moving_less"),
    ],
)
def test_the_patient_is_whoever_has_the_complaint(read, text, person, symptom):
    chart = read(text)
    assert chart.person == person
    assert chart.has(symptom)


def test_family_history_is_kept_apart(read):
    chart = read("Headaches for a year. Her mother had migraine.")
    assert (chart.in_family, chart.named) == (["migraine"], [])


def test_wording_that_the_lexicon_lacks_is_noted_or_asked_about(read):
    chart = read("my lungs make a whistling noise")
    assert "wheeze" in [*chart.unsure, *chart.present]


def test_denied_wording_is_not_guessed_at(read):
    assert not read("my lungs do not make a whistling noise").unsure


def test_a_later_message_corrects_an_earlier_one_and_what_followed_from_it(read):
    chart = read("I'm coughing up green phlegm", "I don't have a cough")
    assert chart.findings["cough"] is False
    assert not chart.has("coloured_phlegm")


def test_the_first_phrase_of_every_finding_finds_it(assessor, read):
    missed = [key for key in assessor.knowledge.findings if not read(assessor.reader.example(key)).has(key)]
    assert not missed


PLAIN = ["fever", "cough", "nausea", "diarrhea", "headache", "wheeze", "constipation", "palpitations"]


@given(st.dictionaries(st.sampled_from(PLAIN), st.booleans()), st.sampled_from([". ", "; ", "\n", " but "]))
def test_any_list_of_statements_is_read_back(read, answers, separator):
    text = separator.join(f"{'I have' if said else 'no'} {key}" for key, said in answers.items())
    findings = read(text).findings
    assert {key: findings[key] for key in PLAIN if key in findings} == answers


WORDS = "no not my son mother in pain chest and or , . : / 10 38 0 1e9 ² year old weeks f ° left since I"


@settings(max_examples=200)
@given(st.text(max_size=40) | st.lists(st.sampled_from(WORDS.split()), max_size=25).map(" ".join))
def test_any_text_gives_a_consistent_chart_and_an_assessment(assessor, read, text):
    chart = read(text)
    assert all(chart.has(broader) for key in chart.present for broader in assessor.knowledge.broader(key))
    assert 0 < sum(candidate.probability for candidate in assessor.assess(chart).candidates) <= 1.0001


def test_a_hint_counts_in_the_ranking_and_is_never_noted(assessor, read):
    def chance(chart):
        belief = assessor.differential.belief(chart)
        return belief.probabilities[[c.name for c in assessor.differential.conditions].index("Lyme disease")]

    hinted = read("I have a fever and a headache, and I went hiking in the woods")
    assert "tick" not in hinted.findings
    assert chance(hinted) > chance(read("I have a fever and a headache"))


def test_the_side_of_one_part_is_not_given_to_another(read):
    assert "chest_pressure" not in read("pressure in the middle of my chest going into my left arm").sides
    assert read("pain in my left knee").sides["knee_pain"] == "left"


def test_the_date_of_an_event_is_not_the_length_of_the_illness(read):
    assert read("last period about 7 weeks ago. Since this morning my belly hurts").hours == 6


def test_a_child_who_is_only_mentioned_does_not_give_the_age(read):
    assert read("I have a 2 year old and I've had a cough for 10 days").age is None
    assert read("I have a 2 year old with a cough").age == 2


@pytest.mark.parametrize(
    ("text", "sugar"),
    [
        ("Fasting sugar today 230, creatinine 1.1", "230"),
        ("fasting sugar came 168 and HbA1c 7.9", "168"),
        ("they checked my sugar and HbA1c", None),
        ("my sugar was 110, now 45", "45"),
    ],
)
def test_another_tests_number_is_not_taken_for_the_sugar(read, text, sugar):
    assert read(text).readings.get("glucose") == sugar


def test_years_after_a_person_are_their_age_and_days_are_not(read):
    assert read("My daughter 9 years is having high fever since 4 days").age == 9
    assert read("I gave my son 2 days of antibiotics and he still has a fever").age is None


def test_the_writers_own_history_is_not_their_childs(read):
    assert not read("my son has a cough at night. I have asthma myself").has("asthma_history")
