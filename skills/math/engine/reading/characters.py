"""Brings chat markup, Unicode and LaTeX layout down to one plain spelling."""

import re
import unicodedata

from skills.math.engine.verdict import UndecidableError

MAX_BOXES = 50

_SUPERSCRIPTS = re.compile("[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿⁱˣʸᵃᵇᵏᵐᵗᵀ]+")
_SUBSCRIPTS = re.compile("[₀-₉ₐₑₒₓₕ-ₜᵢⱼ]+")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_RAISED_FRACTION = re.compile("([⁰¹²³⁴-⁹]+)[⁄/]([₀-₉]+)")
_DIVISOR = re.compile(r"÷ ?(-?\d+/\d+(?![\d.^])|-?\d*(?:[a-z](?:\^-?\d+|[²³⁴-⁹])?){1,3}(?![\w(^]))")
"""What follows ÷ in `1/2 ÷ 1/4` and `6x^5 ÷ 2x` is one thing."""
_SQUARED_UNIT = re.compile("[㎟-㎦㎨]")
_MARKED_DIGITS = re.compile(r"(?<=\d\.)\(\d+\)|" "(?:\\d[\u0304\u0305])+|\\d\u0307(?:\\d*\\d\u0307)?")

# Compatibility normalisation would turn these into something that means less.
_BEFORE_NORMALISING = str.maketrans(
    {"º": "°", "˚": "°", "ℝ": r"\reals ", "ℤ": r"\integers ", "ℕ": r"\naturals ", "″": "''", "´": "'"}
    | {"ㆍ": "*", "￦": "₩"}
)
_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑‒﹣➖", "-")
    | dict.fromkeys("×·⋅∙•∗✕✖⨯", "*")
    | dict.fromkeys("÷⁄∕➗", "/")
    | dict.fromkeys("≤≦⩽", "<=")
    | dict.fromkeys("≥≧⩾", ">=")
    | dict.fromkeys("≈≒≃≅", "≈")
    | dict.fromkeys("′’", "'")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\u2061\u2062\ufeff\ufe0f“”✓✔✅", "")
    | {"≠": " != ", "∣": "|", "、": ",", "。": ".", "≡": "=", "∘": "°", "➕": "+", "Ø": "∅", "∆": "Δ"}
    | {"〈": "⟨", "〉": "⟩", "⟦": "[", "⟧": "]", "∴": " so ", "∜": r"\sqrt[4]"}
)

_EMPHASIS = re.compile(r"(?<![\w)}\]*])(\*{1,3}|_{1,2})(?=[^\s*_])(.*?[^\s*_])\1(?![A-Za-z\d(*_])")
_CODE = re.compile(r"```(?:math|latex|tex|text)?|`|</?(?:b|i|em|strong|code|p)>|^\s*#+\s")
_ENCLOSING_DOLLARS = re.compile(r"(?<!\\)\$\$?(.+?)(?<![\\])\$\$?(?!\d)", re.DOTALL)
_BOX = re.compile(r"\\(?:boxed|fbox)\s*\{")
# A box is the whole answer, unless it is part of a formula.
_BEFORE_PART = re.compile(r"(?:[-+*/^<>]|\bnot|\\neq?|\\[lg]eq?) {0,3}\\boxed")
_AFTER_PART = re.compile(r"\s*(?:[-+*/^]\s*[\w(\\{]|or\b(?!\s*\\boxed))")
_WORDS = re.compile(r"\\(?:text(?:rm|bf|it|normal)?|mbox|math(?:rm|bf|it|sf)|operatorname|bm|si)\s*\{")
_LAYOUT = re.compile(
    r"(\\\\)(?:\[\d+\w\w\])?|\\(?:left|right)\.|\\(?:left|right|middle|[bB]igg?[lr]?|displaystyle|textstyle"
    r"|limits|q?quad|rm)(?![A-Za-z])|\\[,;:! ()\[\]]|\\(?:begin|end)\{(?:equation|align|aligned)\*?\}|~"
)
_REPETEND = re.compile(r"(?<=[\d.])(?:\\(?:overline|bar)\s*\{\d+\}|(?:\\(?:dot|bar)\s*(?:\{\d\}|\d)\d*)+)")
_LATEX_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"\^\s*(?:\{\s*\\circ\s*\}|\\circ)|\\(?:text)?degree": "°",
        r"\{([^{}]*)\\over\b([^{}]*)\}": r"\\frac{\1}{\2}",
        r"\{([^{}]*)\\choose\b([^{}]*)\}": r"\\binom{\1}{\2}",
        r"(?<=\d),\\!\s*(?=\d)": ",",
        r"\\([%$])": r"\1",
        r"\\mathbb\s*\{?R\}?|\\R\b": r"\\reals ",
        r"\\mathbb\s*\{?Z\}?": r"\\integers ",
        r"\\mathbb\s*\{?N\}?": r"\\naturals ",
        r"\\[lc]?dots": "...",
        r"\\(?:cdot|times|ast)(?![a-z])": "*",
        r"\\Omega": "Ω",
        r"\\mu(?![a-z])": "μ",
        r"\\therefore": " so ",
        r"\\begin\{array\}\{[lcr| ]*\}": r"\\begin{array}",
        r"\\([dt]?frac|binom)\s*(\d)\s*(\d)": r"\\\1{\2}{\3}",
        r"\\([dt]?frac|sqrt)\s*(\d)(?=[\s{\\a-z])": r"\\\1{\2}",
    }.items()
]


def normalise(text: str) -> str:
    if not text.isascii() or ".(" in text:
        text = _from_unicode(text)
    text = _CODE.sub(" ", text)
    if "    " in text or "\n\n" in text or "\t" in text:  # Patterns would backtrack over long gaps.
        text = re.sub(r"\s{2,}", lambda gap: "\n" if "\n" in gap[0] else " ", text)
    if "*" in text or "_" in text:
        text = _EMPHASIS.sub(r"\2", text)
    if "$" in text:
        text = _ENCLOSING_DOLLARS.sub(r" \1 ", text)
    if "\\" in text:
        text = _from_latex(text)
    text = text.replace("{,}", ",")
    return text.strip()


def _from_unicode(text: str) -> str:
    def plain(piece: str) -> str:
        return unicodedata.normalize("NFKC", piece)

    text = _DIVISOR.sub(r"÷(\1)", text.translate(_BEFORE_NORMALISING))
    text = _MARKED_DIGITS.sub(_overlined, text)
    text = _RAISED_FRACTION.sub(lambda m: f"\\frac{{{plain(m[1])}}}{{{plain(m[2])}}}", text)
    text = _VULGAR_FRACTION.sub(lambda m: "\\frac{" + plain(m[0]).replace("⁄", "}{") + "}", text)
    text = _SQUARED_UNIT.sub(lambda m: f" {plain(m[0])[:-1]}^{plain(m[0])[-1]}", text)
    text = _SUPERSCRIPTS.sub(lambda m: f"^({plain(m[0])})", text)
    text = _SUBSCRIPTS.sub(lambda m: f"_{{{plain(m[0])}}}", text)
    return plain(text).translate(_PLAIN_SIGNS)


def _from_latex(text: str) -> str:
    opened = [box.end() for box in _BOX.finditer(text)]
    if len(opened) > MAX_BOXES:
        raise UndecidableError("too_large")
    spans = [(start, _closing_brace(text, start)) for start in opened]
    if (
        spans
        and not _BEFORE_PART.search(text)
        and not any(_AFTER_PART.match(text, end + 1) for _, end in spans)
    ):
        text = ", ".join(dict.fromkeys(text[start:end] for start, end in spans))
    text = _BOX.sub("{", text)
    text = _REPETEND.sub(_overlined, text)
    for pattern, plain in _LATEX_SPELLINGS:
        text = pattern.sub(plain, text)
    while words := _WORDS.search(text):
        end = _closing_brace(text, words.end())
        text = f"{text[: words.start()]} {text[words.end() : end]} {text[end + 1 :]}"
    return _LAYOUT.sub(lambda m: m[1] or " ", text)


def _overlined(repetend: re.Match[str]) -> str:
    """The digits that repeat, however they were marked, each with a combining overline."""
    return "".join(digit + "\u0305" for digit in repetend[0] if digit.isdigit())


def _closing_brace(text: str, start: int) -> int:
    depth = 1
    for position in range(start, len(text)):
        depth += (text[position] == "{") - (text[position] == "}")
        if not depth:
            return position
    return len(text)
