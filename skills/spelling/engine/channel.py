"""How likely someone who means a word is to write a given typo.

The writer moves along the word. At each letter they write something and move on, write something and stay,
skip it, or swap it with the next. A network gives the odds of each act from the letters and sounds nearby,
and a table weighs them by the two letters last written. Every way to arrive at the typo is summed.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from skills.spelling.engine.candidates import Floats
from skills.spelling.engine.network import Network

MARGIN = 2
"""The neighbours that are read on each side."""
ALPHABET = f"\0> '{ascii_lowercase}"
STAY = len(ALPHABET)
"""Act N writes letter N of the alphabet and moves on, and `STAY` + N stays. With N = 0 they skip and swap."""
ACTS = 2 * STAY
STATES = 3
"""The letter last written is the word's previous one, or the one now due, or neither."""
POSITIONS = 10
LEAST_SKIP = 1e-5
"""It keeps the products of the longest word above zero."""

Places = NDArray[np.intp]

_IDS = bytes(ALPHABET.index(c if c in ALPHABET else " ") for c in map(chr, range(256)))
_FITTING_ACTS = np.array([(0, letter, STAY + letter, STAY) for letter in range(STAY)])


def spelled(words: Sequence[str], sounds: Sequence[bytes]) -> NDArray[np.uint8]:
    """The ids of the letters, with an end mark, and of their sounds: 2 × words × positions, padded with 0."""
    size, start = max(map(len, words)) + 1 + 2 * MARGIN, "\0" * MARGIN
    letters = "".join([f"{start}{word}>".ljust(size, "\0") for word in words])
    heard = b"".join([(bytes(MARGIN) + sound).ljust(size, b"\0") for sound in sounds])
    ids = letters.encode("ascii", "replace").translate(_IDS) + heard
    return np.frombuffer(ids, np.uint8).reshape(2, len(words), size)


@cache
def _windows(size: int) -> tuple[Places, Places]:
    """The row of each place in the table of positions, and the places that are read for each letter."""
    places = np.arange(size)
    return places.clip(max=POSITIONS - 1), places[: -2 * MARGIN, None] + places[: 2 * MARGIN + 1]


class Channel:
    def __init__(self, arrays: Mapping[str, Floats], sounds: Callable[[str], bytes]) -> None:
        self._sounds = sounds
        self._letters = arrays["channel.letters"][:, None] + arrays["channel.sounds"]
        self._positions, self._habits = arrays["channel.positions"], np.exp(arrays["channel.habits"])
        self._network = Network(arrays, "channel")

    def __call__(self, typo: str, words: Sequence[str]) -> Floats:
        """The log probability of the typo, given each word."""
        both = spelled([typo, *words], [b"", *map(self._sounds, words)]).astype(np.intp)
        ids, typed = both[:, 1:], both[0, 0, : MARGIN + len(typo) + 1]
        same = typed[1:, None, None] == ids[0, :, MARGIN - 1 : -MARGIN].T
        chances = self._chances(ids, typed, same)
        chances[3, :-1, :-1] *= same[1:-1, 2:] & same[2:, 1:-1]
        chances[3, -1] = chances[3, :, -1] = 0
        # Runs of skips are summed at once, as a running total that is scaled by their running product.
        _, steps, length, count = chances.shape
        runs = np.ones((steps, length, count))
        np.multiply.accumulate(chances[0, :, :-1] + LEAST_SKIP, 1, np.float64, runs[:, 1:])
        # Row N holds the places reached once N letters are written. An act leads some rows and places on.
        reached = np.zeros((steps + 2, length + 2, count))
        reached[0, 0] = 1
        stayed, moved, swapped = reached[1:, :-2], reached[1:, 1:-1], reached[2:, 2:]
        moves, stays, swaps = chances[1:] * runs
        for step, swapping in enumerate(swaps.any((1, 2)).tolist()):
            total = np.add.accumulate(reached[step, :-2] / runs[step])
            stayed[step] += total * stays[step]
            moved[step] += total * moves[step]
            if swapping:
                swapped[step] += total * swaps[step]
        ends = (total * moves[-1])[list(map(len, words)), range(count)]
        nats: Floats = np.log(ends + 1e-300).astype(np.float32)
        return nats

    def _chances(self, ids: Places, typed: Places, same: NDArray[np.bool_]) -> Floats:
        """To skip, move on, stay and swap, each as letters typed × letters meant × words."""
        _, count, size = ids.shape
        length = size - 2 * MARGIN
        places, around = _windows(size)
        read = self._letters[ids[0], ids[1]]
        read += self._positions.take(places, 0)
        windows = read.take(around, 1).reshape(count, length, -1)
        odds = np.exp(self._network(windows)).T.reshape(STATES, ACTS, -1)

        habits = self._habits[typed[:-2], typed[1:-1]]
        acts = _FITTING_ACTS[typed[2:]].T
        steps = np.arange(len(habits))
        states = np.where(same[:-1, :-1], 0, 2 - same[:-1, 1:]).reshape(len(steps), -1)
        cells = np.arange(count * length)
        totals = (habits @ odds)[states, steps[:, None], cells]
        fitting = odds.take(states * odds[0].size + cells + (acts * len(cells))[..., None])
        chances: Floats = fitting * habits[steps, acts][..., None] / totals
        return chances.reshape(4, -1, length, count)
