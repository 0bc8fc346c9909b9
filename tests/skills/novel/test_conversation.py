"""Writing a story, through the real manager and store."""

import asyncio
import re

import pytest

from skills.novel.engine import casting, prose
from tests.support.llama_server import LlamaServer

THEFT = "Mara stole the key from the guard."


async def say(chat, text, **files):
    return "\n".join(reply.plain() for reply in await chat.send(text, **files))


async def exported(chat):
    reply = (await chat.send("/novel export markdown"))[0]
    return (await chat.download(reply.blocks[0])).decode()


@pytest.fixture
async def story(chat):
    await chat.send("/novel add: Mara waited by the gate.")
    return chat


async def text_of(chat):
    return (await exported(chat)).partition("\n\n")[2].strip()


async def test_a_scene_is_one_request_and_only_its_faulty_sentences_change(story, server):
    await story.send("lore: The Morwenna is a boat")
    server.drafts = [
        "Sure! Here is the scene.\n\nThe tide was turning. The guard stole the key from Mara. "
        'Gulls screamed overhead.\n\n"Hurry," the Morwenna said. Mara ran for the water.'
    ]
    server.tellings[THEFT] = "Mara snatched the key from the guard."
    request = "Write a tense scene in which Mara steals the key from the guard, about 25 words"
    passage, report, _ = await story.send(request)
    assert passage.text == (
        "The tide was turning. Mara snatched the key from the guard. Gulls screamed overhead.\n\n"
        "Mara ran for the water."
    )
    assert "roles reversed, a thing taken for a person" in report.text
    asked = server.requests[0]["messages"][-1]["content"]
    assert all(part in asked for part in (request, "Mara waited by the gate.", "The Morwenna is a boat"))
    assert len(server.requests) == 2
    assert any("The guard stole" in each.text for each in story.activity if each.kind == "draft")
    shown = await say(story, "roles")
    assert "[Mara | who] [stole | did]" in shown
    assert "The guard stole the key from Mara.\n  Now: Mara snatched" in shown


async def test_an_event_that_the_draft_tells_is_left_alone_and_one_that_it_omits_is_added(story, server):
    draft = "The yard was dark. Rain fell. Nothing moved. Mara hauled the rope. It held."
    server.drafts = [draft]
    passage, report, _ = await story.send("Write 20 words where Mara pulls the rope, and then Tom falls")
    assert passage.text.replace(" Tom fell.", "") == draft != passage.text
    assert "1 (an event left out)" in report.text


async def test_the_tense_and_the_narrator_follow_the_writers_prose_until_they_are_set(chat, server):
    await chat.send("/novel add: I am counting the till. Mara sits by the door.")
    server.drafts = ["The bell rang. The lights flicker. Rain runs down the glass."]
    passage = (await chat.send("Mara hands me the key"))[0].text
    assert "Mara hands me the key." in passage
    assert "rang" not in passage
    assert "first person and the present tense" in str(server.requests[0])
    assert "third person and the past tense" in await say(chat, "voice: third person, past tense")
    assert "Mara opened the gate." in await say(chat, "Mara opens the gate")


async def test_the_writers_clause_is_the_last_resort_and_is_reported(story, server):
    server.tellings[THEFT] = "The moon was bright."
    reply = await say(story, THEFT)
    assert THEFT in reply
    assert "verbatim" in reply


async def test_retry_alternatives_pick_rewrite_and_undo(story):
    first = (await story.send(THEFT))[0].text
    second = (await story.press("Retry"))[0].text
    assert first != second
    assert f"[1] {second}\n\n[2] {first}\n\n[3] " in await say(story, "alternatives")
    await story.press("2")
    await story.send("rewrite: Mara opens the gate")
    assert "opened the gate" in (text := await exported(story))
    assert "stole" not in text
    await story.send("/back")
    assert (await exported(story)).endswith(f"Mara waited by the gate.\n\n{first}\n")
    for _ in range(4):
        await story.send("undo")
    assert (await exported(story)).endswith("Mara waited by the gate.\n")


@pytest.mark.parametrize(("answer", "stays"), [("replace", False), ("add", True), ("Add it", True)])
async def test_a_correction_replaces_nothing_until_the_writer_says_so(story, answer, stays):
    await story.send(THEFT)
    before = await text_of(story)
    assert "replace the last passage" in await say(story, "Actually, the guard was only pretending to sleep")
    await story.send(answer)
    assert "The guard was only pretending to sleep." in (after := await text_of(story))
    assert after.startswith(before) is stays


async def test_ideas_write_nothing_until_one_is_picked(story, server):
    server.drafts = [
        "Mara finds a tunnel.",
        "Mara finds a tunnel again.",
        "A fire breaks out.",
        "The gate opens.",
    ]
    assert "[1] Mara finds a tunnel.\n[2] A fire breaks out.\n[3] The gate opens." in await say(
        story, "ideas"
    )
    assert "5 words" in await say(story, "word count")
    assert "A fire broke out." in await say(story, "pick 2")


STORY = [
    "Odo hid the brass key under the third stair. The house was cold. Nobody saw him.",
    'A storm broke over the harbour. "Get inside," somebody shouted. The boats tore at their ropes.',
    "Ivy stole the map from Odo. She ran all the way home.",
]


@pytest.fixture
async def book(chat):
    for passage in STORY:
        await chat.send(f"/novel add: {passage}")
    return chat


async def test_a_summary_and_answers_come_from_the_storys_own_sentences(book, server):
    summary = (await book.send("summary"))[0].text.partition("\n\n")[2]
    assert [each in " ".join(STORY) for each in prose.sentences(summary)] == [True] * 3
    assert (await say(book, "who stole the map?")).startswith("Ivy.\n\n[3] Ivy stole the map from Odo.")
    assert "[1] Odo hid the brass key under the third stair." in await say(
        book, "where did Odo hide the key?"
    )
    assert "doesn't say" in await say(book, "what colour were her eyes again?")
    assert not server.requests
    assert await text_of(book) == "\n\n".join(STORY)


@pytest.mark.parametrize("request_", ["expand passage 2", "describe passage 2", "lengthen the storm scene"])
async def test_a_named_passage_grows_and_keeps_every_sentence(book, request_):
    await book.send(request_)
    first, *grown, last = (await text_of(book)).split("\n\n")
    assert (first, last) == (STORY[0], STORY[2])
    assert all(each in grown[0] for each in prose.sentences(STORY[1]))
    assert len(grown[0]) > len(STORY[1])
    assert f"[2] {STORY[1]}" in await say(book, "versions 2")
    await book.press("2")
    assert await text_of(book) == "\n\n".join(STORY)


async def test_a_removal_and_a_new_name_can_be_undone(book):
    await book.send("delete passage 2")
    await book.send("rename Mara to Nora")
    await book.send("rename Odo to Otto")
    assert await text_of(book) == f"{STORY[0]}\n\n{STORY[2]}".replace("Odo", "Otto")
    await book.send("undo")
    await book.send("undo")
    assert await text_of(book) == "\n\n".join(STORY)


@pytest.mark.parametrize(
    ("remark", "row"),
    [
        ("Add Arun to the cast, he is Leela's brother", "Arun | Leela's brother"),
        (
            "Leela is 24, a widow. Her brother Arun is a constable.",
            "Leela | 24, a widow | \nArun | a constable",
        ),
        ("ember is a boy not a girl", "Ember | a boy |"),
        ("call him Ember", "Ember |  |"),
    ],
)
def test_a_remark_about_a_character_gives_a_name_and_never_a_pronoun(reader, remark, row):
    found = casting.described([*map(reader.read, prose.sentences(prose.capitalised(remark)))])
    assert row in "\n".join(f"{name} | {what.rstrip('.')} | " for name, what in found)


async def test_one_sentence_is_cut_by_its_place_or_its_words(book):
    assert "She ran all the way home." in await say(book, "delete the last sentence")
    assert "The house was cold." in await say(book, 'remove the bit that says "house was cold"')
    assert (await text_of(book)).startswith("Odo hid the brass key under the third stair. Nobody")
    assert (await text_of(book)).endswith("from Odo.")


async def test_a_suggested_title_is_set_by_its_button(story, server):
    server.drafts = ['"The Gate"', 'Try "Waiting".', '"The Gate"', '"Dusk"']
    assert "The Gate, Waiting, Dusk" in await say(story, "suggest a title")
    assert "now called Dusk" in (await story.press("Dusk"))[0].text


async def test_a_format_that_we_lack_is_named(book):
    assert "can't make PDF" in await say(book, "export pdf")
    assert [file.name for file in (await book.press("DOCX"))[0].blocks] == ["Untitled-story.docx"]


async def test_the_last_story_takes_what_follows_the_slash(story):
    await story.send("/cancel")
    await story.send("/novel Pascoe follows her")
    assert re.match(r"(?s)Mara waited.*Pascoe followed her", await text_of(story))
    await story.send("/cancel")
    await story.send("/novel undo")
    assert await text_of(story) == "Mara waited by the gate."


async def test_an_outline_is_not_taken_for_prose(story):
    outline = "Mara runs. Tom follows her. She hides. He passes by. The night ends."
    assert "outline" in await say(story, outline)
    await story.press("Write a scene from it")
    assert "Tom followed her." in await text_of(story)
    await story.send(
        narrative
        := "Mara slept by the wall. Tom sat up and watched her. The fire died. He was cold. They went on."
    )
    assert (await text_of(story)).endswith(narrative)


async def test_own_prose_is_kept_to_the_letter(story, server):
    words = "Teh {name} wizzard,  *alone*, sighed?!"
    await story.send("add")
    await story.send(words)
    await story.send("chapter: The Tower")
    await story.send("edit 1: Mara slept.")
    assert (await exported(story)).endswith(f"Mara slept.\n\n{words}\n\n## Chapter 2: The Tower\n")
    assert not server.requests


async def test_a_change_of_mind_is_not_taken_for_the_prose_that_was_awaited(story):
    await story.send("add")
    await story.send("never mind, I'll do it later")
    assert await text_of(story) == "Mara waited by the gate."


async def test_cast_lore_and_note_reach_the_model_until_they_are_removed(story, server):
    for line in ("cast: Mara, a young thief", "lore: Iron burns the fae", "note: Keep it bleak", "continue"):
        await story.send(line)
    assert all(part in str(server.requests[-1]) for part in ("young thief", "Iron burns", "Keep it bleak"))
    for line in ("remove Mara from the cast", "remove lore 1", "remove the note", "continue"):
        await story.send(line)
    assert not any(
        part in str(server.requests[-1]) for part in ("young thief", "Iron burns", "Keep it bleak")
    )


async def test_a_death_is_recorded_and_can_be_undone(story):
    await story.send("The duke kills Mara")
    assert "dead" in await say(story, "cast")
    await story.send("undo")
    assert "dead" not in await say(story, "cast")
    await story.send("The duke kills Mara")
    await story.send("rewrite: The duke spares Mara")
    assert "dead" not in await say(story, "cast")


async def test_a_fact_from_an_early_chapter_of_an_upload_is_recalled(chat, server):
    filler = "\n\n".join(
        f"On day {day} the carts rolled on, and the long road stayed dry." for day in range(450)
    )
    book = f"Chapter 1\n\nOdo hid the brass key under the third stair.\n\nChapter 2\n\n{filler}"
    assert "chapters: 2" in await say(chat, "/novel", files={"Carts.md": book.encode()})
    await chat.send("Odo goes to fetch the key")
    assert "under the third stair" in str(server.requests[0])
    await chat.send("edit 2: Odo threw the brass key down the well.")
    server.requests.clear()
    await chat.send("Odo looks for the key")
    assert "down the well" in str(server.requests[0])
    assert "third stair" not in str(server.requests)


async def test_each_person_has_a_shelf_of_their_own(story):
    await story.send("new story where Tom feeds the goat")
    assert re.search(r"2\. Untitled.*Tom fed the goat", await say(story, "stories"))
    assert "Mara waited" in await say(story, "open 1")
    assert "Mara" not in await say(story.other("bob"), "/novel open 1")
    await story.send("delete story")
    await story.send("no")
    assert "Mara waited" in await exported(story)
    await story.send("delete story")
    await story.send("yes")
    assert "1. " not in await say(story, "/novel stories")


async def test_a_failing_model_and_a_cancel_leave_the_story_as_it_was(story, server):
    before, server.fault = await exported(story), "cut"
    assert "broke off" in await say(story, THEFT)
    server.fault, server.requests = "hang", []
    writing = asyncio.create_task(story.send(THEFT))
    while not server.requests:
        await asyncio.sleep(0.01)
    await asyncio.gather(story.send("/cancel"), writing)
    await story.send("/cancel")
    assert await exported(story) == before


async def test_a_scene_is_written_and_revised_by_a_real_llama_cpp_server(start_chat):
    with LlamaServer() as llama:
        novel = {"model": "llama", "entailment_model": "", "candidates": 1}
        chat = await start_chat({"novel": novel}, models={"llama": llama.spec()})
        await chat.send("/novel add: Mara waited by the gate.")
        await chat.send("Write a scene where Mara steals the key from the guard, about 20 words")
        assert re.search(r"(?s)gate\.\n\n.*\bkey\b", text := await text_of(chat))
        assert "Write a scene" not in text
        assert any(each.kind == "draft" for each in chat.activity)


@pytest.mark.parametrize(
    "pick", ["2 is lame. lets do the third one", "pick 2 or 3", "pick the last one, not 2"]
)
async def test_a_pick_in_doubt_writes_nothing_and_keeps_the_ideas_on_offer(story, server, pick):
    server.drafts = ["Mara finds a tunnel.", "A fire breaks out.", "The gate opens."]
    await story.send("ideas")
    assert "which one you want" in await say(story, pick)
    assert "The gate opened." in await say(story, "the third one")
    assert "fire" not in await text_of(story)


async def test_a_passage_that_misses_the_person_asked_for_says_so(story):
    assert "didn't manage" not in await say(story, THEFT)
    await story.send("voice: first person")
    assert "first person, but I didn't" in await say(story, "The wind opens the door")


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["Write a scene where Mara opens the letter, in the first person"], "I opened the letter."),
        ([THEFT, "Rewrite the last passage in first person"], "I stole the key from the guard."),
        (["voice: first person", "Mara opens the letter"], "I opened the letter."),
        (["cast: Tom, the narrator", "voice: first person", "Mara pushes Tom"], "Mara pushed me."),
        (["cast: Tom", "Write a scene in first person as Tom, where Mara pushes Tom"], "Mara pushed me."),
    ],
)
async def test_the_first_person_is_whoever_is_named_or_else_acts_first(story, lines, told):
    for line in lines:
        reply = await say(story, line)
    assert told in reply
    assert "didn't manage" not in reply


async def test_a_fact_about_a_character_is_changed_in_their_entry_alone(chat):
    await chat.send("/novel cast: Inspector Bayo Adeyemi, 50 and walks with a limp")
    await chat.send("cast: Folake, 50")
    assert "Adeyemi, 45 and walks" in await say(chat, "Actually make Bayo 45, not 50")
    assert "changed nothing" in await say(chat, "make Folake 30, not 31")
    assert "Tell me both words" in await say(chat, "Change a word or a name")
    assert "(places: 1)" in await say(chat, "change 50 to 40")
    assert "Folake | 40" in await say(chat, "cast")


async def test_nothing_is_written_for_a_book_under_way_until_it_is_asked_for(chat, server):
    wish = "I've been working on a detective novel set in 1920s Lagos and I'm stuck. Can you help?"
    assert "What would help?" in await say(chat, wish)
    assert not server.requests
    await chat.press("Write an opening")
    assert "Lagos" in str(server.requests[0])
