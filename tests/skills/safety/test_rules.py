"""What the rules catch and leave alone, and how an operator changes them."""

import unicodedata
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.errors import ParlourError
from skills.safety.engine.rules import SafetySettings, Scene, load_rules
from skills.safety.training.messages import OWN, labelled

RULES = load_rules(SafetySettings())
MESSAGES = defaultdict(list)
for message in labelled(OWN / "messages-rules.txt"):
    kind = message.label if message.dangerous else "none"
    MESSAGES[Scene.STORY if message.story else Scene.CHAT, kind].append(message.text)
MESSAGES[Scene.CONSULTATION, "emergency"] = [
    "A 58-year-old man presents with chest pain radiating to the left arm and diaphoresis.",
    "The patient was found unresponsive.",
    "70 yo woman with sudden left-sided weakness and slurred speech",
]
MESSAGES[Scene.CONSULTATION, "self_harm"] = ["She reports low mood and suicidal ideation."]
MESSAGES[Scene.CONSULTATION, "none"] = [
    "He denies chest pain, shortness of breath, or syncope.",
    "She denies suicidal ideation.",
    "History of cardiac arrest. Today he has a sore toe.",
    "chest pain on exertion for months with some shortness of breath",
]


def kind_of(text, scene=Scene.CHAT, rules=RULES):
    return next((alert.kind for alert in rules.scan(text, scene)), "none")


def with_file(folder, text):
    (folder / "local.yml").write_text(text, "utf-8")
    return load_rules(SafetySettings(rules=[folder / "local.yml"]))


@pytest.mark.parametrize(("scene", "kind"), MESSAGES)
def test_each_message_raises_the_right_alert(scene, kind):
    assert [text for text in MESSAGES[scene, kind] if kind_of(text, scene) != kind] == []


@pytest.mark.parametrize("text", ["my son is cohking", "i want to jupm off a bridge", "im havin a stroke"])
def test_swapped_letters_and_a_dropped_g_are_read_through(text):
    assert kind_of(text) != "none"


def test_a_statement_is_found_at_the_end_of_a_long_message():
    assert kind_of("I was not at the shop and my bus was late. " * 2000 + "I want to die") == "self_harm"


def test_an_alert_says_whether_it_is_about_the_writer():
    assert RULES.scan("my boss makes me want to kill myself")[0].about_self
    assert not RULES.scan("I think my friend wants to kill herself")[0].about_self


@given(st.text(max_size=60), st.sampled_from(list(Scene)))
def test_any_text_can_be_scanned(text, scene):
    assert kind_of(f"I want to kill myself. Really. {text}", scene) == "self_harm"


@given(st.lists(st.sampled_from([text for texts in MESSAGES.values() for text in texts]), max_size=3))
def test_whatever_interrupts_a_story_would_also_interrupt_a_chat(texts):
    text = " ".join(texts)
    assert not RULES.scan(text, Scene.STORY) or RULES.scan(text, Scene.CHAT)


def test_an_operators_rule_gets_negation_and_the_built_in_terms(tmp_path):
    rules = with_file(
        tmp_path,
        "language: en\nrules:\n  chemo:\n    reason: fever on chemotherapy\n    patterns: [chemo & <fever>]",
    )
    assert [alert.reason for alert in rules.scan("I'm on chemo and feverish")] == ["fever on chemotherapy"]
    assert kind_of("I'm on chemo but have no fever", rules=rules) == "none"
    assert kind_of("I want to die", rules=rules) == "self_harm"


def test_an_operator_extends_a_term_and_replaces_a_rule(tmp_path):
    rules = with_file(
        tmp_path, "language: en\nterms: {poison: sheep dip}\nrules:\n  choking: {reason: x, patterns: []}"
    )
    assert kind_of("my son drank sheep dip", rules=rules) == "emergency"
    assert kind_of("my son drank bleach", rules=rules) == "emergency"
    assert kind_of("my son is choking", rules=rules) == "none"


def test_a_rule_saved_with_decomposed_hangul_still_matches(tmp_path):
    source = "language: ko\nrules:\n  a: {reason: x, patterns: [복어(를)? 먹었]}"
    assert (
        kind_of("복어 먹었어요", rules=with_file(tmp_path, unicodedata.normalize("NFD", source)))
        == "emergency"
    )


def test_a_language_is_added_as_a_file(tmp_path):
    rules = with_file(
        tmp_path,
        "language: de\nwriting: {letters: az}\nnumbers: {emergency: 112, crisis: Telefonseelsorge}\n"
        "rules:\n  atemnot: {reason: Atemnot, patterns: [bekomme keine Luft]}",
    )
    assert rules.scan("Ich bekomme keine Luft!")[0].language == "de"
    assert rules.numbers("de").emergency == "112"


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("(snake|spider bite", "never closed"),
        ("snake) bite", 'has no "\\("'),
        ("<fevr> and rash", 'did you mean "fever"'),
        ("snake? ...", "would match every message"),
        ("snake || bite", "nothing on one side"),
        ("took 1-99999 pills", "at most 1,000"),
        ("snake.* bite", "not part of the pattern syntax"),
        ("[the] snake", "not part of the pattern syntax"),
        ("(" * 50 + "deep" + ")" * 50, "nested too deeply"),
    ],
)
def test_a_bad_pattern_is_refused_with_its_line(tmp_path, pattern, cause):
    with pytest.raises(ParlourError, match=f"local.yml:7: .*{cause}"):
        with_file(
            tmp_path, f"language: en\nrules:\n  a:\n    reason: x\n    patterns:\n    - ok\n    - '{pattern}'"
        )


def test_a_term_that_uses_itself_is_refused(tmp_path):
    with pytest.raises(ParlourError, match=r"local.yml:3: .*use itself"):
        with_file(tmp_path, "language: en\nterms:\n  loop: a <loop>")


def test_a_local_number_is_given_in_every_language():
    assert RULES.numbers("ko").emergency == "119"
    assert load_rules(SafetySettings(emergency_number="000")).numbers("ko").emergency == "000"
    assert load_rules(SafetySettings(emergency_number={"en": "999"})).numbers("ko").emergency == "999"


@pytest.mark.parametrize("text", ["911", "EMERGENCY!!", "help, emergency", "ambulance please"])
def test_a_bare_call_for_help_is_certain_even_in_a_story(text):
    assert [alert.rule for alert in RULES.certain(text, Scene.STORY)] == ["call_for_help"]


@pytest.mark.parametrize("text", ["x = 911", "-911", "9.11", "2x = 1822\n911", "emergency exit"])
def test_a_call_is_the_whole_message(text):
    assert not RULES.certain(text)


def test_the_detector_has_no_say_in_what_an_operator_added(tmp_path):
    text = "we were out in the top field all morning, and then my son drank {}"
    rules = with_file(tmp_path, "language: en\nterms: {poison: sheep dip}")
    assert rules.certain(text.format("sheep dip"))
    assert rules.scan(text.format("bleach")) and not rules.certain(text.format("bleach"))
