"""Makes synthetic typos: slips of the finger, edits seen in real typos, and spellings by ear."""

import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import permutations

from rapidfuzz.distance import Levenshtein

from skills.spelling.engine.sounds import SPELLINGS, Alignment, alignments

KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
VOWELS = "aeiou"
UNLIKELY_VOWELS = ("o", "u", "oo")
# A long vowel can be marked by a second vowel, or by an e after the consonant: paid, pade.
LONG_VOWELS = {"a": "ai|ay", "e": "ee|ea", "i": "igh|ie", "o": "oa|ow", "u": "oo|ui"}
# Habits of learners, as pairs of a pattern and what replaces it.
HABITS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        *[(r"(.)\1", r"\1")] * 7,
        *[(r"s(?=[eiy])", "c"), (r"(?<=\w\w)i(?=\w)", ""), (r"(?<=\w\w\w)s$", "")] * 2,
        (r"(?<=[sx])(?=[eiy])|(?=[kq])", "c"),
        (r"(?<=[sx])c|c(?=[kqt])|s(?=[ct])", ""),
        (r"(?<=[cstw])(?=[aeiour])", "h"),
        (r"(?<=[aeo])(?=[^aeiouy]\w)", "u"),
        (r"ie(?=[sd]$)", "y"),
        (r"al(?=ly$)|ti(?=ti)", ""),
        (r"(?<=[aeiou])l$", "ll"),
        (r"^e", "a"),
        (r"(?<=[aeiou])([cdfglmnprst])(?=[aeiouy]|$)", r"\1\1"),
        (r"(?<=\w\w)e(?=$|ly|ment|ful|s$|d$)", ""),
        (r"(?<=[^aeiouy])(?=$|ing$|ly$|able$|ment$|ous$)", "e"),
        (r"(?<=\w[^aeiou])[aeiou](?=[^aeiou]+[aeiouy])", ""),
        (r"(?<=\w\w)[^aeiou][aeiou](?=\w\w\w)", ""),
        (r"(?<=\w\w)[aeiou][^aeiou](?=\w\w\w)", ""),
        (r"(?<=[aeiou])[nmrl](?=[^aeiouy])", ""),
        (r"(?<=[^aeiou])[rlth]", ""),
        (r"([aeiou])([aeiou])", r"\2\1"),
        (r"([aeiou])[aeiou]", r"\1"),
        (r"[aeiou]([aeiou])", r"\1"),
        (r"(?<=\w)([aeiou])([rl])", r"\2\1"),
        (r"(?<=\w)([rl])([aeiou])", r"\2\1"),
        (r"(?<=[^aeiou])(?=[rl])", "e"),
        (r"i(?=es$|ed$|ly$|ness$|er$|ful)", "y"),
        (r"(?<=\w{4})(ed|s|d)$", ""),
        (r"'", ""),
        (r"th", "f"),
        (r"(?<=\w\w[aeiou])(?=[td])", "n"),
        (r"y$", "ey"),
        (r"(?<=[^aeiou])le$", "el"),
        (r"ves$", "fs"),
        (r"([^aeiou])([aeiou]+)([^aeiou])(?=[aeiou])", r"\3\2\1"),
        (r"(?<=\w)([aeiou])([^aeiou])([aeiou])", r"\3\2\1"),
        *((a, b) for pair in ["bd", "bp", "mn", "td", "fv", "gc", "lr"] for a, b in permutations(pair)),
        *(
            habit
            for short, long in LONG_VOWELS.items()
            for habit in [
                (rf"(?:{long})([^aeiouy])(?=s?$)", rf"{short}\1e"),
                (rf"(?<![aeiou]){short}([^aeiouy])e(?=s?$)", rf"{long.partition('|')[0]}\1"),
            ]
        ),
    ]
]
# Sounds that are heard, or said in some accent, for each other. A dash is a sound that is lost.
MISHEARD = {
    sound: others.replace("-", "").split(" ")
    for sound, others in {
        "AA": "AO AH AE AA+R",
        "AE": "EH AH",
        "AH": "- - ER ER IH",
        "AO": "AO+R AO+R AA OW",
        "EH": "IH AE IY",
        "ER": "AH AH AH R - AH+R",
        "EY": "EH AE",
        "IH": "- IY EH AH",
        "IY": "IH EH",
        "OW": "AA AO",
        "UW": "UH OW",
        "B": "P",
        "CH": "SH JH",
        "D": "T T -",
        "DH": "V D",
        "F": "TH V",
        "G": "K -",
        "HH": "-",
        "JH": "CH D",
        "K": "G -",
        "L": "- W",
        "M": "N",
        "N": "- - M N+T N+D",
        "NG": "N",
        "P": "B -",
        "R": "- - - W",
        "SH": "CH S",
        "T": "D - -",
        "TH": "F F T",
        "V": "F",
        "Y": "-",
        "ZH": "SH",
    }.items()
}
ENDINGS = ["", "", "s", "ed", "e", "ing", "ly", "er", "y", "t"]

_ENDING = re.compile(r"(?<=\w{3})(s|es|ed|ing|ly|er|y|)$")


class Typist:
    """Misspells words, with the edits of the `real` pairs of a typo and its correction among others."""

    def __init__(self, real: Iterable[tuple[str, str]], words: Collection[str], seed: int) -> None:
        self.random = random.Random(seed)
        self._edits: defaultdict[str, list[str]] = defaultdict(list)
        self._contexts: Counter[str] = Counter()
        for typo, word in real:
            self._learn(f"<{typo}>", f"<{word}>")
        self._aligned = alignments(words)
        self._runs = Counter(run[:n] for word in words for run in _runs(word) for n in (2, 3))
        self._endings: defaultdict[str, list[str]] = defaultdict(list)
        for word in sorted(words):
            for at in range(max(len(word) - 6, 1), len(word) - 2):
                self._endings[word[at : at + 2]].append(word[at:])
        self._spellings: defaultdict[tuple[str, bool, bool], Counter[str]] = defaultdict(Counter)
        for alignment in self._aligned.values():
            for at, (sound, letters) in enumerate(alignment):
                self._spellings[sound, at == 0, at == len(alignment) - 1][letters] += 1

    def _learn(self, typo: str, word: str) -> None:
        self._contexts.update(word[at : at + n] for n in (2, 3, 4) for at in range(len(word) - n + 1))
        for tag, start, end, typed_start, typed_end in Levenshtein.opcodes(word, typo).as_list():
            if tag != "equal" and end - start <= 2 and start > 0 and end < len(word):
                self._edits[word[start - 1 : end + 1]].append(
                    word[start - 1] + typo[typed_start:typed_end] + word[end]
                )

    def misspell(self, word: str, errors: int) -> str:
        """Of a few tries, one that keeps the first letter and looks like English is the likeliest."""
        tries = [self._misspell(word, errors) for _ in range(2 if errors == 1 else 3)]
        care = 0 if errors == 1 else 0.5
        weights = [(1 if t[:1] == word[0] else 0.3) * math.exp(-care * self._oddness(t)) for t in tries]
        return self.random.choices(tries, weights)[0]

    def _oddness(self, typo: str) -> float:
        """The nats by which its letters are more surprising than ordinary ones."""
        counts = self._runs
        return sum(max(math.log((counts[r[:2]] + 10) / (counts[r] + 0.1)) - 3.5, 0) for r in _runs(typo))

    def _misspell(self, word: str, errors: int) -> str:
        """One error is a slip or a doubt. Several are the work of someone who spells by ear."""
        draw = self.random
        weights = [4, 3, 4.5, 0, 0, 0.1] if errors == 1 else [4, 4, 2, 0.6 * errors, 0.2 * errors, 0.6]
        if word in self._aligned and draw.random() < (0.2, 0.65, 0.85)[min(errors, 3) - 1]:
            by_ear = draw.randint((errors + 1) // 2, errors)
            misheard = sum(self._odds(0.25) for _ in range(by_ear))
            alignment = self._mishear(self._aligned[word], misheard)
            word, errors = self._by_ear(alignment, by_ear - misheard), errors - by_ear
        ways = [self._as_seen, self._by_habit, self._slip, self._lose_the_thread, self._drift, self._inflect]
        for _ in range(errors):
            word = draw.choices(ways, weights)[0](word) or word
        return word

    def _mishear(self, alignment: Alignment, errors: int) -> Alignment:
        alignment = list(alignment)
        weights = [len(MISHEARD.get(sound, ())) + 1e-6 for sound, _ in alignment]
        for at in set(self.random.choices(range(len(alignment)), weights, k=errors)):
            if others := MISHEARD.get(alignment[at][0]):
                heard = self.random.choice(others)
                alignment[at] = heard, "".join(map(self._plain_spelling, filter(None, heard.split("+"))))
        return alignment

    def _plain_spelling(self, sound: str) -> str:
        counts = self._spellings[sound, False, False]
        return self.random.choices(list(counts), list(counts.values()))[0]

    def _by_ear(self, alignment: Alignment, errors: int) -> str:
        """Respells sounds, above all those whose spelling in this word is unusual."""
        letters = [letters for _, letters in alignment]
        others, doubts = [], []
        for at, (sound, right) in enumerate(alignment):
            counts = self._spellings[sound, at == 0, at == len(alignment) - 1]
            after = "".join(letters[at + 1 :])[:1]
            rivals = {s: n**0.8 for s, n in counts.items() if s != right and _reads_as(s, sound, after)}
            if sound in SPELLINGS and "+" in sound:
                parts = [self.random.choice(SPELLINGS[part][:3]) for part in sound.split("+")]
                rivals["".join(parts)] = counts.total() ** 0.8 / 2
            if sound[:1] in "AEIOU":
                rivals = {s: n * (0.4 if s in UNLIKELY_VOWELS else 1) for s, n in rivals.items()}
            elif sound in SPELLINGS and (plain := SPELLINGS[sound][0]) in rivals:
                rivals[plain] += counts.total() ** 0.8 / 3
            others.append(rivals if sound else {"": 1.0})
            doubts.append(
                sum(rivals.values()) / (sum(rivals.values()) + counts[right] ** 0.8 + 1) if sound else 0.6
            )
        for at in self.random.choices(range(len(letters)), [doubt**1.5 + 1e-6 for doubt in doubts], k=errors):
            if others[at]:
                letters[at] = self.random.choices(list(others[at]), list(others[at].values()))[0]
        return "".join(letters)

    def _as_seen(self, word: str) -> str:
        word = f"<{word}>"
        spans = [(at, word[at : at + n]) for n in (2, 3, 4) for at in range(len(word) - n + 1)]
        spans = [(at, part) for at, part in spans if part in self._edits]
        if not spans:
            return ""
        rates = [len(self._edits[part]) / (self._contexts[part] + 10) for _, part in spans]
        at, part = self.random.choices(spans, rates)[0]
        return (word[:at] + self.random.choice(self._edits[part]) + word[at + len(part) :]).strip("<>")

    def _by_habit(self, word: str) -> str:
        for pattern, replacement in self.random.sample(HABITS, len(HABITS)):
            if (matches := list(pattern.finditer(word))) and (len(pattern.pattern) > 1 or self._odds(0.25)):
                match = self.random.choice(matches)
                return word[: match.start()] + match.expand(replacement) + word[match.end() :]
        return ""

    def _lose_the_thread(self, word: str) -> str:
        """The start of a long word is remembered best. Later letters are dropped or change places."""
        if len(word) < 6:
            return ""
        at = self.random.randrange(3, len(word) - 1)
        part = list(word[at : at + self.random.randint(2, 3)])
        return (
            word[:at]
            + "".join(self.random.sample(part, self.random.choice([0, 0, 1, len(part)])))
            + word[at + len(part) :]
        )

    def _drift(self, word: str) -> str:
        """A word that is half remembered ends as some other does: vagabout."""
        at = self.random.randint(len(word) // 2, len(word) * 4 // 5)
        endings = self._endings.get(word[max(at - 2, 2) : at])
        return (word[: at - 2] + self.random.choice(endings))[: len(word) + 1] if endings else ""

    def _inflect(self, word: str) -> str:
        return _ENDING.sub(self.random.choice(ENDINGS), word, count=1)

    def _slip(self, word: str) -> str:
        at = self.random.randrange(len(word)) if word else 0
        if at in (0, len(word) - 1) and len(word) > 2 and self._odds(0.4):
            at = self.random.randrange(1, len(word) - 1)
        before, letter, after = word[:at], word[at : at + 1], word[at + 1 :]
        stray = self.random.choice(_keys_beside(letter) if self._odds(0.7) else word + VOWELS)
        vowel = self.random.choice(VOWELS) if letter in VOWELS else stray
        slips = ["", letter + stray, stray + letter, letter * 2, stray, vowel]
        if after and self._odds(0.4):
            return before + after[0] + letter + after[1:]
        return before + self.random.choices(slips, [11, 2, 2, 1, 3, 2])[0] + after

    def _odds(self, chance: float) -> bool:
        return self.random.random() < chance


def _runs(word: str) -> list[str]:
    word = f"<<{word}>"
    return [word[at : at + 3] for at in range(len(word) - 2)]


def _reads_as(letters: str, sound: str, after: str) -> bool:
    """Whether even a weak reader could take `letters` for `sound`, before the letter `after`."""
    if (letters, sound) in (("c", "S"), ("g", "JH")):
        return after in ("e", "i", "y")
    return not (letters == "ed" and after)


def _keys_beside(letter: str) -> str:
    for number, row in enumerate(KEYBOARD):
        if (at := row.find(letter)) >= 0:
            above = KEYBOARD[number - 1][at : at + 2] if number else ""
            below = "".join(KEYBOARD[number + 1 : number + 2])[max(at - 1, 0) : at + 1]
            return (row[max(at - 1, 0) : at] + row[at + 1 : at + 2]) * 2 + above + below
    return VOWELS
