"""Counts the work that a piece of code does, by place and without a clock.

Python's lines are counted by tracing. A pattern runs in C, where nothing can be counted, so each use of one
is noted, and then played on a model of the backtracking that `re` does.
"""

import ctypes
import gc
import re
import sys
import threading
from collections import Counter
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from re import _compiler, _parser
from re import _constants as op

ROOT = Path(__file__).parents[2]
TRACED = (*(str(ROOT / package) for package in ("agent", "dialogue", "skills")), sys.modules["re"].__file__)
ANCHORED, SCANNING = ("match", "fullmatch"), ("search", "findall", "finditer", "split", "sub", "subn")
REPEATS = op.MAX_REPEAT, op.MIN_REPEAT, op.POSSESSIVE_REPEAT
SHORT = 60
"""A text, or a repeat, of up to this length can't be the trouble."""
MOST_STEPS_A_CHARACTER = 150


class Steps:
    """Enter it before the threads that it should watch are started."""

    def __init__(self):
        self._lines, self._uses = None, set()

    def __enter__(self):
        self._originals = {name: getattr(re.Pattern, name) for name in (*ANCHORED, *SCANNING)}
        _put_on_patterns({name: self._noting(name, method) for name, method in self._originals.items()})
        threading.settrace(self._trace)
        return self

    def __exit__(self, *_):
        threading.settrace(None)
        _put_on_patterns(self._originals)

    @contextmanager
    def counting(self):
        """Yields the steps by line or by pattern, which are complete after the block."""
        counts = self._lines = Counter()
        self._uses = set()
        sys.settrace(self._trace)
        try:
            yield counts
        finally:
            sys.settrace(None)
            self._lines = None
        for pattern, method, text in list(self._uses):
            counts[f"the pattern {pattern.pattern[:200]!r}"] += pattern_steps(pattern, method, text)

    def _trace(self, frame, event, _):
        if (lines := self._lines) is None:
            return None
        code = frame.f_code
        lines[code.co_filename, frame.f_lineno] += 1
        return self._trace if event != "call" or code.co_filename.startswith(TRACED) else None

    def _noting(self, name, method):
        place = 1 if name.startswith("sub") else 0

        def noted(pattern, *arguments, **options):
            text = options.get("string") or (arguments[place] if len(arguments) > place else "")
            if self._lines is not None and isinstance(text, str) and len(text) > SHORT:
                bounds = arguments[1:] if name not in ("split", "sub", "subn") else ()
                self._uses.add((pattern, name, text[slice(*(*bounds, None, None)[:2])]))
            return method(pattern, *arguments, **options)

        return noted


def _put_on_patterns(methods):
    """A built-in type takes no assignment, but its dictionary does."""
    gc.get_referents(re.Pattern.__dict__)[0].update(methods)
    ctypes.pythonapi.PyType_Modified(ctypes.py_object(re.Pattern))


@lru_cache(maxsize=20_000)
def pattern_steps(pattern, method, text):
    """How many characters its long repeats take and give back. It stops counting at a limit."""
    if not (model := _model_of(pattern)):
        return 0
    run, start = _Run(text, MOST_STEPS_A_CHARACTER * len(text)), 0
    try:
        while start <= len(text):
            ends = (end for end in model(run, start) if method != "fullmatch" or end == len(text))
            end = next(ends, None)
            if method in ANCHORED or (method == "search" and end is not None):
                break
            start = max(end or 0, start + 1)
    except _TooManyError:
        return len(text) ** 2
    return run.steps


class _TooManyError(Exception):
    pass


class _Run:
    def __init__(self, text, limit):
        self.text, self.steps, self._limit = text, 0, limit

    def count(self, steps):
        self.steps += steps
        if self.steps > self._limit:
            raise _TooManyError


@cache
def _model_of(pattern):
    tree = _parser.parse(pattern.pattern, pattern.flags)
    return _sequence(tree, pattern.flags) if _repeats_long(tree) else None


def _repeats_long(part):
    if isinstance(part, tuple) and part and any(part[0] is kind for kind in REPEATS):
        return part[1][1] > SHORT or _repeats_long(part[1][2])
    return isinstance(part, tuple | list | _parser.SubPattern) and any(map(_repeats_long, part))


# Each model is a function of a run and a position, which yields the ends that `re` would try, in its order.


def _sequence(tree, flags):
    parts = [_node(_parser.SubPattern(tree.state, [node]), flags) for node in tree]

    def ends(run, at, first=0):
        if first == len(parts):
            yield at
        else:
            for end in parts[first](run, at):
                yield from ends(run, end, first + 1)

    return ends


def _node(tree, flags):
    kind, value = tree[0]
    if kind in (op.GROUPREF, op.GROUPREF_EXISTS):  # Groups are not modelled.
        return lambda run, at: ()
    if len(set(tree.getwidth())) == 1 and not _repeats_long(tree):
        match = _compiler.compile(tree, flags).match
        return lambda run, at: (found.end(),) if (found := match(run.text, at)) else ()
    if kind is op.SUBPATTERN:
        return _sequence(value[3], (flags | value[1]) & ~value[2])
    if kind is op.BRANCH:
        branches = [_sequence(branch, flags) for branch in value[1]]
        return lambda run, at: (end for branch in branches for end in branch(run, at))
    if kind in (op.ASSERT, op.ASSERT_NOT):
        ahead = _sequence(value[1], flags)
        return lambda run, at: (at,) if bool(_first(ahead(run, at))) == (kind is op.ASSERT) else ()
    inner = (
        _sequence(value, flags) if kind is op.ATOMIC_GROUP else _repeat(*value, flags, kind is op.MIN_REPEAT)
    )
    keeps = kind in (op.ATOMIC_GROUP, op.POSSESSIVE_REPEAT)
    return (lambda run, at: _first(inner(run, at))) if keeps else inner


def _first(ends):
    return next(((end,) for end in ends), ())


def _repeat(least, most, tree, flags, lazy):
    once = _sequence(tree, flags)

    def ends(run, at):
        path = [(at, None)]
        while path:
            (end, further), times = path.pop(), len(path)
            if further is None:
                run.count(most > SHORT)
                if lazy and times >= least:
                    yield end
                further = iter(once(run, end) if times < most else ())
            if (step := next((each for each in further if each > end or times < least), None)) is not None:
                path += [(end, further), (step, None)]
            elif not lazy and times >= least:
                yield end

    return ends
