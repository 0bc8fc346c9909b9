"""The events that are found in an instruction, and the voice that they are told in."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skills.novel.engine.plan import read_brief
from skills.novel.engine.prose import sentences
from skills.novel.engine.voice import Voice, voice_of


def plan(reader, text, **voice):
    return " | ".join(beat.text for beat in read_brief(text, reader, Voice(**voice), "{who} arrives.").beats)


@pytest.mark.parametrize(
    ("written", "events"),
    [
        ("Mara steals the key", "Mara stole the key."),
        ("Tom is bitten by the wolf.", "The wolf bit Tom."),
        ("She was not invited by him", "He did not invite her."),
        ("The queen banishes Corin from the city", "The queen banished Corin from the city."),
        ("now have Mara open the door", "Mara opened the door."),
        ("what if the dragon attacks the village?", "The dragon attacked the village."),
        ("Elena doesn't want to leave", "Elena didn't want to leave."),
        ("Helen lies to the lawyer", "Helen lied to the lawyer."),
        ("Will opens the gate", "Will opened the gate."),
        ('Ben shouts "it is over"', 'Ben shouted "it is over".'),
        ("Dolores comes in soaked and hands me a gun", "Dolores came in soaked and handed me a gun."),
        ("Alaric wakes Noor", "Alaric woke Noor."),
        ("they find the boat gone", "They found the boat gone."),
        ("add a dragon", "A dragon arrived."),
        ("I want Stellan to propose to Ivy", "Stellan proposed to Ivy."),
        ("150 words on Joss walking home", "Joss walked home."),
        (
            "Write a tense conversation in which Pascoe tries to stop Nessa from boarding, about 300 words",
            "Pascoe tried to stop Nessa from boarding.",
        ),
        (
            "Write the argument. She accuses him, he denies it, and she leaves. Mostly dialogue please.",
            "She accused him. | He denied it. | She left.",
        ),
        ("I want to see Greta catch the poacher", "Greta caught the poacher."),
        ("Can I get 120 words of Imani teaching the priest?", "Imani taught the priest."),
        ("Beats: 1) Lou finds the keys 2) Benny drops them", "Lou found the keys. | Benny dropped them."),
        ("she lets him in. keep it to 100 words", "She let him in."),
        (
            "That's much better, thank you! Now give it a happy ending where she falls asleep.",
            "She fell asleep.",
        ),
        ("i have to write a story for school about a dragon", ""),
        ("That's a bit gloomy, she's only five. The hedgehog should be called Pickle", ""),
        ("Love it, now Tom opens the door please", "Tom opened the door."),
        ("You keep forgetting the dog. Ben feeds it.", "Ben fed it."),
        ("can u write 120 words where Tamsin beats Rhys", "Tamsin beat Rhys."),
        ("In a folktale voice, have Abena trick the spirit. 180 words.", "Abena tricked the spirit."),
        ("I lie that I never met her", "I lied that I never met her."),
        ("Can we do a different one?", ""),
        ("hi, I want to write a novel about a girl who runs away to sea", ""),
        ("describe the castle", ""),
        ("download the whole story", ""),
        ("undo the last passage", ""),
        ("This scene should be sad", ""),
    ],
)
def test_the_plan_is_the_events_and_never_the_request(reader, written, events):
    assert plan(reader, written) == events


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a fight, about 300 words", 300),
        ("200-300 words of it", 250),
        ("write two hundred words", 200),
        ("a 1,500-word chapter", 1500),
        ("She counts 300 coins", None),
        ("He says 3 words", None),
    ],
)
def test_the_length_is_read(reader, text, words):
    assert read_brief(text, reader, Voice()).words == words


def test_events_are_told_in_the_storys_voice(reader):
    text = "Nessa opened the door. Tom hits Nessa. The guards were asleep."
    told = plan(reader, text, tense="present", person="first", narrator="Nessa")
    assert told == "I open the door. | Tom hits me. | The guards are asleep."
    assert plan(reader, "Write a scene in the present tense where Tom fell") == "Tom falls."


@pytest.mark.parametrize(
    ("text", "tense", "person"),
    [
        ('"I am late," she said. The door was shut.', "past", "third"),
        ("I count the till. The diner is empty.", "present", "first"),
        ("You opened the door. It was dark.", "past", "second"),
    ],
)
def test_the_voice_is_read_from_the_narration(reader, text, tense, person):
    assert voice_of([*map(reader.read, sentences(text))]) == Voice(tense=tense, person=person)


PIECES = [
    "write",
    "where",
    "Tom",
    "runs",
    "have",
    "and",
    "then",
    "30 words",
    *',.:?"—\n',
    "running",
    "I",
    "is",
]


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join))
def test_any_instruction_gives_beats_that_have_words(reader, text):
    assert all(any(map(str.isalpha, beat.text)) for beat in read_brief(text, reader, Voice()).beats)
