"""Proofreading corrects what it is sure of, and harms nothing else."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skills.spelling.engine.findings import Reason
from skills.spelling.engine.spelling_rules import broken_rules
from skills.spelling.engine.tokens import sentences


@pytest.mark.parametrize(
    ("text", "corrected"),
    [
        ("We  recieved it,\r\n\t(finaly)!", "We  received it,\r\n\t(finally)!"),
        ("Becuase it rained", "Because it rained"),
        ("KLEBSIELLA PNEMONIAE ISOLATED", "KLEBSIELLA PNEUMONIAE ISOLATED"),
        ("my freind’s dog", "my friend’s dog"),
        ("a well-knwon villian", "a well-known villain"),
        ("I dont know", "I don't know"),
        ("See you on Wendesday", "See you on Wednesday"),
        ("I live inthe city and read alot", "I live in the city and read a lot"),
        ("go to the hos pital", "go to the hospital"),
        ("it was be cause of you", "it was because of you"),
        ("Their is a problem with there car", "There is a problem with their car"),
        ("I could of gone, but its a long way", "I could have gone, but it's a long way"),
        ("history of hypertention", "history of hypertension"),
        ("grew E. colli and staph aureas", "grew E. coli and staph aureus"),
        ("😀 teh end", "😀 the end"),
        ("The childrens' coats are here", "The children's coats are here"),
        ("i went to the the shop", "I went to the shop"),
        ("we left. it was late, and i’m tired.", "We left. It was late, and I’m tired."),
        ("Bring a apple in a hour to an university", "Bring an apple in an hour to a university"),
        ("He go to school every day.", "He goes to school every day."),
        ("These is the books I wanted.", "These are the books I wanted."),
        ("She have two brother.", "She has two brothers."),
        ("He didn't went, and I have ate it.", "He didn't go, and I have eaten it."),
        ("The childs buyed sheeps.", "The children bought sheep."),
        ("It is the childs toy, and hes sure of it", "It is the child's toy, and he's sure of it"),
        ("Its raining. Your welcome.", "It's raining. You're welcome."),
        ("The children was happy.", "The children were happy."),
        ("PLEASE RECIEVE TEH PARCEL", "PLEASE RECEIVE THE PARCEL"),
        ("It was DEFINATELY wrong", "It was DEFINITELY wrong"),
        ("strcture of the oesophagus", "stricture of the oesophagus"),
        ("the strcture of the essay", "the structure of the essay"),
        ("어제 학교에 갓다. 그러면 안되요", "어제 학교에 갔다. 그러면 안 돼요"),
        ("정말 제미있는 영화, I beleive", "정말 재미있는 영화, I believe"),
        ("문을 잠궜는데 시간이 모자랐다", "문을 잠갔는데 시간이 모자랐다"),
        ("성장율과 감소률", "성장률과 감소율"),
        ("담배를 피고 꽃이 피고", "담배를 피우고 꽃이 피고"),
    ],
)
def test_a_mistake_is_corrected_and_all_else_kept(checker, text, corrected):
    assert checker.proofread(text).corrected == corrected


@pytest.mark.parametrize(
    "text",
    [
        "Give 0.5mg/kg q6h, lot XK-teh-42",
        "Priya met Dr. Teh and Anika Kowalczyk at 12 Akacia Road",
        "Minji went home",
        "write to teh@example.org or see https://example.org/recieve?teh=1",
        "call recieveData() or `teh thing` with --verbos on teh.txt",
        "```\nteh recieve\n```",
        "reslt = recieve + 1",
        "Dear {frist name}, <span clas='a'>hello</span>",
        "the anaesthetist organised a haemoglobin test at the theatre",
        "pt c/o sob, hx of htn",
        "The handspike lay by the curricle, seamanly stowed",
        "I was goin' to the ’ouse",
        "He put its lid there, and their things too.",
        "Je ne sais pas pourquoi elle est partie",
        "Lorem ipsum dolor sit amet, consectetur adipiscing elit",
        "a naïve cafe\u0301 with a soft hy\xadphen",
        "Привет, как дела? 你好 مرحبا",
        "김민쥐 씨가 검사 결과를 확인했습니다",
        "계획의 일부로 비율을 정했고, 색이 바래요",
        "He had had enough, and knew that that was very very good.",
        "Take the sum for i in range, where i is the index, as in part (i).",
        "Vitamin A is good for eyes, skin etc. and so on, e.g. in a herb or an MRI.",
        "If it were so, does he go? He and I are sure that the sheep graze.",
        '"He don\'t care," said the porter, "and they was late."',
        "HX OF COPD AND HTN, NKDA. CXR AND ECG DONE BY NHS STAFF",
        "so x^2 + xy = 1, $yz - teh$ and \\[ ab - teh \\]",
        "He dots his i's, and the room was dimly lighted.",
        "ab" * 5000,
        "가" * 10_000,
        "lone \ud800 surrogate",
        "",
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_correct_text_is_left_alone(checker, text):
    assert checker.proofread(text).corrected == text


@pytest.mark.parametrize(("typo", "drug"), [("metforman", "metformin"), ("amoxicilin", "amoxicillin")])
def test_a_drug_name_is_suggested_but_never_applied(checker, typo, drug):
    proof = checker.proofread(f"continue {typo} daily")
    assert proof.corrected == f"continue {typo} daily"
    assert [(f.suggestions[0], f.reason) for f in proof.findings] == [(drug, Reason.DRUG)]


def test_an_unknown_word_before_a_dose_is_taken_for_a_drug(checker):
    assert checker.proofread("it was a diferent day").corrected == "it was a different day"
    assert checker.proofread("add diferent 20 mg").corrected == "add diferent 20 mg"


def test_a_typo_between_hyper_and_hypo_is_not_guessed(checker):
    proof = checker.proofread("treated for hypkalemia")
    assert proof.corrected == "treated for hypkalemia"
    assert {"hypokalemia", "hyperkalemia"} <= set(proof.findings[0].suggestions)


def test_neighbours_decide_between_corrections(checker):
    assert checker.proofread("a cup of hot coffe").findings[0].suggestions[0] == "coffee"
    assert checker.proofread("I would lik to go").findings[0].suggestions[0] == "like"
    assert checker.proofread("click on the lik below").findings[0].suggestions[0] == "link"


def doubts(checker, text, accepted=()):
    return {f.word: f.suggestions[0] for f in checker.proofread(text, accepted).findings if not f.applied}


def test_a_right_word_in_the_wrong_place_is_reported_but_not_changed(checker):
    assert doubts(checker, "After scool we wet to the park") == {"wet": "went"}
    assert "wet" not in doubts(checker, "After scool we wet to the park", accepted={"wet"})
    assert doubts(checker, "After scool the grass was wet") == {}


def test_each_slip_has_its_reason(checker):
    findings = checker.proofread("they was here. He buyed a apple and and i dont care.").findings
    assert [finding.reason for finding in findings] == [
        *(Reason.CAPITAL, Reason.AGREEMENT, Reason.INFLECTION, Reason.ARTICLE),
        *(Reason.DOUBLED, Reason.PRONOUN, Reason.APOSTROPHE),
    ]


def test_a_word_with_nothing_near_it_gets_no_far_fetched_suggestion(checker):
    proof = checker.proofread("I think that having selfconfdence is more important.")
    assert (proof.findings, proof.unknown) == ([], ["selfconfdence"])


@pytest.mark.parametrize(
    ("typo", "word", "rule"),
    [
        ("beleive", "believe", "i_before_e"),
        ("wierd", "weird", "i_before_e_exception"),
        ("mispell", "misspell", "prefix"),
        ("begining", "beginning", "doubling"),
        ("happyness", "happiness", "y_to_i"),
        ("writeing", "writing", "dropped_e"),
        ("finaly", "finally", "ending"),
        ("beautifull", "beautiful", "ful"),
        ("nife", "knife", "silent"),
        ("seperate", "separate", "vowel"),
        ("embarass", "embarrass", "double"),
        ("alot", "a lot", "two_words"),
        ("buyed", "bought", "irregular"),
    ],
)
def test_the_rule_that_a_typo_breaks_is_named(checker, typo, word, rule):
    assert [broken.name for broken in broken_rules(checker.speller, typo, word)] == [rule]


def test_a_popular_misspelling_does_not_pass_for_a_rare_word(checker):
    findings = checker.proofread("truly embarrassing, noticable rythm").findings
    assert [f.suggestions[0] for f in findings] == ["noticeable", "rhythm"]
    assert {f.reason for f in findings} == {Reason.SPELLING}


def test_a_writer_who_makes_typos_is_doubted_sooner(checker):
    careful = "We walked along the river for the whole afternoon and talked about our plans. " * 5
    assert doubts(checker, careful + "I saw a hose in the field.") == {}
    assert doubts(checker, "We walkd to the rivver yesterdy. I saw a hose in the field.").keys() == {"hose"}


@pytest.mark.parametrize(
    ("typo", "word"), [("fizzishun", "physician"), ("neumonia", "pneumonia"), ("onomatopea", "onomatopoeia")]
)
def test_a_word_spelled_by_ear_is_found(checker, typo, word):
    assert checker.speller.look_up(typo).suggestions[0].word == word


def test_the_shared_cases(checker, shared_cases):
    cases = list(map(json.loads, (shared_cases / "spelling.jsonl").read_text("utf-8").splitlines()))
    assert [checker.proofread(case["text"]).corrected for case in cases] == [c["corrected"] for c in cases]


def test_under_one_word_in_a_thousand_changes_in_a_novel(checker, shared_data):
    text = (shared_data / "novels/mystery.txt").read_text("utf-8")
    assert sum(finding.applied for finding in checker.proofread(text).findings) < len(text.split()) / 1000


PIECES = [
    "teh",
    "their",
    "is",
    "be",
    "cause",
    *["i", "a", "an", "the", "he", "go", "childs", " the the ", '"'],
    "İ",
    "ß",
    "Dr",
    "E",
    "coli",
    "5mg",
    "햇",
    "x",
    *" \n.,'’-`{(/",
    "  ",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join))
def test_findings_point_at_their_words_and_never_overlap(checker, text):
    position = 0
    for finding in checker.proofread(text).findings:
        assert finding.start >= position and text[finding.start : finding.end] == finding.word
        assert finding.suggestions[0] != finding.word
        position = finding.end


@given(st.text())
def test_tokens_and_gaps_make_up_the_text(text):
    parts = list(sentences(text))
    rebuilt = "".join(token.gap + token.text for part in parts for token in part.tokens)
    assert not parts or rebuilt + parts[-1].tail == text
