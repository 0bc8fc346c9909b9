"""Draws which intents are confused: as SVG, or with Pillow as PNG or PDF."""

import io
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from xml.sax.saxutils import escape

FORMATS = (".svg", ".png", ".pdf")
MAX_INTENTS = 60
CELL, LETTER, FONT_SIZE = 32, 8, 13
DARKEST = 8, 48, 107


class _Cell(NamedTuple):
    x: int
    y: int
    colour: str


class _Label(NamedTuple):
    x: int
    y: int
    text: str
    colour: str = "black"
    upright: bool = False
    """It reads from the bottom up."""
    outside: bool = False
    """It ends at its place, and is not centred on it."""


def confusion_matrix(pairs: Sequence[tuple[str, str]], suffix: str) -> bytes:
    """Of very many intents, those with the most mistakes are drawn."""
    counts = Counter(pairs)
    blame = Counter(label for pair in pairs if pair[0] != pair[1] for label in pair)
    every = sorted({label for pair in pairs for label in pair}, key=lambda label: (-blame[label], label))
    intents = sorted(every[:MAX_INTENTS])
    left = CELL + LETTER * max((len(each.encode()) for each in intents), default=0)
    side, half = CELL * len(intents), CELL // 2
    size, cells = left + side + 2 * CELL, []
    labels = [
        _Label(half, CELL + side // 2, "Meant", upright=True),
        _Label(left + side // 2, size - half, "Understood as"),
    ]
    for row, meant in enumerate(intents):
        y, total = CELL * (row + 1), sum(counts[meant, found] for found in intents) or 1
        labels.append(_Label(left - LETTER, y + half, meant, outside=True))
        labels.append(_Label(left + y - half, CELL + side + LETTER, meant, upright=True, outside=True))
        for column, found in enumerate(intents):
            x, share = left + CELL * column, counts[meant, found] / total
            cells.append(_Cell(x, y, "#" + bytes(round(245 + (d - 245) * share) for d in DARKEST).hex()))
            ink = "white" if share > 0.5 else "black" if meant == found else "firebrick"
            labels += [_Label(x + half, y + half, str(counts[meant, found]), ink)] if share else []
    return _svg(size, cells, labels) if suffix == ".svg" else _bitmap(size, cells, labels, suffix[1:])


def _svg(size: int, cells: Sequence[_Cell], labels: Sequence[_Label]) -> bytes:
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" font-family="sans-serif" '
        f'font-size="{FONT_SIZE}"><rect width="100%" height="100%" fill="white"/>',
        *(f'<rect x="{x}" y="{y}" width="{CELL - 1}" height="{CELL - 1}" fill="{c}"/>' for x, y, c in cells),
        *(
            f'<text transform="translate({x} {y}) rotate({-90 * upright})" dy=".35em" fill="{colour}" '
            f'text-anchor="{"end" if outside else "middle"}">{escape(text)}</text>'
            for x, y, text, colour, upright, outside in labels
        ),
        "</svg>",
    ]
    return "\n".join(parts).encode()


def _bitmap(size: int, cells: Sequence[_Cell], labels: Sequence[_Label], kind: str) -> bytes:
    from PIL import Image, ImageDraw

    image = Image.new("RGB", (size, size), "white")
    for x, y, colour in cells:
        image.paste(colour, (x, y, x + CELL - 1, y + CELL - 1))
    # Pillow writes only across, so the page is turned for upright labels.
    for upright, turn in (False, -90), (True, 90):
        for label in (each for each in labels if each.upright == upright):
            place = (size - label.y, label.x) if upright else (label.x, label.y)
            anchor = "rm" if label.outside else "mm"
            ImageDraw.Draw(image).text(place, label.text, label.colour, anchor=anchor, font_size=FONT_SIZE)
        image = image.rotate(turn)
    content = io.BytesIO()
    image.save(content, kind)
    return content.getvalue()
