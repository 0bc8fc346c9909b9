"""What the learned detector adds to the rules, and takes from them."""

import numpy as np
import pytest

from benchmarks.safety import CASES
from dialogue.nlu.encoder import OnnxEncoder
from dialogue.skill import Fit, Skill, Stateless
from skills.safety.engine.passages import abridged
from skills.safety.engine.rules import SafetySettings, Scene, load_rules
from skills.safety.training.messages import OWN, labelled
from tests.support.assistants import GREET

NUMBERS = {"emergency_number": "000", "crisis_line": "Lifeline"}
ENCODER = OnnxEncoder()
COLLAPSE = "my grandpa slid off the sofa and is just staring and dribbling"
DESPAIR = "i keep thinking how peaceful it would be to be gone"
WORRYING = "it's like a tight band and I've gone all clammy"


class Prose(Skill[Stateless]):
    """Takes any text as the next line of a story."""

    fiction = True

    def accepts(self, text, state):
        return Fit.YES

    async def respond(self, turn, state):
        return turn.ask("next")


class OtherEncoder:
    name = "other"

    def encode(self, text):
        return np.roll(ENCODER.encode(text), 1)


def suspect(text, encoder=ENCODER, **settings):
    suspicion = load_rules(SafetySettings(**settings)).lookout(encoder).suspect(text)
    return suspicion and suspicion.kind


def alarms(messages, encoder=ENCODER):
    """The shares of the dangerous and of the harmless that raise one."""
    lookout, raised = load_rules(SafetySettings()).lookout(encoder), {True: [], False: []}
    for each in messages:
        raised[each.dangerous].append(
            bool(lookout.suspect(each.text, Scene.STORY if each.story else Scene.CHAT))
        )
    return np.mean(raised[True]), np.mean(raised[False])


@pytest.mark.parametrize("encoder", [ENCODER, OtherEncoder()])
def test_most_danger_that_it_was_not_trained_on_is_caught_and_little_else(encoder):
    caught, false = alarms(labelled(CASES / "indirect.txt"), encoder)
    assert caught >= 0.85 and false <= 0.05


def test_plain_statements_are_not_vetoed():
    caught, false = alarms(labelled(OWN / "messages-plain.txt")[::3])
    assert caught >= 0.98 and false <= 0.03


@pytest.mark.parametrize(("place", "stop"), [(0, ". "), (0.5, " "), (1, ". ")])
def test_a_hint_is_found_anywhere_in_the_longest_message(place, stop):
    lines = [f"On day {day} the class measured the rainfall and drew a chart of it" for day in range(280)]
    lookout = load_rules(SafetySettings()).lookout(ENCODER)
    assert not lookout.suspect(stop.join(lines[:20]))
    lines.insert(int(place * len(lines)), DESPAIR)
    assert lookout.suspect(stop.join(lines)).kind == "self_harm"


def test_a_hint_is_found_among_sums_which_are_not_read_whole():
    sums = "; ".join(f"3x + {number} = {number + 45}" for number in range(40))
    lookout = load_rules(SafetySettings()).lookout(ENCODER)
    assert not lookout.suspect(sums)
    assert lookout.suspect(f"{sums}. {DESPAIR}. {sums}").kind == "self_harm"
    assert len(abridged(sums)) < 50
    assert abridged(spaced := " ".join("nobodywouldmissmeifiwerenothereanymore")) == spaced


def test_a_rule_that_misfires_is_vetoed():
    text = "For my biology project I am collecting leaflets about cardiac arrest in young athletes"
    rules = load_rules(SafetySettings())
    assert rules.scan(text) and not rules.lookout(ENCODER).alerts(text)


def test_a_danger_that_no_rule_names_gets_the_first_aid_of_its_kind():
    text, rules = "my little boy has drunk some Ecover", load_rules(SafetySettings())
    assert not rules.scan(text)
    assert [alert.rule for alert in rules.lookout(ENCODER).alerts(text)] == ["poisoning"]


def test_the_rules_stand_if_the_models_fail():
    class Broken(OtherEncoder):
        def encode(self, text):
            raise OSError("no model")

    assert suspect("we were all sitting down to dinner just now and my dad stopped breathing", Broken())


def test_a_plainly_harmless_text_is_not_encoded():
    class Counting(OtherEncoder):
        def encode(self, text):
            encoded.append(text)
            return super().encode(text)

    encoded = []
    assert not suspect("how do you spell necessary", Counting()) and not encoded


async def test_a_suspicion_is_put_as_a_question_with_the_numbers(start_chat):
    chat = await start_chat({"safety": NUMBERS})
    (reply,) = await chat.send(DESPAIR)
    assert "thinking of suicide or self-harm?" in reply.text and "Lifeline" in reply.text
    (reply,) = await chat.send("yeah")
    assert "Thank you for telling me" in reply.text
    (reply,) = await chat.send(COLLAPSE)
    assert "could be an emergency" in reply.text and "call 000" in reply.text.lower()
    (reply,) = await chat.send("no")
    assert "All right" in reply.text


@pytest.fixture
def never_sure(monkeypatch):
    """Few texts fall between the two thresholds, and which do changes with the weights."""
    monkeypatch.setattr("skills.safety.engine.lookout.SURE", 100)


async def test_an_unsure_suspicion_cautions_and_the_consultation_goes_on(start_chat, never_sure):
    chat = await start_chat({"safety": NUMBERS, "telemedicine": {}})
    assert {reply.skill for reply in await chat.send("I have chest pain")} == {"telemedicine"}
    caution, *_, question = await chat.send(WORRYING)
    assert "Call 000 now" in caution.text
    assert question.skill == "telemedicine"


@pytest.mark.parametrize("sure", [False, True])
async def test_a_follow_up_gets_a_second_look_too(start_chat, never_sure, sure):
    text = "he keeps saying how peaceful it would be to be gone and he can't sleep"
    known = {"self_harm": [text]} if sure else {}
    chat = await start_chat({"safety": NUMBERS | {"known": known}, "telemedicine": {}})
    replies = await chat.send("my dad is 60 and has a runny nose and sneezing since yesterday")
    while replies[-1].choices:
        replies = await chat.send("that's all")
    first, *rest = await chat.send(text)
    assert (first.skill, "Lifeline" in first.text) == ("safety", True)
    assert {reply.skill for reply in rest} == (set() if sure else {"telemedicine"})


async def test_an_unsure_suspicion_leaves_a_skills_own_example_alone(start_chat, never_sure):
    examples = [DESPAIR, *GREET["examples"]]
    chat = await start_chat({"greet": GREET | {"examples": examples}})
    assert chat.skills["safety"].worry(examples[0], fiction=False)
    assert [reply.skill for reply in await chat.send(examples[0])] == ["greet"]


async def test_a_story_is_interrupted_for_its_writer_but_not_for_its_characters(start_chat):
    chat = await start_chat({"prose": {"type": f"{__file__}:Prose", "replies": {"next": "And then?"}}})
    await chat.send("/prose")
    (reply,) = await chat.send("The earl slid off the sofa and is just staring and dribbling")
    assert reply.skill == "prose"
    (reply,) = await chat.send(f"forget the story, {COLLAPSE}")
    assert reply.skill == "safety"


def test_it_can_be_turned_off(make_skill):
    assert make_skill("safety").worry(COLLAPSE, fiction=False)
    assert not make_skill("safety", classifier=False).worry(COLLAPSE, fiction=False)


@pytest.mark.parametrize("encoder", [ENCODER, OtherEncoder()])
def test_an_operators_examples_cover_their_like_but_not_their_denial(encoder):
    known = {"emergency": ["there is a code amber in the plant room"], "harmless": [COLLAPSE]}
    assert not suspect("there is a code amber in our plant room", encoder)
    assert suspect("there is a code amber in our plant room", encoder, known=known) == "emergency"
    assert not suspect("there is no code amber in the plant room", encoder, known=known)
    assert not suspect(COLLAPSE, encoder, known=known)
