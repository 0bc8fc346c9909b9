"""The writing room, through the real manager and store."""

import asyncio

import pytest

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


async def test_a_swap_is_mended_and_the_writer_can_see_it(story, server):
    server.tellings[THEFT] = "The old guard quietly stole the key from Mara."
    assert "Mara quietly stole the key from the old guard. The wind" in await say(
        story, "Mara steals the key from the guard"
    )
    drafts = [each.text for each in story.activity if each.kind == "draft"]
    assert "Draft, not yet checked: The old guard" in drafts
    shown = await say(story, "roles")
    assert "[Mara | who] [stole | did]" in shown
    assert "it swaps two roles" in shown


async def test_the_writers_clause_is_the_last_resort_and_is_reported(story, server):
    server.tellings[THEFT] = "The moon was bright."
    reply = await say(story, THEFT)
    assert reply.startswith(THEFT)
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


async def test_own_prose_is_kept_to_the_letter(story, server):
    words = "Teh {name} wizzard,  *alone*, sighed?!"
    await story.send("add")
    await story.send(words)
    await story.send("chapter: The Tower")
    await story.send("edit 1: Mara slept.")
    assert (await exported(story)).endswith(f"Mara slept.\n\n{words}\n\n## Chapter 2: The Tower\n")
    assert not server.requests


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
    assert "under the third stair" in str(server.requests[-1])
    await chat.send("edit 2: Odo threw the brass key down the well.")
    await chat.send("Odo looks for the key")
    assert "down the well" in str(server.requests[-1])
    assert "third stair" not in str(server.requests[-1])


async def test_each_person_has_a_shelf_of_their_own(story):
    await story.send("new story where Tom feeds the goat")
    assert "2. Tom feeds the goat" in await say(story, "stories")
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
