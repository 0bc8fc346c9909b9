"""The prose of LaTeX, by pylatexenc's parser. What an unknown command takes is not prose."""

import re
from collections.abc import Iterable
from typing import Any

from pylatexenc import latexwalker as nodes
from pylatexenc import macrospec

from dialogue.errors import ParlourError
from skills.spelling.engine.documents.prose import BREAK, BULLET, OPAQUE, Prose

MAX_CHARACTERS = 2_000_000

_STYLES = (
    "emph textbf textit textsl textsc textrm textsf textup textnormal underline uline mbox enquote alert"
)
_HEADINGS = "title part chapter section subsection subsubsection paragraph subparagraph caption frametitle"
_NOTES = "footnote footnotetext marginpar thanks"
# For each, its arguments. The last is prose.
_IN_LINE = {**dict.fromkeys(_STYLES.split(), "{"), "href": "{{", "textcolor": "[{{", "multicolumn": "{{{"}
_APART = dict.fromkeys(f"{_HEADINGS} {_NOTES}".split(), "*[{")
_STAND_INS = {
    **dict.fromkeys(["label", "index", "noindent", "centering", "em", "bf", "it", "bfseries", "itshape"], ""),
    **dict.fromkeys(["par", "maketitle", "tableofcontents", "newpage", "clearpage", "hline"], BREAK),
    **{"\\": "\n", " ": " ", "\n": " ", "item": BREAK + BULLET, "dots": "…", "ldots": "…"},
}
_SPECIALS = {"``": "“", "''": "”", "~": " ", "--": "–", "---": "—", "&": "\t"}
_CODE_COMMANDS = ("verb", "lstinline", "url", "path")
_CODE = ("verbatim", "Verbatim", "lstlisting", "minted", "comment", "alltt", "filecontents", "tikzpicture")
_NOT_PROSE = re.compile(
    r"equation|align|gather|multline|eqnarray|math|array|matrix|cases|algorithmic|thebibliography|picture|tikz"
)
_BODY = re.compile(r"^[ \t]*\\begin\{document\}", re.MULTILINE)
_OPTIONS = re.compile(r"\*?(?:\[[^\[\]]*\])*")


class _Unparsed(macrospec.MacroStandardArgsParser):  # type: ignore[misc]
    """Passes over code, whose braces need not match: up to `end`, or else between two delimiters."""

    def __init__(self, end: str = "") -> None:
        super().__init__("")
        self._end = end

    def parse_args(self, w: Any, pos: int, parsing_state: Any = None) -> tuple[Any, int, int]:
        start = match.end() if (match := _OPTIONS.match(w.s, pos)) else pos
        if self._end:
            stop = w.s.find(self._end, start)
        else:
            stop = w.s.find(w.s[start : start + 1].replace("{", "}"), start + 1) + 1 or -1
        return macrospec.ParsedMacroArgs(), pos, (len(w.s) if stop < 0 else stop) - pos


def prose_of(text: str) -> Prose[int]:
    if len(text) > MAX_CHARACTERS:
        raise ParlourError(f"has more than {MAX_CHARACTERS:,} characters of LaTeX; split it")
    context = nodes.get_default_latex_context_db()
    context.add_context_category(
        "prose",
        prepend=True,
        macros=[
            *(macrospec.MacroSpec(name, arguments) for name, arguments in (_IN_LINE | _APART).items()),
            *(macrospec.MacroSpec(name, _Unparsed()) for name in _CODE_COMMANDS),
        ],
        environments=[macrospec.EnvironmentSpec(name, _Unparsed(f"\\end{{{name}}}")) for name in _CODE],
    )
    reader, body = _Reader(), _BODY.search(text)
    try:
        reader.read(nodes.LatexWalker(text, context).get_latex_nodes(body.start() if body else 0)[0])
        for note in reader.notes:
            reader.prose.add(BREAK)
            reader.read(note)
    except RecursionError:
        raise ParlourError("has too many braces or environments that are never closed") from None
    except (nodes.LatexWalkerError, LookupError, AttributeError, TypeError):  # It raises all on broken input.
        raise ParlourError("has LaTeX that I can't parse; check that it compiles") from None
    return reader.prose


class _Reader:
    def __init__(self) -> None:
        self.prose = Prose[int]()
        self.notes: list[list[Any]] = []
        """They are read last, so that they cut no sentence in two."""

    def read(self, found: Iterable[Any], *, arguments_due: bool = False) -> None:
        for node in found:
            if isinstance(node, nodes.LatexCharsNode):
                options = _OPTIONS.match(node.chars) if arguments_due else None
                skipped = options.end() if options else 0
                self.prose.add(node.chars[skipped:].replace("`", "‘"), node.pos + skipped)
                arguments_due = arguments_due and skipped == len(node.chars)
            elif isinstance(node, nodes.LatexGroupNode):
                self.read([] if arguments_due else node.nodelist)
            elif isinstance(node, nodes.LatexMacroNode):
                arguments_due = self._command(node)
            elif not isinstance(node, nodes.LatexCommentNode):
                self._other(node)
                arguments_due = False

    def _command(self, node: Any) -> bool:
        """Whether groups that follow it may be its arguments."""
        name, given = node.macroname, node.nodeargd.argnlist if node.nodeargd else []
        last = [argument for argument in given[-1:] if argument]
        if name in _NOTES.split():
            self.notes.append(last)
        elif name in _IN_LINE or name in _APART:
            self.prose.add(BREAK * (name in _APART))
            self.read(last)
            self.prose.add(BREAK * (name in _APART))
        else:
            self.prose.add(_STAND_INS.get(name, OPAQUE) + ("" if any(given) else node.macro_post_space))
            return name not in _STAND_INS or name in ("label", "index")
        return False

    def _other(self, node: Any) -> None:
        if isinstance(node, nodes.LatexSpecialsNode):
            self.prose.add(_SPECIALS.get(node.specials_chars, node.specials_chars[:1]))
        elif isinstance(node, nodes.LatexEnvironmentNode) and not _NOT_PROSE.search(node.environmentname):
            self.prose.add(OPAQUE if node.environmentname in _CODE else BREAK)
            self.read(node.nodelist, arguments_due=True)
            self.prose.add("" if node.environmentname in _CODE else BREAK)
        else:
            self.prose.add(OPAQUE)
