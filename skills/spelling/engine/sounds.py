"""Which letters of a word stand for which of its sounds, by the CMU Pronouncing Dictionary."""

from collections.abc import Container, Sequence
from itertools import groupby

from skills.spelling.engine.sources import package_folder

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
_CODES = {sound: code for code, sound in enumerate(["", *SPELLINGS], 1)}
SOUND_CODES = len(_CODES) + 1

Alignment = list[tuple[str, str]]


def align(word: str, sounds: Sequence[str], oddities: int = 0) -> Alignment | None:
    """Pairs each sound with its letters. A silent letter has the sound "".

    An oddity is any letter that is silent or is read in a way of its own: Wednesday, sew.
    """
    if not word:
        return None if sounds else []
    options = [(sounds[0], 1), ("+".join(sounds[:2]), 2)] if sounds else []
    for sound, used in options:
        for letters in filter(word.startswith, SPELLINGS.get(sound, ())):
            if (rest := align(word[len(letters) :], sounds[used:], oddities)) is not None:
                return [(sound, letters), *rest]
    readings = [("", 0, 0)] if word[0] in "ehlu'" else []
    if oddities:
        readings += [("", 0, 1), *((sound, 1, 1) for sound in sounds[:1])]
    for sound, used, cost in readings:
        if (rest := align(word[1:], sounds[used:], oddities - cost)) is not None:
            return [(sound, word[0]), *rest]
    return None


def alignments(words: Container[str]) -> dict[str, Alignment]:
    dictionary = package_folder("pocketsphinx") / "model/en-us/cmudict-en-us.dict"
    return {
        word: found
        for word, *sounds in map(str.split, dictionary.read_text("utf-8").splitlines())
        if word in words
        and (found := align(word, sounds) or align(word, sounds, 1) or align(word, sounds, 2))
    }


def sound_codes(alignment: Alignment) -> bytes:
    """A byte for each letter, naming the sound that it is part of. 0 is kept for an unknown one."""
    return bytes(_CODES[sound] for sound, letters in alignment for _ in letters)


def can_be_read_as(letters: str, codes: bytes) -> bool:
    """Whether `letters` are a regular way to write a word's sounds: reseet for receipt."""
    names = list(_CODES)
    sounds = [sound for code, _ in groupby(codes) if code for sound in names[code - 1].split("+") if sound]
    return bool(sounds) and align(letters, sounds) is not None


def silent_letters(codes: bytes) -> list[int]:
    return [at for at, code in enumerate(codes) if code == _CODES[""]]


def opens_with_a_vowel(codes: bytes) -> bool | None:
    """None if the word's sounds are not known."""
    first = codes.lstrip(bytes([_CODES[""]]))[:1]
    return list(_CODES)[first[0] - 1][0] in "AEIOU" if first else None
