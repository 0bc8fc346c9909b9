"""Splits normalised text into tokens."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from skills.math.engine.reading.lexicon import LONG_WORDS
from skills.math.engine.verdict import UndecidableError


class Token(NamedTuple):
    kind: str
    """num, var, const, function, rel, unit, begin or end; any other sign or keyword is its own kind."""
    text: str = ""


END = Token("eof")

CIRCULAR = ("sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "coth", "sech", "csch")
_OTHER_FUNCTIONS = (
    "exp ln log lg sqrt cbrt abs sign floor ceil min max gcd lcm factorial binom det Re Im conj arg cis"
)
FUNCTIONS = (
    {name: name for name in (*CIRCULAR, *_OTHER_FUNCTIONS.split())}
    | {prefix + name: "a" + name for name in CIRCULAR for prefix in ("a", "arc")}
    | {"ar" + name: "a" + name for name in CIRCULAR[6:]}
    | {"cosec": "csc", "cosech": "csch", "arccosec": "acsc", "arccosech": "acsch", "sgn": "sign"}
    | {"ceiling": "ceil", "binomial": "binom", "nCr": "binom", "root": "sqrt", "conjugate": "conj"}
)
_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi rho sigma tau upsilon phi chi "
    "psi omega"
)
GREEK = {
    spell(name): unicodedata.lookup(f"greek {case} letter {name.replace('lambda', 'lamda')}")
    for name in _GREEK_NAMES.split()
    for spell, case in ((str.lower, "small"), (str.capitalize, "capital"))
} | {"varphi": "φ", "vartheta": "θ", "varepsilon": "ε", "lamda": "λ", "ell": "l"}

_SIGNS = {
    Token("rel", "="): r"= ==",
    Token("rel", "≈"): r"≈ \approx \simeq",
    Token("rel", "!="): r"!= <> =/= \ne \neq",
    Token("rel", "<"): r"< \lt",
    Token("rel", ">"): r"> \gt",
    Token("rel", "<="): r"<= =< \le \leq \leqslant \leqq",
    Token("rel", ">="): r">= \ge \geq \geqslant \geqq",
    Token("const", "pi"): r"π pi Pi PI \pi",
    Token("const", "inf"): r"∞ inf Inf oo infty infinity Infinity \infty",
    Token("function", "sqrt"): "√",
    Token("function", "cbrt"): "∛",
    Token("^"): "^ **",
    Token("/"): r"/ \div",
    Token("±"): r"± +/- \pm",
    Token("∓"): r"∓ -/+ \mp",
    Token("|"): r"| \mid \vert \lvert \rvert",
    Token("and"): r"and And AND && ∧ \land \wedge",
    Token("or"): r"or Or OR ∨ \lor \vee",
    Token("in"): r"∈ \in",
    Token("union"): r"∪ \cup union",
    Token("intersect"): r"∩ \cap",
    Token("without"): "∖ \\setminus \\backslash \\",
    Token("empty"): r"∅ \emptyset \varnothing",
    Token("to"): r"-> → \to \rightarrow",
    Token("implies"): r"=> <=> ⇒ ⟹ ⇔ \Rightarrow \implies \iff \Leftrightarrow",
    Token("frac"): r"\frac \dfrac \tfrac \cfrac",
    Token("choose"): r"\binom \dbinom",
    Token("integral"): r"∫ \int integral",
    Token("sum"): r"∑ \sum",
    Token("product"): r"∏ \prod",
    Token("limit"): r"lim \lim",
    Token("partial"): r"∂ \partial",
    Token("accent"): r"\vec \hat",
    Token("bar"): r"\overline \bar",
    Token("⟨"): r"⟨ \langle",
    Token("⟩"): r"⟩ \rangle",
    Token("⌊"): r"⌊ \lfloor",
    Token("⌋"): r"⌋ \rfloor",
    Token("⌈"): r"⌈ \lceil",
    Token("⌉"): r"⌉ \rceil",
    Token("\\{"): r"\{ \lbrace",
    Token("\\}"): r"\} \rbrace",
    Token("reals"): r"\reals",
    Token("var", "∠"): r"∠ \angle",
} | {Token(sign): sign for sign in ("\\\\", *"+-*()[]{},;:!%°_'&")}
_TOKENS = (
    {spelling: token for token, spellings in _SIGNS.items() for spelling in spellings.split()}
    | {
        spell(name): Token("function", known)
        for name, known in FUNCTIONS.items()
        for spell in (str, str.title)
    }
    | {name.upper(): Token("function", name) for name in ("sin", "cos", "tan", "sqrt", "log", "abs")}
    | {"\\" + name: Token("function", known) for name, known in FUNCTIONS.items() if name != "binom"}
    | {prefix + name: Token("var", letter) for name, letter in GREEK.items() for prefix in ("", "\\")}
    | {"e": Token("const", "e"), "i": Token("const", "i"), "\\radian": Token("radian")}
)

# Inside a run of letters, "asinx" is a·sin x, and short names such as "mu" and "Re" are likelier products.
_EMBEDDED = [
    *(name for name in FUNCTIONS if name in CIRCULAR or name.startswith(("arc", "cosec"))),
    *("exp", "ln", "log", "sqrt", "abs", "pi"),
    *(name for name in GREEK if len(name) > 3 or name in ("rho", "phi", "psi", "tau")),
]
_NAME = re.compile("|".join(sorted(_EMBEDDED, key=len, reverse=True)) + "|.")
_LEXEME = re.compile(
    r"(?:\d+\.\d*?(?:\d\u0305)+|\d+\.\d+\.\.\.|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+(?![\d.]*[A-Za-z(]))?)"
    r"|(?:\\?[A-Za-z]+|[Α-Ωα-ω])(?:_\s*(?:\{[\w\s+\-,\\]*\}|\([\w+\-]+\)|\d+|\\?[A-Za-z]+)|\d+(?![\d.]))?"
    r"(?:(?<=\\begin)\{\w+\}|(?<=\\end)\{\w+\})?"
    r"|⟦.*?⟧|<=>|=/=|\+/-|-/\+|[<>=!]=|=[<>]|<>|->|\*\*|&&|\\[\\{}]|\S",
    re.ASCII,
)
_SUBSCRIPTED = re.compile(r"(\\?[^\W\d_]+)(_?)(.*)", re.DOTALL)
_PRONOUNCEABLE = re.compile(r"[A-Z]?[a-z]*[aeiou][a-z]*|[AEIOU][a-z]+")


def tokenise(text: str) -> list[Token]:
    tokens: list[Token] = []
    for lexeme in _LEXEME.findall(text):
        tokens += _tokens_of(lexeme)
    return tokens


@lru_cache(maxsize=4096)
def is_word(letters: str) -> bool:
    """Whether a run of letters is prose ("apples"), and not a name ("theta") or a product ("abcd")."""
    if letters in _TOKENS or not _PRONOUNCEABLE.fullmatch(letters):
        return False
    if letters.lower() in LONG_WORDS:
        return True
    singles = "".join(name for name in _NAME.findall(letters) if len(name) == 1)
    if len(singles) < len(letters):
        if letters.startswith("pi") and letters not in ("pirh", "pirl", "pift"):
            return len(singles) > 1
        return len(singles) > 3 or (len(singles) > 1 and bool(re.search("[eiou]", singles)))
    return (
        len(letters) > 3
        and list(letters) != sorted(set(letters))
        and not re.search("x[yz]|yz|q[^u]", letters)
    )


def is_name(letters: str) -> bool:
    """Whether the letters name a function, a constant or a Greek letter."""
    return letters in _TOKENS


def spelled_out(text: str, names: frozenset[str]) -> str:
    """With spaces in any word that is made of the variables `names`: beside `m a`, "am" is a product."""

    def spell(run: re.Match[str]) -> str:
        parts = _NAME.findall(run[0])
        known = run[0] not in _TOKENS and all(part in names or len(part) > 1 for part in parts)
        return " ".join(parts) if known else run[0]

    return re.sub(r"(?<![\\A-Za-z_])[A-Za-z]{2,}", spell, text)


@lru_cache(maxsize=4096)
def _tokens_of(lexeme: str) -> tuple[Token, ...]:
    if lexeme in _TOKENS:
        return (_TOKENS[lexeme],)
    if re.match(r"\.?[0-9]", lexeme):
        return (Token("num", lexeme),)
    if lexeme[0] == "⟦":
        return (Token("unit", lexeme[1:-1]),)
    if environment := re.fullmatch(r"\\(begin|end)\{(\w+)\}", lexeme):
        return (Token(environment[1], environment[2]),)
    if not (parts := _SUBSCRIPTED.fullmatch(lexeme)):
        raise UndecidableError("unexpected", found=lexeme)
    letters, underscore, subscript = parts.groups()
    *tokens, last = _names(letters)
    if not subscript:
        return (*tokens, last)
    if last.kind == "var" or (last.kind == "const" and last.text in "ei"):
        pieces = re.findall(r"[A-Za-z]+|[^\s{}()\\]", subscript)
        return (*tokens, Token("var", f"{last.text}_{''.join(GREEK.get(each, each) for each in pieces)}"))
    # The bases of logarithms and the bounds of integrals are formulas, not parts of a name.
    is_base = underscore or (last.text == "log" and subscript in ("2", "10"))
    return (*tokens, last, *([Token("_" if underscore else "base")] if is_base else []), *tokenise(subscript))


def _names(letters: str) -> list[Token]:
    if letters in _TOKENS:
        return [_TOKENS[letters]]
    if not re.fullmatch("[A-Za-z]+|[Α-Ωα-ω]", letters):
        raise UndecidableError("unexpected", found=letters)
    if is_word(letters):
        return [Token("var", letters)]
    return [_TOKENS.get(name, Token("var", name)) for name in _NAME.findall(letters)]
