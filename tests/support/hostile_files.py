"""Small files that unpack or parse into something huge."""

import io
import zipfile

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def zipped(members, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return content.getvalue()


def docx(body, prologue=""):
    document = f'{prologue}<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document})


def empty_elements(count=2_000_000):
    return docx("<a/>" * count)


def nested_paragraphs(depth=3000):
    return docx("<w:p>" * depth + f"<w:r><w:t>{'a' * 100_000}</w:t></w:r>" + "</w:p>" * depth)


def far_cell():
    """A sheet with two cells, whose grid has 90 million."""
    from xlsxwriter import Workbook

    content = io.BytesIO()
    with Workbook(content) as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "text")
        sheet.write(999_999, 89, "x")
    return content.getvalue()
