"""How a message becomes commands, for a skill author's own commands and for the shared ones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.commands import Command
from dialogue.errors import ParlourError
from dialogue.phrasing import Example, Form
from tests.support.assistants import GREET, PLUG_INS, TALLY

BASKET = {
    "type": f"{PLUG_INS}:Basket",
    "names": ["shopping"],
    "replies": {"holds": "Basket: {items}", "because": "You put them there."},
    "commands": {
        "add_item": {
            "title": "Add it to the basket",
            "forms": ["buy {count} {item}", "buy {item}"],
            "examples": ["put apples in my basket", "add some bread to the basket", "I want to buy milk"],
        },
        "empty_basket": {
            "title": "Empty the basket",
            "examples": ["empty the basket", "take everything out", "clear out all of my groceries"],
        },
    },
}


@pytest.fixture
async def chat(start_chat):
    return await start_chat({"basket": BASKET, "greet": GREET, "tally": TALLY})


def texts(replies):
    return [reply.text for reply in replies]


async def test_an_authors_command_needs_only_a_few_examples(chat):
    await chat.send("please put some pears in the basket")
    assert chat.commands == ["add_item"]
    assert texts(await chat.send("could you empty my basket")) == ["Basket: "]
    assert chat.commands == ["empty_basket"]


async def test_a_form_fills_typed_slots(chat):
    assert texts(await chat.send("Buy 2 ripe figs")) == ["Basket: ripe figs, ripe figs"]


async def test_a_command_is_closed_until_its_skill_expects_it(chat):
    await chat.send("take everything out")
    assert chat.state("basket") is None


async def test_a_shared_command_goes_to_the_skill_that_expects_it(chat):
    await chat.send("buy figs")
    assert texts(await chat.send("how come those are in there?"))[0] == "You put them there."


@pytest.mark.parametrize("wording", ["say that again", "sorry I missed that, could you repeat it"])
async def test_the_last_reply_is_repeated(chat, wording):
    await chat.send("/greet")
    await chat.send("Minji")
    assert texts(await chat.send(wording)) == ["Hello, Minji!"]


@pytest.mark.parametrize("wording", ["never mind", "ugh forget it, I don't want to do this any more"])
async def test_never_mind_is_not_taken_as_an_answer(chat, wording):
    await chat.send("/greet")
    assert texts(await chat.send(wording)) == ["Cancelled."]
    assert not chat.stack.frames


async def test_undo_in_words_is_the_skills_back(chat):
    await chat.send("/tally 5")
    await chat.send("6")
    assert texts(await chat.send("oops, take that last one back")) == ["Total: 5"]


async def test_going_back_brings_an_earlier_question_to_the_top(chat):
    await chat.send("buy figs")
    await chat.send("/tally 5")
    assert texts(await chat.send("can we go back to the shopping"))[-1] == "Basket: figs"
    assert chat.stack.top.skill == "basket"


async def test_a_request_for_a_person_is_not_taken_as_an_answer(chat):
    await chat.send("/greet")
    await chat.send("can I just speak to an actual human being")
    assert chat.commands == ["person"] and chat.stack.waiting("greet")


async def test_a_correction_that_no_skill_expects_is_read_as_a_new_message(chat):
    await chat.send("/tally 5")
    assert texts(await chat.send("no, I meant 7")) == ["Total: 12"]


async def test_a_question_back_changes_nothing_and_can_be_declined(start_chat):
    twin = {**TALLY, "examples": ["7 apples", "keep a tally"]}
    chat = await start_chat({"first": twin, "second": twin})
    [question] = await chat.send("7 apples")
    assert chat.commands == [] and question.choices[-1].title == "Something else"
    assert (await chat.send("yes"))[0].text == question.text
    assert "in other words" in (await chat.send("neither"))[0].text
    assert chat.state("first") is chat.state("second") is None


async def test_an_operators_example_of_a_built_in_command_needs_no_training(start_chat):
    chat = await start_chat({"math": {"commands": {"start_quiz": {"examples": ["spin the wheel of doom"]}}}})
    await chat.send("go on, spin that wheel of doom")
    assert chat.commands == ["start_quiz"]


@pytest.mark.parametrize(
    ("commands", "fault"),
    [
        ({"add_iten": {}}, 'there is no command "add_iten"; did you mean "add_item"'),
        ({"add_item": {"forms": ["get {thing}"]}}, "may use each of these once: text, item, count"),
    ],
)
def test_a_wrong_command_or_slot_is_named(make_skill, commands, fault):
    with pytest.raises(ParlourError, match=fault):
        make_skill("basket", **BASKET | {"commands": commands})


class Swap(Command):
    old: str = ""
    new: str = ""


WORDS = st.text("abc 가(){}.\\", min_size=1).map(str.strip).filter(bool)


@given(WORDS, WORDS)
def test_a_form_gives_back_the_words_of_its_slots(old, new):
    command = Form("swap {old} for: {new}", Swap).read(f"SWAP  {old} for:{new}")
    assert (command.old, command.new) == (old, new)


@given(WORDS, WORDS, WORDS)
def test_an_examples_marks_point_at_their_words(before, old, new):
    text, slots = Example.of(f"{before} [{old}](old) [x](other) [{new}](new)", Swap.model_fields)
    assert text == f"{before} {old} [x](other) {new}"
    assert {slot: text[start:end] for slot, (start, end) in slots.items()} == {"old": old, "new": new}
