"""Files sent in chat."""

import asyncio

from skills.common.tables import parse_table
from tests.support.assistants import GREET, TALLY


async def test_a_sheet_comes_back_as_a_later_message(start_chat):
    chat = await start_chat({"greet": GREET, "tally": TALLY})
    started, done = await chat.send(files={"sums.csv": b"left,right,note\n1,2,=1+1\n-1,2,\n"})
    assert "working on sums.csv" in started.text
    assert done.skill == "tally" and "Rows with a problem: 1" in done.text
    [file] = done.blocks
    first = parse_table(file.name, await chat.download(file)).rows[0].cells
    assert (first["total"], first["note"]) == ("3", "=1+1")


async def test_the_person_is_asked_for_the_skill_and_the_columns(start_chat):
    chat = await start_chat({"one": TALLY, "two": TALLY})
    assert "What shall I do" in (await chat.send(files={"a.tsv": b"x\ty\tright\n1\t2\t3\n"}))[0].text
    assert "holds the left" in (await chat.press("Two"))[0].text
    [file] = (await chat.send("y"))[-1].blocks
    assert parse_table(file.name, await chat.download(file)).rows[0].cells["total"] == "5"


async def test_an_unreadable_file_is_named(start_chat):
    chat = await start_chat({"tally": TALLY})
    assert "can't read cat.gif" in (await chat.send(files={"cat.gif": b"GIF89a"}))[0].text
    assert "not a spreadsheet" in (await chat.send(files={"a.xlsx": b"junk"}))[0].text


async def test_a_long_job_leaves_the_chat_free_and_can_be_cancelled(start_chat):
    chat = await start_chat({"tally": TALLY})
    job = asyncio.create_task(chat.send(files={"slow.csv": b"left,right\n999,1\n"}))
    while not await chat.manager.store.history(chat.conversation, 0):
        await asyncio.sleep(0.02)
    await chat.send("/cancel")
    assert (await job)[-1].text == "I stopped working on your file."
