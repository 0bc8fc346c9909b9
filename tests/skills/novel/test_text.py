"""Sentences, commands, and manuscripts in and out."""

import io
import zipfile
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.errors import ParlourError
from dialogue.skill import Fit
from skills.novel.conversation import patterns as commands
from skills.novel.conversation.patterns import Command, Request
from skills.novel.engine import export, prose
from skills.novel.engine.importing import read_manuscript
from skills.novel.engine.story import Passage

scribbles = st.lists(st.sampled_from([*'.!?"“”:\n ', "Mr", "a", "The", "rewrite", "add", "7", "story"])).map(
    "".join
)


def test_sentences_keep_titles_and_speech_whole():
    parts = ["Mr. Finch left.", '"Wait! Come back," she cried.', '"Why?" he asked.', "And then"]
    assert list(prose.sentences(" ".join(parts))) == parts


@given(scribbles)
def test_splitting_loses_nothing(text):
    assert "".join("".join(prose.sentences(text)).split()) == "".join(text.split())


@given(scribbles | st.text(max_size=40))
def test_a_command_is_always_the_storys(text):
    assert commands.fit(text, ["mara"]) is Fit.YES or commands.parse(text) is None


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Go on, please.", Command("continue")),
        ("let's continue my story", Command("continue")),
        ("rewrite 3: Tom wins", Command("rewrite", "Tom wins", 3)),
        ("I dont like that", Command("retry")),
        ("what happened so far?", Command("read")),
        ("make it darker", Command("restyle", "darker")),
        ("add: It rained.\nIt poured!", Command("add", "It rained.\nIt poured!")),
        ("remember that iron burns", Command("lore", "iron burns")),
        ("export my novel as an epub", Command("export", "epub")),
        ("nah, try again", Command("retry")),
        ("no, Tom steals it instead", Command("instead", "Tom steals it")),
        ("could you add a dragon?", Command("enter", "a dragon")),
        ("describe the castle", Command("direct", "describe the castle")),
        ("No one comes", None),
        ("Next, Tom opens the door", None),
        ("Undo the rope, she said", None),
        ("Open the door and run", None),
    ],
)
def test_commands_are_told_from_events(text, command):
    assert commands.parse(text) == command


@pytest.mark.parametrize(
    ("text", "wish"),
    [
        ("write a horror story about a lighthouse", Request(premise="a lighthouse")),
        ("let's write a book set in Oslo", Request(premise="set in Oslo")),
        ("Let's start a story where Tom wins", Request(event="Tom wins")),
        ("continue this story: It rained.", Request(prose="It rained.")),
        ("Mara decides to write a novel", None),
        ("We tell a story by the fire.", None),
    ],
)
def test_a_wish_for_a_new_story(text, wish):
    assert commands.new_story(text) == wish


@pytest.mark.parametrize(
    ("text", "fit"),
    [
        ("The duke has a fever, a cough and a sore throat", Fit.YES),
        ("The clerk adds 2+2 and gets 5", Fit.YES),
        ("Teh wizzard spells necessary wrong", Fit.YES),
        ("what if mara is the killer?", Fit.YES),
        ('"How do you spell that?" she asked.', Fit.YES),
        ("I have a sore throat", Fit.MAYBE),
        ("2x + 3 = 7", Fit.MAYBE),
        ("how do you spell necessary", Fit.NO),
        ("is 2(x+1) the same as 2x+2", Fit.NO),
        ("actually, how do you spell necessary", Fit.NO),
        ("no, thanks a lot", Fit.NO),
        ("thanks, you're great", Fit.NO),
        ("book me a flight to Oslo", Fit.NO),
        ("맞춤법 검사해줘: 됬어요", Fit.NO),
    ],
)
def test_narrative_of_any_subject_stays_and_requests_leave(text, fit):
    assert commands.fit(text, ["mara"]) is fit


BOOK = """# Tides

Chapter 1

The café by the harbour had been shut for many years, and nobody
remembered why.

It rained."""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_manuscript_reads_the_same_however_it_was_saved(encoding):
    title, passages = read_manuscript("a.txt", BOOK.replace("\n", "\r\n").encode(encoding))
    assert title == "Tides"
    assert [(each.heading, each.text[-20:]) for each in passages] == [
        (True, "Chapter 1"),
        (False, "body remembered why."),
        (False, "It rained."),
    ]
    assert "café" in passages[1].text


@pytest.mark.parametrize("piece", ["It rained all day. ", "and on ", "x"])
def test_a_file_with_no_line_breaks_is_split_and_loses_nothing(piece):
    parts = [each.text for each in read_manuscript("a.txt", piece.encode() * 30_000).passages]
    assert max(map(len, parts)) <= 20_000
    assert "".join(parts).replace(" ", "") == piece.replace(" ", "") * 30_000


def test_a_word_file_keeps_its_headings():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(
            "word/document.xml",
            '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>'
            '<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>The Sea</w:t></w:r></w:p>'
            "<w:p><w:r><w:t>It rai</w:t></w:r><w:r><w:t>ned.</w:t></w:r></w:p></w:body></w:document>",
        )
    passages = read_manuscript("a.docx", content.getvalue()).passages
    assert passages == [Passage(text="The Sea", heading=True), Passage(text="It rained.")]


@pytest.mark.parametrize(("name", "cause"), [("a.txt", "no text"), ("a.docx", "damaged")])
def test_an_unusable_file_is_refused_with_the_cause(name, cause):
    with pytest.raises(ParlourError, match=cause):
        read_manuscript(name, b" \n")


def test_exported_markdown_can_be_brought_back():
    passages = [Passage(text="The Sea", heading=True), Passage(text="It rained."), Passage(text="Tom left.")]
    assert read_manuscript("a.md", export.markdown("Tides", passages)) == ("Tides", passages)


@given(st.text(max_size=30), st.text(max_size=60))
def test_an_epub_is_well_formed_whatever_was_written(title, text):
    passages = [Passage(text=f"<b>&{text}"), Passage(text=title, heading=True), Passage(text=text)]
    book = zipfile.ZipFile(io.BytesIO(export.epub(title, passages)))
    first, *rest = book.infolist()
    assert (first.filename, first.compress_type) == ("mimetype", zipfile.ZIP_STORED)
    trees = {each.filename: ElementTree.fromstring(book.read(each)) for each in rest}
    listed = {f"book/{item.get('href')}" for item in trees["book/package.opf"].findall(".//{*}item")}
    assert listed == {"book/nav.xhtml", "book/1.xhtml", "book/2.xhtml"} <= trees.keys()
    assert trees["book/1.xhtml"].find(".//{*}p").text.startswith("<b>&")
