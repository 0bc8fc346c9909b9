"""Documents as people write and save them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skills.common.sheets import workbook
from skills.faq.engine.formats import READERS
from skills.faq.engine.library import Library
from skills.faq.engine.outline import sections_of
from skills.faq.engine.sections import Section, spans_of

PAIRS = [("When do you open?", "At 9, café included."), ("Can I park?", "Yes, behind the shop.")]


def pdf(*pages):
    """The smallest PDF that has these lines of text."""
    font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    for lines in pages:
        text = "BT /F 10 Tf 14 TL 50 700 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
        objects.append(f"<< /Type /Page /Parent 2 0 R /Resources {font} /Contents {len(objects) + 2} 0 R >>")
        objects.append(f"<< /Length {len(text)} >>\nstream\n{text}\nendstream")
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer\n<< /Root 1 0 R /Size {len(objects) + 1} >>\nstartxref\n{len(body)}\n%%EOF"
    return (body + table + trailer).encode()


def each(template, separator="\n"):
    return separator.join(template.format(*pair) for pair in PAIRS)


@pytest.fixture
def read(tmp_path):
    def read(files):
        for name, content in files.items():
            (path := tmp_path / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Library.read([tmp_path / "docs"], tmp_path / "data" / "faq")

    return read


FORMS = {
    "plain.csv": "question,answer\n" + each('{},"{}"'),
    "excel.csv": ("Our FAQ\r\n\r\n Question ;ANSWER\r\n" + each("{};{}", "\r\n;\r\n")).encode("cp1252"),
    "wide.tsv": ("Q\tA\n" + each("{}\t{}")).encode("utf-16"),
    "book.xlsx": workbook({"FAQ": [{"Question": q, "Answer": a} for q, a in PAIRS]}),
    "rows.jsonl": "\n".join(json.dumps({"title": q, "text": a}) for q, a in PAIRS),
    "labels.txt": each("Q: {}\nA: {}"),
    "spaced.txt": "\ufeff" + each("{}\r\n\r\n{}\r\n\r\n"),
    "headings.md": "---\ntitle: FAQ\n---\n# FAQ\n" + each("## {}\n{}\n"),
    "bold.md": each("**{}**\n{}\n"),
    "details.html": "<nav>Home</nav><script>x()</script>"
    + each("<details><summary>{}</summary>{}</details>"),
    "terms.HTM": "<dl>" + each("<dt>{}</dt>\n<dd><p>{}</p></dd>") + "</dl>",
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_questions_and_answers(read, name):
    library = read({name: FORMS[name]})
    assert [(each.title, each.text) for each in library.sections if each.is_answer] == PAIRS
    assert (len(library.sections), library.warnings) == (2, [])


def test_markdown_keeps_its_lists_tables_links_and_headings(read):
    text = """# Fees
## Adults
See [the list](https://example.org/fees) for *all*
of them.

1. Sign
2. Pay

| Plan | Price |
|---|---|
| Gold | £9 |

```
a:
  b: 1
```
"""
    [section] = read({"rules/fees.md": text}).sections
    assert (section.source, section.title) == ("rules/fees.md", "Fees › Adults")
    assert section.text == (
        "See the list (https://example.org/fees) for all of them.\n\n"
        "1. Sign\n2. Pay\n\nPlan | Price\nGold | £9\n\na:\n  b: 1"
    )


def test_the_same_question_is_told_apart_by_its_heading(tmp_path, asker):
    text = "# Sauna\n## What does it cost?\n£4.\n# Parking\n## What does it cost?\n£2.\n"
    (tmp_path / "fees.md").write_text(text, "utf-8")
    ask = asker(sources="fees.md")
    assert [ask(f"what does the {thing} cost").answer for thing in ("parking", "sauna")] == ["£2.", "£4."]


def test_a_pdf_is_reflowed_and_cited_by_page(tmp_path, asker):
    first = "Visitors may leave their bicycles in the covered racks that stand beside the north"
    (tmp_path / "guide.pdf").write_bytes(pdf(["Lunch is served at noon."], [first, "gate, free of charge."]))
    answer = asker(sources="guide.pdf")("where can I leave my bicycle")
    assert (answer.answer, answer.source) == (f"{first} gate, free of charge.", "guide.pdf, page 2")


def test_what_cannot_be_read_is_named_and_skipped(read):
    bad = {
        "broken.pdf": b"%PDF-1.4 and no more",
        "scan.pdf": pdf([]),
        "binary.txt": b"\x01\x00\x00\x02",
        "empty.md": "",
        "letter.docx": b"PK",
        "people.csv": "name,salary\nAnn,1\n",
        "partly.csv": "question,answer\nWhy?,\nWho?,Me\n",
    }
    library = read({**bad, "logo.png": b"\x89PNG", ".git/notes.txt": "Hidden.", "~$book.xlsx": b""})
    assert [section.text for section in library.sections] == ["Me"]
    assert [warning.split()[1].partition(":")[0] for warning in library.warnings] == sorted(bad)
    assert "partly.csv:2: has no answer" in " ".join(library.warnings)


def test_a_long_text_is_quoted_around_the_passage_that_matched():
    text = " ".join(f"Rule {number} says something." for number in range(300))
    section = Section("1", text, "rules")
    for _, span in section.passages():
        assert text[slice(*span)].strip() in section.excerpt(span)
        assert len(section.excerpt(span)) < 1300


@given(st.text("ab .?\n", max_size=200), st.integers(4, 40))
def test_spans_cover_a_text(text, limit):
    spans = spans_of(text, limit)
    assert "".join(text[start:end] for start, end in spans) == text
    assert all(end - start <= limit for start, end in spans)


@given(
    st.lists(
        st.sampled_from(["word", "word?", "word.", " ", "\n", "\n\n", "\n# ", "\n## ", "\n* "]), max_size=30
    ),
    st.sampled_from([".txt", ".md"]),
)
def test_no_word_of_a_document_is_lost(pieces, suffix):
    text = "".join(pieces).replace("word", "w{}x").format(*range(30))
    sections = sections_of("a", READERS[suffix]("a", f"Start.\n\n{text}\n\nEnd.".encode()))
    kept = " ".join(f"{section.title} {section.text}" for section in sections)
    headings = [line for line in text.splitlines() if line.startswith("#")]
    for word in (f"w{number}x" for number in range(text.count("w"))):
        assert word in kept or any(word in heading for heading in headings)
