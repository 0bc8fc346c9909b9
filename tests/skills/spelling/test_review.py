"""A person decides on each change, and gets their text back."""

import pytest

from dialogue.blocks import File, MarkedText
from skills.spelling.commands import Proofread
from skills.spelling.conversation.slots import passage_of
from skills.spelling.engine.documents import read_prose
from skills.spelling.engine.review import Review
from tests.support.word_files import paragraph, run, word_file


@pytest.fixture(scope="module")
def review(checker):
    text = "We recieved teh parcel on Wendesday, and i beleive it"
    return Review(text=text, findings=checker.proofread(text).findings)


@pytest.mark.parametrize(
    ("text", "which", "meant"),
    [
        ("keep the second one", "", ([2], [])),
        ("accept 1, 3 and #5", "1, 3", ([1, 3, 5], [])),
        ("reject 2-4", "2-4", ([2, 3, 4], [])),
        ("accept the first two and the last", "", ([1, 2, 5], [])),
        ("accept number one", "", ([1], [])),
        ("keep the 3rd", "3rd", ([3], [])),
        ("leave teh alone", "", ([2], [])),
        ("accept Wednesday", "Wednesday", ([3], [])),
        ("accept the changes", "", (None, [])),
        ("accept all but the second", "second", (None, [2])),
        ("fix everything except believe", "", (None, [5])),
        ("reject that one", "", ([], [])),
        ("accept 9", "9", None),
        ("keep parcel", "parcel", None),
        ("accept all but the silly one", "", None),
    ],
)
def test_changes_are_named_by_number_or_word(review, text, which, meant):
    assert review.selection(text, which, "") == meant


@pytest.mark.parametrize(
    ("text", "marked", "passage"),
    [
        ("proofread The report is late.", "report is late", "The report is late."),
        ('check this: "Go," he said.\n\n"Now."', 'Go," he said', '"Go," he said.\n\n"Now."'),
        ('any typos in "a wierd day"?', "a wierd day", '"a wierd day"?'),
        ("I realy do. Can you proofread this?", "I realy do", "I realy do."),
        ("fix my email\nHi Sam,\nsee you", "", "Hi Sam,\nsee you"),
        ("proofread my essay", "", ""),
    ],
)
def test_a_text_is_whole_though_its_edges_were_missed(text, marked, passage):
    assert passage_of(Proofread(text=text, passage=marked)) == passage


def block_of(replies, kind):
    return next(block for reply in replies for block in reply.blocks if isinstance(block, kind))


async def test_a_download_keeps_line_breaks_and_quotation_marks(start_chat):
    chat = await start_chat({"spelling": {}})
    await chat.send('proofread this: "Come wiht me,\n\n  and bring teh dog."')
    await chat.send("change dog to cat")
    await chat.send("change 2 option 0")
    file = block_of(await chat.press("Download"), File)
    assert await chat.download(file) == b'"Come with me,\n\n  and bring teh cat."'


async def test_a_word_file_is_reviewed_with_the_persons_own_words(start_chat):
    chat = await start_chat({"spelling": {}, "novel": {}})
    await chat.send("add recieve to my dictionary")
    content = word_file(paragraph(run("We recieve teh post and take metforman.")))
    assert [reply.skill for reply in await chat.send(files={"Report.docx": content})] == [None]
    file = block_of(await chat.press("Spelling"), File)
    assert file.name == "Report-spelling.docx"
    assert (
        read_prose(file.name, await chat.download(file)).strip() == "We recieve the post and take metforman."
    )
    assert "Drug names" in (await chat.press("Accept all"))[0].text
    file = block_of(await chat.press("Download"), File)
    assert (
        read_prose(file.name, await chat.download(file)).strip() == "We recieve the post and take metformin."
    )


async def test_many_changes_come_a_page_at_a_time_and_as_a_sheet(start_chat):
    chat = await start_chat({"spelling": {}})
    [reply] = await chat.send(files={"notes.md": b"Come wiht me.\n\n" * 30})
    assert [block.name for block in reply.blocks[1:]] == ["notes-spelling.md", "notes-spelling-changes.csv"]
    page = block_of(await chat.press("More changes"), MarkedText)
    assert [mark.change.number for mark in page.marks] == [26, 27, 28, 29, 30]
    assert {page.text[mark.start : mark.end] for mark in page.marks} == {"wiht"}


async def test_a_story_is_read_from_the_skill_that_holds_it(start_chat, tmp_path):
    (tmp_path / "diary.py").write_text(
        "from dialogue.skill import Skill, Stateless\n"
        "class Diary(Skill[Stateless]):\n"
        "    async def respond(self, turn, state): ...\n"
        "    async def writing(self, turn): return 'The Keep', 'The gaurd slept.'\n"
    )
    chat = await start_chat({"spelling": {}, "diary": {"type": "diary.py"}})
    [reply] = await chat.send("proofread my story")
    assert "“The Keep”" in reply.text and "gaurd → guard" in reply.plain()
    assert await chat.download(block_of(await chat.press("Download"), File)) == b"The guard slept."
