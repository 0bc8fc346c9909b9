"""Holding a small model to the scene: who is there, which words it may write, and a real scene."""

import random

import pytest

from skills.novel.engine import prose, steps
from skills.novel.engine.bounds import Bounds
from skills.novel.engine.checks.referents import Referents
from skills.novel.engine.checks.repair import closed
from skills.novel.engine.plan import read_brief
from skills.novel.engine.prompts import Scene
from skills.novel.engine.settings import Genre, Retelling
from skills.novel.engine.staging import Stage
from skills.novel.engine.story import Character
from skills.novel.engine.voice import Voice, is_told_in
from skills.novel.job import Commission

CAST = [
    Character(name="Nim", description="the cabin girl"),
    Character(name="Captain Roake", description="a pirate who loves his mother"),
    Character(name="Pascoe"),
]
SCENE = Scene(
    Genre(style="a novel", examples=[Retelling(note="", prose="")]),
    "The ship lay still. A lantern swung over the deck.",
    cast=CAST[:2],
    names=frozenset({"nim", "captain", "roake", "pascoe"}),
    lore=["The ship carries no cannon."],
)


def staged(reader, note, wishes="", scene=SCENE):
    beats = read_brief(note, reader, Voice()).beats
    referents = Referents((each.keys, f"{each.name} {each.description}") for each in scene.cast)
    referents.expect(beats, note)
    return Stage(scene, referents, beats, wishes, random.Random(0)), beats


def tell(stage, beat):
    stage.give_way(beat)
    stage.observe(beat, "\n\n", [beat])


def passes(guard, text):
    """As if each word and each mark were a token."""
    return all(guard(text[: word.end()]) for word in prose.WORD.finditer(text))


@pytest.mark.parametrize(
    ("sentence", "is_allowed"),
    [
        ("Nim glanced at the lantern, her fingers trembling.", True),
        ('"Are you sure?" she asked.', True),
        ("Nim glanced at the pistol in her hand.", False),  # A thing from nowhere.
        ("Nim glanced at the cannon on the deck.", False),  # The lore says that there is none.
        ("Nim glanced at Pascoe for a moment.", False),  # He is not there.
        ("Nim glanced at the brig for a moment.", False),  # It belongs to an event that is to come.
        ("Nim took the lantern in her hands.", False),  # A deed that the writer didn't ask for.
        ("Nim had been on the deck before.", False),  # A past of the model's making.
        ("He glanced at the lantern for a moment.", False),  # It is her paragraph.
        ("Nim frowned at the lantern, his jaw tight.", False),
        ("Nim frowned, and I looked at the deck.", False),
        ('"Are you sure?" said Roake.', False),
        ('"Please, Nim," she said.', False),
        ("A lantern swung over the deck.", False),
    ],
)
def test_what_the_model_may_write_in_somebodys_paragraph(reader, sentence, is_allowed):
    stage, beats = staged(reader, "Nim disarms Roake. Nim locks Roake in the brig.")
    tell(stage, beats[0])
    guard = Bounds(SCENE, stage, beats, reader).guard(beats[:1], beats[1:], SCENE.recent)
    assert passes(guard, sentence) is is_allowed


def test_a_word_may_come_in_pieces_but_must_be_finished(reader):
    stage, beats = staged(reader, "Nim disarms Roake.")
    tell(stage, beats[0])
    guard = Bounds(SCENE, stage, beats, reader).guard(beats, [], "")
    assert [guard(f"Nim {text}") for text in ("shru", "shrugged", "shru at", "shrub")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("note", "before", "after"),
    [
        ("Nim thanks the Captain", ["Nim", "Captain Roake"], ["Nim", "Captain Roake"]),
        ("Nim finds Roake", ["Nim"], ["Nim", "Roake"]),
        ("Nim locks Roake in the brig", ["Nim", "Roake"], ["Nim"]),
        ("Nim kicks Roake and he faints", ["Nim", "Roake"], ["Nim"]),
        ("Nim writes a letter to Roake", ["Nim"], ["Nim"]),
        ("Nim tells Roake that she is sailing to Lisbon", ["Nim", "Roake"], ["Nim", "Roake"]),
    ],
)
def test_only_those_who_are_there_have_paragraphs(reader, note, before, after):
    stage, beats = staged(reader, note)
    assert [each.called for each in stage.present] == before
    for beat in beats:
        tell(stage, beat)
    assert [each.called for each in stage.present] == after


@pytest.mark.parametrize(("wishes", "cue"), [("", ' "Please'), ("No dialogue.", None)])
def test_somebody_who_begs_goes_on_in_speech_unless_there_is_to_be_none(reader, wishes, cue):
    stage, [beat] = staged(reader, "Nim begs Roake for water", wishes)
    tell(stage, beat)
    assert stage.cue() == cue


@pytest.mark.parametrize(
    ("event", "parts"),
    [
        ("Cal caught Emmett and then punched him.", ["Cal caught Emmett.", "Cal punched him."]),
        ("Varro knelt and begged for a loan.", None),
        ("Ilse took the passport and stamped it.", None),
        ("Ann said that Tom lied and stole the money.", None),
    ],
)
def test_several_deeds_are_parted_only_where_each_stands_alone(reader, event, parts):
    assert [each.text for each in steps.of(reader.read(event), reader)] == (parts or [event])


@pytest.mark.parametrize(
    ("begun", "whole"),
    [
        ("Nim stood at the rail, her hand resting on the", "Nim stood at the rail."),
        ("He turned to her and let out a low, dry", None),
        ("Nim looked down at the", None),
        ('"I know. You are not supposed', '"I know."'),
        ('"It is late," he said, his eyes on the', '"It is late," he said.'),
    ],
)
def test_a_sentence_that_met_a_dead_end_keeps_only_what_is_whole(reader, begun, whole):
    assert closed(reader.read(begun)) == whole


def test_a_wrong_pronoun_is_seen_only_for_somebody_whose_own_is_sure(reader):
    referents = Referents((each.keys, f"{each.name} {each.description}") for each in CAST)
    texts = "Nim shook his head.", "Nim shook her head.", "Nim took his hand.", "Pascoe shook her head."
    assert [referents.miscalled(reader.read(text)) for text in texts] == ["Nim", None, None, None]


def test_an_uncle_is_he_whatever_pronoun_follows(reader):
    referents = Referents([(frozenset({"pascoe"}), "")])
    for text in ("Her uncle Pascoe came down the steps.", "She felt a pang of sadness."):
        referents.observe(reader.read(text))
    assert referents.sex(frozenset({"pascoe"})) == "he"


def test_a_small_model_writes_a_scene_in_the_first_person_with_its_events_in_order(make_skill):
    novel = make_skill("novel", model="HuggingFaceTB/SmolLM2-135M-Instruct", entailment_model="")
    note = "Write 75 words in the first person. Mara thanks Tom. Tom gives Mara a map."
    text = novel.run(Commission(text=note, story="Mara waited by the gate. Tom was late.", seed=1)).passage
    assert text.index("I thanked Tom.") < text.index("gave me a map.")
    assert is_told_in("first", text)
    assert "Mara" not in prose.narration(text)
    assert len(text.split()) > 50
