"""A document comes back as it was, but for its corrections."""

import codecs
import io
import re
import shutil
import subprocess
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from dialogue.errors import ParlourError
from skills.common.archives import WORD, WORD_BODY
from skills.spelling.engine.documents import read_prose, write_edits
from skills.spelling.engine.documents.prose import Edit, edited
from skills.spelling.engine.review import Decisions, Review
from tests.support import hostile_files
from tests.support.word_files import paragraph, run, word_file

ACCEPT, REJECT = Decisions(rest=True), Decisions(rest=False)


def corrected(checker, name, content, decisions=None):
    text = read_prose(name, content)
    review = Review(text=text, findings=checker.proofread(text).findings)
    return write_edits(name, content, review.edits(decisions or Decisions()))


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "cp1252"),
    ],
)
@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.tex"])
def test_a_text_file_keeps_its_encoding_and_line_ends(checker, name, mark, encoding):
    text = "The café is “open”.\r\nCome wiht me to the\r\nthe shop.  \n\n\tIt costs £5\r"
    wanted = text.replace("wiht", "with").replace("\r\nthe shop", "\r\nshop")
    assert corrected(checker, name, mark + text.encode(encoding)) == mark + wanted.encode(encoding)


MARKDOWN = """\
---
titel: teh
---
# <<Intoduction|Introduction>>

We <<recieved|received>> *<<teh|the>>* parcel, `teh` code, $xy + teh$ and \\(a - teh - b\\).
See [the <<guidlines|guidelines>>][instalation], [relase], <https://example.org/teh> and <code>teh</code>.
It is **<<defin**ately|defin**itely>> here[^nite] &amp; ![a <<pictuer|picture>>](teh.png "teh").

> It is a long way to the
> <<the |>>shop.

~~~
teh recieve
~~~

    teh recieve

<div>teh</div>

- an item that is <<wierd|weird>>.

| <<Adress|Address>> book | teh_id |
|---|---|

[instalation]: teh.md
[relase]: teh.md
[^nite]: We <<beleive|believe>> it.
"""
LATEX = r"""\documentclass{artcle}
\usepackage{teh} \newcommand{\be}{\begin{equation}}
\begin{document}
\section*{<<Intoduction|Introduction>>}\label{intoduction}
It is \emph{<<definately|definitely>>} true\footnote{We <<beleive|believe>> it.}
that $xy - teh$ holds~\cite[teh]{recieve}.
% teh comment
She said ``come <<wiht|with>> me'' to the na\"ive \mycommand[teh]{recieve}{teh} man,
\verb|teh {| or \url{a/teh%20}.
\begin{align} teh &= recieve \end{align}
\begin{lstlisting}[language=C]
teh { recieve $
\end{lstlisting}
\begin{itemize}[nosep]
  \item We <<recieved|received>> {\bf <<teh|the>>} parcel.
\end{itemize}
\begin{tabular}{lcr} It is <<strnage|strange>> & fine \\ \end{tabular}
\includegraphics[widht=3cm]{pictuer}
\end{document}
"""


@pytest.mark.parametrize(("name", "marked"), [("a.md", MARKDOWN), ("a.tex", LATEX)], ids=["md", "tex"])
def test_only_the_prose_of_a_marked_up_file_is_corrected(checker, name, marked):
    before, after = (re.sub(r"<<(.*?)\|(.*?)>>", side, marked) for side in (r"\1", r"\2"))
    assert corrected(checker, name, before.encode()).decode() == after


def shown(content, *, accepted):
    """Each character with its format, once our tracked changes are accepted or rejected."""
    body = etree.fromstring(zipfile.ZipFile(io.BytesIO(content)).read(WORD_BODY))
    for change in list(body.iter(f"{WORD}del" if accepted else f"{WORD}ins")):
        if change.get(f"{WORD}author") == "Parlour":
            change.getparent().remove(change)
    found = []
    for each in body.iter(f"{WORD}r"):
        style = [setting.tag for setting in each.iterfind(f"{WORD}rPr/*")]
        for child in each.iterchildren():
            if child.tag != f"{WORD}rPr":
                found += [(piece, style) for piece in child.text or [child.tag]]
    return found


def text_of(content, *, accepted):
    return "".join(piece for piece, _ in shown(content, accepted=accepted) if len(piece) == 1)


THEIRS = '<w:ins w:id="7" w:author="Ann" w:date="2024-01-01T00:00:00Z">{}</w:ins>'
FIELD = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'
REPORT = word_file(
    paragraph(run("We rec", "b"), run("ieved the", "i"), run(" parcel and teh box.")),
    paragraph(THEIRS.format(run("Come wiht me now."))),
    paragraph(run("Call "), run("teh", 'rStyle w:val="HTMLCode"'), run(" as in ")),
    paragraph(FIELD.format("begin"), FIELD.format("separate"), run("teh recieve"), FIELD.format("end")),
    f"<w:tbl><w:tr><w:tc>{paragraph(run('It is wierd.'))}</w:tc></w:tr></w:tbl>",
    paragraph(),
)


def test_a_word_file_comes_back_with_tracked_changes_in_its_own_formats(checker):
    result = corrected(checker, "a.docx", REPORT)
    wanted = "We received the parcel and the box.Come with me now.Call teh as in teh recieveIt is weird."
    assert text_of(result, accepted=True) == wanted
    assert shown(result, accepted=True)[:14] == [
        (c, s) for c, (_, s) in zip(wanted, shown(REPORT, accepted=True)[:14], strict=False)
    ]
    assert shown(result, accepted=False) == shown(REPORT, accepted=False)
    old, new = (zipfile.ZipFile(io.BytesIO(content)) for content in (REPORT, result))
    assert [name for name in old.namelist() if old.read(name) != new.read(name)] == [WORD_BODY]
    body = etree.fromstring(new.read(WORD_BODY))
    assert body.find(f".//{WORD}ins/{WORD}ins") is None
    ids = [change.get(f"{WORD}id") for change in body.iter(f"{WORD}ins", f"{WORD}del")]
    assert len(ids) == len(set(ids))


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice on PATH")
def test_libreoffice_shows_the_tracked_changes(checker, tmp_path):
    (tmp_path / "a.docx").write_bytes(corrected(checker, "a.docx", REPORT))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "fodt", "a.docx"], cwd=tmp_path, check=True
    )
    opened = etree.parse(tmp_path / "a.fodt")
    for kind in ("deletion", "insertion"):
        assert [each.text for each in opened.iterfind(f".//{{*}}{kind}//{{*}}creator")].count("Parlour") >= 4


PIECES = [
    *[
        "teh",
        "the",
        "i",
        "a",
        "apple",
        "he go",
        "wiht",
        "é",
        "😀",
        " ",
        " ",
        " ",
        "\r\n",
        "\n\n",
        ". ",
        "*",
        "`",
        "$",
    ],
    *[
        "[",
        "](x)",
        "> ",
        "- ",
        "&amp;",
        "\\",
        "{",
        "}",
        "\\emph{",
        "\\footnote{",
        "%",
        "\\begin{x}",
        "\\verb",
        "\\url",
    ],
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=20).map("".join)


@settings(max_examples=150)
@given(st.sampled_from(["a.txt", "a.md", "a.tex"]), TEXTS, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_rejecting_all_gives_the_file_back_and_accepting_changes_only_words(checker, name, text, encoding):
    content = f"So {text}".encode(encoding)
    assert corrected(checker, name, content, REJECT) == content

    def markup(file):
        return [c for c in file.decode(encoding) if not (c.isalpha() or c in " '")]

    assert markup(corrected(checker, name, content, ACCEPT)) == markup(content)


RUNS = st.builds(run, st.text("abc <&é", max_size=5), st.sampled_from(["", "b", "i"]))


@given(st.lists(RUNS | RUNS.map(THEIRS.format), min_size=1, max_size=6), st.data())
def test_a_word_file_is_as_it_was_once_its_tracked_changes_are_rejected(runs, data):
    content = word_file(paragraph(*runs))
    text = read_prose("a.docx", content).removesuffix("\n\n")
    cuts = sorted(data.draw(st.sets(st.integers(0, len(text)))))
    edits = [
        Edit(a, b, data.draw(st.text("abx ", max_size=3)))
        for a, b in zip(cuts[::2], cuts[1::2], strict=False)
    ]
    result = write_edits("a.docx", content, edits)
    assert shown(result, accepted=False) == shown(content, accepted=False)
    assert text_of(result, accepted=True) == edited(text, edits)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.docx", b"not a zip", "damaged"),
        ("a.docx", hostile_files.nested_paragraphs(), "deeply nested"),
        ("a.docx", hostile_files.docx("", '<!DOCTYPE a [<!ENTITY b "c">]>'), "damaged"),
        ("a.tex", b"{" * 5000, "never closed"),
        ("a.tex", b"a " * 1_100_000, "split it"),
        ("a.txt", b"\0\1\2", "not text"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(name, content, cause):
    with pytest.raises(ParlourError, match=f"{name}.*{cause}"):
        read_prose(name, content)
