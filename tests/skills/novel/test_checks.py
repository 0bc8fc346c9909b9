"""Reading roles, comparing them with the writer's, and mending them, with the shipped labeller."""

import pytest

from dialogue.text.words import plain_words
from skills.novel.engine import casting
from skills.novel.engine.checks.agreement import Flaw, disagreements
from skills.novel.engine.checks.continuity import Canon
from skills.novel.engine.checks.editor import Editor
from skills.novel.engine.checks.entailment import Entailment
from skills.novel.engine.checks.referents import Referents
from skills.novel.engine.generation import roles_of
from skills.novel.engine.story import Bible
from skills.novel.engine.voice import Voice

THEFT = "Mara stole the key from the guard."


def canon(reader, *facts, **more):
    return Canon(frozenset(plain_words(" ".join(facts))), [reader.read(f) for f in facts], **more)


def flaw_of(reader, sentence, held_to, entailment=None):
    fault = Editor(reader, entailment).fault(
        reader.read(sentence), held_to, THEFT, "You are a novelist. You write a novel"
    )
    return fault and fault.flaw


def test_who_did_what_to_whom_where_and_when(reader):
    [roles] = roles_of(reader.read("Anna did not give the letter to Paul in the garden yesterday."))
    assert roles.model_dump() == {
        "who": "Anna",
        "did": "give",
        "what": "the letter",
        "whom": "to Paul",
        "where": "in the garden",
        "when": "yesterday",
        "negated": True,
    }


@pytest.mark.parametrize(
    ("sentence", "flaw"),
    [
        ("Mara snatched the rusty key from the sleeping guard.", None),
        ("The key was stolen from the guard by Mara.", None),
        ("Mara's hands shook as she stole the key from the guard's belt.", None),
        ("The guard stole the key from Mara.", Flaw.SWAPPED),
        ("The key was stolen from Mara by the guard.", Flaw.SWAPPED),
        ("Mara stole the purse from the guard.", Flaw.MISSING),
        ("Mara stole the key for the guard.", Flaw.MISSING),
        ("Mara never stole the key from the guard.", Flaw.NEGATION),
        ("Mara tried to steal the key from the guard.", Flaw.NEGATION),
        ("Mara showed the key to the guard.", Flaw.UNTOLD),
    ],
)
def test_agreement_sees_through_passives_pronouns_and_synonyms(reader, sentence, flaw):
    faults = disagreements(reader.read(THEFT), reader.read(sentence))
    assert (faults[0].flaw if faults else None) == flaw


@pytest.mark.parametrize(
    ("note", "draft", "edit"),
    [
        ("The wolf bit Tom.", "Tom savagely bit the grey wolf.", "The grey wolf savagely bit Tom."),
        ("Joss robbed Ann at dawn.", "Joss quietly robbed Ann.", "At dawn, Joss quietly robbed Ann."),
        ("Iris kissed Daniel.", "Iris gently kissed Daniel, and Paul wept.", None),
        (
            THEFT,
            "Mara quietly stole the key from the guard, and Jenkins saw it.",
            "Mara quietly stole the key from the guard.",
        ),
        ("The wolves bit Tom.", "Tom was biting the wolves.", None),
        ("Stellan proposed to Ivy.", "Ivy knelt, proposing to him.", None),
        ("The tourist photographed Beryl.", "The tourist photographed a portrait of Beryl.", None),
    ],
)
def test_a_telling_is_edited_only_where_its_grammar_is_safe(reader, note, draft, edit):
    editor, beat, held_to = Editor(reader, None), reader.read(note), canon(reader, note)
    assert (fault := editor.unfaithful(draft, beat, held_to))
    assert editor.edited(draft, fault, beat, held_to) == edit


@pytest.mark.parametrize(
    ("sentence", "flaw"),
    [
        ("She slipped it into her pocket.", None),
        ('"I have it," she whispered.', None),
        ("'I don't have it. We go now,' she whispered.", None),
        ('"Osric, forgive me," she said.', None),
        ("The guard stole a kiss from Mara.", None),
        ("The guard had stolen the key from Mara.", Flaw.REVERSED),
        ("Mara did not steal the key.", Flaw.CONTRADICTS),
        ("Jenkins opened the gate.", Flaw.STRANGER),
        ("A tall man opened the gate.", Flaw.STRANGER),
        ("Osric opened the gate.", Flaw.DEAD),
        ("Osric lay on the floor.", None),
        ("The castle is plunged into chaos.", Flaw.TENSE),
        ("I opened the gate.", Flaw.VIEWPOINT),
        ("Here is the next part of your story.", Flaw.NOT_PROSE),
        ("She opened the gate and", Flaw.NOT_PROSE),
        ("Mara woken the guard.", Flaw.NOT_PROSE),
        ("Mara opened the gate and gently woken the guard.", Flaw.NOT_PROSE),
        ("I'm a novelist.", Flaw.NOT_PROSE),
        ('"You are a novelist. You write a novel," she said.', Flaw.NOT_PROSE),
        ('"Mara, put it back," Mara said.', Flaw.SELF),
        ("The Morwenna rolled in the swell.", None),
        ('"Come aboard," the Morwenna said.', Flaw.THING),
        ("Morwenna's eyes were grey.", Flaw.THING),
        ('"Morwenna, wait for me," she cried.', Flaw.THING),
        ("She ran and ran and ran and ran.", Flaw.REPEATS),
    ],
)
def test_what_follows_is_held_to_the_story(reader, sentence, flaw):
    facts = "Osric died.", THEFT, "The Morwenna is a boat."
    assert flaw_of(reader, sentence, canon(reader, *facts, dead={"osric"}, things={"morwenna"})) == flaw


@pytest.mark.parametrize(
    ("sentence", "flaw"),
    [
        ("I open the gate.", None),
        ("I opened the gate.", Flaw.TENSE),
        ("Mara opens the gate.", Flaw.VIEWPOINT),
    ],
)
def test_a_set_voice_is_held_to(reader, sentence, flaw):
    voice = Voice(tense="present", person="first", narrator="Mara")
    assert flaw_of(reader, sentence, canon(reader, THEFT, voice=voice)) == flaw


def test_a_reversal_is_seen_through_pronouns_once_the_story_has_shown_who_is_who(reader):
    held_to = Canon(frozenset({"ivy", "stellan"}), beats=[reader.read("Ivy proposed to Stellan.")])
    referents, sentence = (
        Referents([(frozenset({n}), "") for n in held_to.known]),
        reader.read("He proposed to her."),
    )
    assert Editor(reader, None).fault(referents.resolved(sentence), held_to) is None
    referents.observe(reader.read("Stellan rubbed his neck."))
    assert Editor(reader, None).fault(referents.resolved(sentence), held_to).flaw is Flaw.REVERSED


@pytest.mark.parametrize(
    "ending",
    [
        ", her eyes wide with a mix of fear and wonder at the old tower.",
        ", and as she reached the last step, she fell against the door of the old tower.",
    ],
)
def test_a_long_telling_loses_whole_trailing_clauses(reader, ending):
    start = "She ran down the narrow stairs"
    beat = reader.read("She ran down the stairs.")
    assert Editor(reader, None).edited(start + ending, None, beat, canon(reader, THEFT)) == f"{start}."


@pytest.mark.parametrize(
    ("lore", "things"),
    [
        ("The Morwenna is a boat.", {"morwenna"}),
        ("The Grey Gull is an old fishing boat owned by Tom.", {"grey", "gull"}),
        ("They live in a village called Harlow.", {"harlow"}),
        ("Tom is the owner of the boat.", set()),
        ("Pascoe is a boat builder.", set()),
    ],
)
def test_the_lore_says_which_names_are_things(lore, things):
    assert casting.things(Bible(title="", genre="", lore=[lore])) == things


def test_a_thing_from_somebody_does_not_go_to_them(reader):
    note = reader.read("The raven brought Nyx a message.")
    assert not disagreements(note, reader.read("The raven brought a message to Nyx."))
    reversed_ = reader.read("The raven carried the mysterious message from Nyx to the dark-haired girl.")
    assert disagreements(note, reversed_, paraphrase=True)


def test_the_inference_model_holds_a_fact_that_roles_cannot_see(reader):
    entailment, held_to = (
        Entailment("cross-encoder/nli-MiniLM2-L6-H768"),
        canon(reader, "Mara has green eyes."),
    )
    assert flaw_of(reader, "Mara closed her blue eyes.", held_to, entailment) is Flaw.CONTRADICTS
    assert flaw_of(reader, "The wind shook the door.", held_to, entailment) is None
