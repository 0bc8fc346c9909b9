"""Reading roles, comparing them with the writer's, and mending them, with the shipped labeller."""

import pytest

from skills.common.language import Completion
from skills.novel.engine.checks.agreement import Flaw, disagreements
from skills.novel.engine.checks.continuity import Canon
from skills.novel.engine.checks.editor import Editor, Repair
from skills.novel.engine.checks.entailment import Entailment
from skills.novel.engine.checks.notes import plain_note
from skills.novel.engine.generation import roles_of
from skills.novel.engine.prose import plain_words

THEFT = "Mara stole the key from the guard."


def canon(reader, *facts, dead=()):
    return Canon(frozenset(plain_words(" ".join(facts))), [reader.read(f) for f in facts], frozenset(dead))


def samples(*texts):
    return [Completion(text, finished=True, log_probability=-1) for text in texts]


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
    ("written", "plain"),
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
    ],
)
def test_a_note_is_put_in_the_past_and_the_active(reader, written, plain):
    assert plain_note(written, reader).text == plain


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
    ("note", "drafts", "kept", "repair"),
    [
        ("The wolf bit Tom.", ["The grey wolf savagely bit Tom."], None, Repair.NONE),
        (
            "The wolf bit Tom.",
            ["Tom bit the wolf.", "The grey wolf savagely bit Tom."],
            None,
            Repair.RERANKED,
        ),
        (
            "The wolf bit Tom.",
            ["Tom savagely bit the grey wolf."],
            "The grey wolf savagely bit Tom.",
            Repair.EDITED,
        ),
        (THEFT, ["Mara quietly stole the key."], "Mara quietly stole the key from the guard.", Repair.EDITED),
        ("Iris kissed Daniel.", ["Iris gently kissed Paul."], "Iris gently kissed Daniel.", Repair.EDITED),
    ],
)
def test_the_best_draft_is_chosen_and_mended(reader, note, drafts, kept, repair):
    editor = Editor(reader, None)
    pick = editor.choose(samples(*drafts), editor.telling(reader.read(note), canon(reader, note)))
    assert (pick.best.reading.text, pick.repair, pick.best.faults) == (kept or drafts[-1], repair, [])


@pytest.mark.parametrize(
    ("sentence", "flaw"),
    [
        ("She slipped it into her pocket.", None),
        ('"I have it," she whispered.', None),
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
        ("She ran and ran and ran and ran.", Flaw.REPEATS),
    ],
)
def test_what_follows_is_held_to_the_story(reader, sentence, flaw):
    judge = Editor(reader, None).following(THEFT, canon(reader, "Osric died.", THEFT, dead=["osric"]))
    faults = judge(sentence, 0).faults
    assert (faults[0][0].flaw if faults else None) == flaw


def test_an_edit_never_names_somebody_twice(reader):
    editor, note = Editor(reader, None), "The tourist photographed Beryl."
    drafts = samples("The tourist photographed a portrait of Beryl.")
    assert editor.choose(drafts, editor.telling(reader.read(note), canon(reader, note))).best.faults


def test_a_stranger_in_a_trailing_clause_is_cut_off(reader):
    editor = Editor(reader, None)
    draft = "She ran down the narrow stairs, and Jenkins followed her."
    pick = editor.choose(samples(draft), editor.following(THEFT, canon(reader, THEFT)))
    assert (pick.best.reading.text, pick.repair) == ("She ran down the narrow stairs.", Repair.EDITED)


@pytest.mark.parametrize(
    "ending",
    [
        ", her eyes wide with a mix of fear and wonder at the old tower.",
        ", and as she reached the last step, she fell against the door of the old tower.",
    ],
)
def test_a_long_sentence_loses_whole_trailing_clauses(reader, ending):
    editor, start = Editor(reader, None), "She ran down the narrow stairs"
    pick = editor.choose(samples(start + ending), editor.following(THEFT, canon(reader, THEFT)))
    assert pick.best.reading.text == f"{start}."


def test_a_thing_from_somebody_does_not_go_to_them(reader):
    note = reader.read("The raven brought Nyx a message.")
    assert not disagreements(note, reader.read("The raven brought a message to Nyx."))
    reversed_ = reader.read("The raven carried the mysterious message from Nyx to the dark-haired girl.")
    assert disagreements(note, reversed_, paraphrase=True)


def test_the_inference_model_holds_a_fact_that_roles_cannot_see(reader):
    editor = Editor(reader, Entailment("cross-encoder/nli-MiniLM2-L6-H768"))
    judge = editor.following("It was late.", canon(reader, "Mara has green eyes."))
    assert [fault.flaw for fault, _ in judge("Mara closed her blue eyes.", 0).faults] == [Flaw.CONTRADICTS]
    assert not judge("The wind shook the door.", 0).faults
