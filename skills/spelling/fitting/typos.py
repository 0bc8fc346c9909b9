"""Makes synthetic typos: slips of the finger, edits seen in real typos, and spellings by ear."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

from rapidfuzz.distance import Levenshtein

from skills.spelling.sources import package_folder

# How each sound of the CMU dictionary can be written. Two sounds joined by + may share their letters.
SPELLINGS = {
    sound: letters.split()
    for sound, letters in {
        "AA": "o a ah au aw e ow ea ho",
        "AE": "a au ai",
        "AH": "a e i o u ou y io ia ie ai eo oo ua ei iou eou oi au ue eu",
        "AO": "o a au aw ou oa oo augh ough al",
        "AW": "ou ow au ough hou",
        "AY": "i y igh ie ei ai uy ui eye eigh ye is",
        "EH": "e ea a ai ie ei ue ae ay",
        "ER": "er ur or ir ar ear our re r ure yr urr err arr orr irr eur ior iar",
        "EY": "a ai ay ei ey ea eigh e et aigh au",
        "IH": "i e y a u ui ie ee ea o ia ei ai",
        "IY": "e ee ea y i ie ei ey eo ae oe",
        "OW": "o oa ow oe ou ough eau au",
        "OY": "oi oy",
        "UH": "oo u ou o oul eu",
        "UW": "u oo o ew ue ou ui eu ough oe wo ieu",
        "B": "b bb",
        "CH": "ch tch t ti c",
        "D": "d dd ed",
        "DH": "th",
        "F": "f ff ph gh",
        "G": "g gg gu gh gue",
        "HH": "h wh",
        "JH": "j g dg ge dge d dj gi gg",
        "K": "c k ck ch cc q qu que cq",
        "L": "l ll",
        "M": "m mm mb mn gm",
        "N": "n nn kn gn pn",
        "NG": "ng n",
        "P": "p pp",
        "R": "r rr wr rh rrh",
        "S": "s c ss sc ps st z sw",
        "SH": "sh ti ci ssi si ch s ss c t sci ce",
        "T": "t tt ed bt th pt",
        "TH": "th",
        "V": "v f",
        "W": "w wh u o",
        "Y": "y i",
        "Z": "s z zz ss x",
        "ZH": "si s g ge z ti",
        "K+S": "x xc",
        "G+Z": "x xh",
        "K+SH": "x xi",
        "Y+UW": "u ew eu ue eau iew",
        "Y+AH": "u",
        "Y+UH": "u eu",
        "Y+ER": "ur ure",
        "AH+L": "le l",
        "AH+M": "m",
    }.items()
}
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
VOWELS = "aeiou"
# Habits of learners, as pairs of a pattern and what replaces it.
HABITS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        *[(r"(.)\1", r"\1")] * 4,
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
        *((a, b) for pair in ["bd", "bp", "mn", "td", "fv", "gc", "lr"] for a, b in permutations(pair)),
    ]
]

Alignment = list[tuple[str, str]]


def align(word: str, sounds: Sequence[str]) -> Alignment | None:
    """Pairs each sound with its letters. A silent letter has the sound ""."""
    if not word:
        return None if sounds else []
    options = [(sounds[0], 1), ("+".join(sounds[:2]), 2)] if sounds else []
    for sound, used in options:
        for letters in SPELLINGS.get(sound, ()):
            if word.startswith(letters) and (rest := align(word[len(letters) :], sounds[used:])) is not None:
                return [(sound, letters), *rest]
    if word[0] in "ehlu'" and (rest := align(word[1:], sounds)) is not None:
        return [("", word[0]), *rest]
    return None


class Typist:
    """Misspells words, with the edits of the `real` pairs of a typo and its correction among others."""

    def __init__(self, real: Iterable[tuple[str, str]], words: Iterable[str], seed: int) -> None:
        self.random = random.Random(seed)
        self._edits: defaultdict[str, list[str]] = defaultdict(list)
        self._contexts: Counter[str] = Counter()
        for typo, word in real:
            self._learn(f"<{typo}>", f"<{word}>")
        dictionary = package_folder("pocketsphinx") / "model/en-us/cmudict-en-us.dict"
        spoken = {word: sounds for word, *sounds in map(str.split, dictionary.read_text().splitlines())}
        self._aligned = {w: found for w in words if w in spoken and (found := align(w, spoken[w]))}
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
        """People seldom get the first letter wrong, so such a typo is mostly drawn again."""
        typo = self._misspell(word, errors)
        return self._misspell(word, errors) if typo[:1] != word[0] and self._odds(0.55) else typo

    def _misspell(self, word: str, errors: int) -> str:
        """One error is a slip or a doubt. Several are the work of someone who spells by ear."""
        draw = self.random
        weights = [4, 3, 3.5, 0] if errors == 1 else [4, 4, 1.5, 0.3 * errors]
        if word in self._aligned and draw.random() < (0.25, 0.6, 0.9)[min(errors, 3) - 1]:
            by_ear = draw.randint((errors + 1) // 2, errors)
            word, errors = self._by_ear(self._aligned[word], by_ear), errors - by_ear
        ways = [self._as_seen, self._by_habit, self._slip, self._lose_the_thread]
        for _ in range(errors):
            word = draw.choices(ways, weights)[0](word) or word
        return word

    def _by_ear(self, alignment: Alignment, errors: int) -> str:
        """Respells sounds, above all those whose spelling in this word is unusual."""
        letters = [letters for _, letters in alignment]
        others, doubts = [], []
        for at, (sound, right) in enumerate(alignment):
            counts = self._spellings[sound, at == 0, at == len(alignment) - 1]
            after = "".join(letters[at + 1 :])[:1]
            rivals = {s: n**0.8 for s, n in counts.items() if s != right and _reads_as(s, sound, after)}
            if "+" in sound:
                parts = [self.random.choice(SPELLINGS[part][:3]) for part in sound.split("+")]
                rivals["".join(parts)] = counts.total() ** 0.8 / 2
            others.append(rivals if sound else {"": 1.0})
            doubts.append(
                sum(rivals.values()) / (sum(rivals.values()) + counts[right] ** 0.8) if sound else 0.6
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

    def _slip(self, word: str) -> str:
        at = self.random.randrange(len(word)) if word else 0
        if at == 0 and len(word) > 1 and self._odds(0.6):
            at = self.random.randrange(1, len(word))
        before, letter, after = word[:at], word[at : at + 1], word[at + 1 :]
        stray = self.random.choice(_keys_beside(letter) if self._odds(0.7) else word + VOWELS)
        vowel = self.random.choice(VOWELS) if letter in VOWELS else stray
        slips = ["", letter + stray, stray + letter, letter * 2, stray, vowel]
        if after and self._odds(0.35):
            return before + after[0] + letter + after[1:]
        return before + self.random.choices(slips, [8, 2, 2, 1, 3, 3])[0] + after

    def _odds(self, chance: float) -> bool:
        return self.random.random() < chance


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
