"""Sentences, and manuscripts in and out."""

import io
import zipfile
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.errors import ParlourError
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


@given(scribbles)
def test_a_draft_is_handed_over_in_pieces_that_lose_nothing(text):
    assert "".join(prose.spaced_sentences(text)).strip() == text.strip()


def test_speech_is_not_parted_from_its_speaker():
    assert prose.first_complete('"Save what?" Nessa') is None
    assert prose.first_complete("'Don't. Wait!' he said. She") == "'Don't. Wait!' he said."
    assert prose.first_complete('"Save what?" Nessa asked. He') == '"Save what?" Nessa asked.'
    assert prose.first_complete('"Save what?"\n\nNessa') == '"Save what?"'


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


@pytest.mark.parametrize(("name", "write"), [("Tides.md", export.markdown), ("Tides.docx", export.docx)])
def test_an_export_can_be_brought_back(name, write):
    passages = [Passage(text="The Sea", heading=True), Passage(text="It rained."), Passage(text="Tom left.")]
    assert read_manuscript(name, write("Tides", passages)) == ("Tides", passages)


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


@given(st.text(max_size=30), st.text(max_size=60))
def test_a_word_file_is_well_formed_whatever_was_written(title, text):
    document = zipfile.ZipFile(io.BytesIO(export.docx(title, [Passage(text=f"<b>&{text}")])))
    trees = {name: ElementTree.fromstring(document.read(name)) for name in document.namelist()}
    assert trees["word/document.xml"].findall(".//{*}t")[1].text.startswith("<b>&")
