"""Gathers the lexicon's entries from installed packages and from the tables that ship with the skill."""

import gzip
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from dialogue.errors import ParlourError
from dialogue.text.frequencies import Size, by_rarity
from skills.spelling.engine.lexicon import Entry, Kind

DATA = Path(__file__).with_name("data")
PACKAGES = ("lemminflect", "spylls")
FOREIGN_LANGUAGES = ("es", "fr", "de", "it", "pt", "nl", "sv", "pl", "tr", "id")
SHORT_GENERA = ("staph", "strep")
WELL_KNOWN_STRAINS = 10
"""A species with this many is also listed as laboratories shorten it: E. coli, staph aureus."""

_PLAIN = re.compile(r"[a-z]+(?:'[a-z]+)?")
# The two general lists have the commoner British forms. These rules give the rest from the American ones.
_BRITISH = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?<=\w{3})(?<![sp]r)(?<!s)([iy])z(?=(e|es|ed|ing|ers?|ations?|ational|able)$)", r"\1s"),
        (r"(col|fav|flav|hon|lab|neighb|behavi|harb|arm|sav|od|rum|tum|endeav)or(?!ous|ar|at|if)", r"\1our"),
        (r"((?:centi|milli|kilo|micro|nano|deci|^)(?:met|lit)|^(?:cent|theat|fib))er(?=s?$)", r"\1re"),
        (r"(?<=[cklmnprtsx])(?<!syst)(?<!epist)em(?=i(a|as|c)$)", "aem"),
        (r"^hem(?=o|at|angi)", "haem"),
        (r"rrhe(?=a|ic)", "rrhoe"),
        (r"^(?=esophag|estr[oa]|edema)", "o"),
        (r"ped(?=iatr)", "paed"),
        (r"(?<=an)(?=esthe)|(?<=gyn)(?=eco)", "a"),
        (r"(?<=\w\w[^aeiou]el)(?=(ed|ing|ers?|ous)$)", "l"),
        (r"^gray", "grey"),
        (r"(?<=p)ne(?=a$)", "noe"),
    ]
]


def package_folder(name: str) -> Path:
    """Finds a package's files without importing it."""
    spec = find_spec(name)
    if spec is None or not spec.submodule_search_locations:
        raise ParlourError(f"The speller needs the package {name}; install it with pip.")
    return Path(spec.submodule_search_locations[0])


def dictionary_words() -> dict[str, bool]:
    """Every form in SCOWL's American dictionary, as it is capitalised, and whether it is taboo."""
    from spylls.hunspell import readers
    from spylls.hunspell.readers.file_reader import FileReader

    folder = package_folder("spylls") / "hunspell/data/en"
    affixes, _ = readers.read_aff(FileReader(str(folder / "en_US.aff")))
    words: dict[str, bool] = {}
    for line in (folder / "en_US.dic").read_text("utf-8").splitlines()[1:]:
        stem, _, flags = line.partition("/")
        forms = [stem] + [
            stem.removesuffix(suffix.strip) + suffix.add
            for flag in flags.replace("M", "")  # Possessives are handled by rule.
            for suffix in affixes.SFX.get(flag, ())
            if suffix.cond_regexp.search(stem)
        ]
        forms += [prefix.add + form for f in flags for prefix in affixes.PFX.get(f, ()) for form in forms]
        words.update(dict.fromkeys(forms, affixes.NOSUGGEST in flags))
    return words


def counted_words() -> list[str]:
    """SymSpell's list, which has British forms too, all in lower case."""
    return gzip.decompress((DATA / "counted.txt.gz").read_bytes()).decode("utf-8").split()


def british_form(word: str) -> str:
    for pattern, replacement in _BRITISH:
        word = pattern.sub(replacement, word)
    return word


def gather() -> dict[str, Entry]:
    entries: defaultdict[str, Entry] = defaultdict(Entry)
    _add_frequencies(entries)
    _add_english(entries)
    _add_terms(entries)
    _add_british(entries)
    return entries


def _add_frequencies(entries: defaultdict[str, Entry]) -> None:
    def frequencies(language: str, size: Size, levels: int | None = None) -> Iterator[tuple[str, float]]:
        for centibels, words in enumerate(by_rarity(language, size)[:levels]):
            yield from ((word, 9 - centibels / 100) for word in words if _PLAIN.fullmatch(word))

    for word, zipf in frequencies("en", "large"):
        entries[word].zipf = zipf
    for language in FOREIGN_LANGUAGES:
        for word, zipf in frequencies(language, "small", levels=500):
            if zipf > entries[word].zipf + 1:
                entries[word].kind |= Kind.FOREIGN


def _add_english(entries: defaultdict[str, Entry]) -> None:
    for word, taboo in dictionary_words().items():
        if _PLAIN.fullmatch(word.lower()):
            # An abbreviation is a name that is too short or too odd to be what a typo meant.
            unwanted = taboo or (word.isupper() and len(word) > 1 and word.lower() not in entries)
            kind = Kind.ENGLISH if word.islower() or word.startswith("I'") else Kind.NAME
            entries[word.lower()].kind |= kind | (Kind.TABOO if unwanted else 0)
    for word in counted_words():
        if not entries[word].kind & Kind.NAME:
            entries[word].kind |= Kind.ENGLISH
    for word in (DATA / "words.txt").read_text("utf-8").partition("\n\n")[2].split():
        entries[word].kind |= Kind.ENGLISH


def _add_terms(entries: defaultdict[str, Entry]) -> None:
    def add(word: str, kind: int, count: int) -> None:
        entry = entries[word]
        entry.kind |= kind
        # Few terms occur in general text, so their counts in the terminologies order them.
        entry.zipf = max(entry.zipf, min(0.5 + 0.7 * math.log10(count), 2.5))

    for word, count in table("medical"):
        add(word, Kind.MEDICAL, count)
    for word, count in table("drugs"):
        add(word, Kind.DRUG, count)
    for short in SHORT_GENERA:
        add(short, Kind.GENUS, 1)
    for name, count in table("organisms"):
        genus, species = name.split()
        add(name, 0, count)
        if count >= WELL_KNOWN_STRAINS:
            for short in (genus[0], *(short for short in SHORT_GENERA if genus.startswith(short))):
                add(f"{short} {species}", 0, count)
        add(genus, Kind.GENUS, count)
        add(species, Kind.SPECIES, count)


def _add_british(entries: defaultdict[str, Entry]) -> None:
    kinds = Kind.ENGLISH | Kind.MEDICAL
    likely = re.compile("|".join(pattern.pattern for pattern, _ in _BRITISH))
    for word in [word for word, entry in entries.items() if entry.kind & kinds and likely.search(word)]:
        british = british_form(word)
        # A rule can misfire, but the British form of a common word would have been seen somewhere.
        if british in entries or entries[word].zipf < 2.5:
            entries[british].kind |= entries[word].kind & kinds


def table(name: str) -> Iterator[tuple[str, int]]:
    with gzip.open(DATA / f"{name}.tsv.gz", "rt", encoding="utf-8") as lines:
        for line in lines:
            term, count = line.split("\t")
            yield term, int(count)
