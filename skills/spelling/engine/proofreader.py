"""Proofreads English text. It changes only what it is sure of, and reports the rest."""

import re
from collections.abc import Container, Iterator, Mapping

from rapidfuzz.distance import OSA

from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.merges import Merge
from skills.spelling.engine.real_word_errors import RealWordErrors
from skills.spelling.engine.slips import CONFUSED, broken_word, confused_word, overshadowed_word
from skills.spelling.engine.speller import MAX_LETTERS, Speller
from skills.spelling.engine.tokens import Sentence, Token, in_case_of, sentences
from skills.spelling.engine.typos import Suspect, follows_a_genus, possessor
from skills.spelling.engine.wordlists import key

_INNER_CAPITAL = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")


def find_mistakes(speller: Speller, text: str, accepted: Container[str] = ()) -> Iterator[Finding]:
    """`accepted` holds the keys of one person's own words."""
    names = set(_INNER_CAPITAL.findall(text))
    real_words = RealWordErrors(speller)
    for sentence in sentences(text):
        kinds = [speller.kind(token.key) for token in sentence.tokens]
        unlisted = {
            at
            for at, (token, kind) in enumerate(zip(sentence.tokens, kinds, strict=True))
            if not kind & Kind.ENGLISH
            and (_is_unlisted(speller, token, accepted) or _is_odd_species(speller, sentence, at))
        }
        if not _is_foreign(kinds, unlisted):
            findings = list(_check(speller, sentence, unlisted, names, accepted))
            if not _is_unreadable(sentence, unlisted, findings):
                yield from findings
                yield from real_words.find(
                    sentence, findings, _unremarked(speller, sentence, findings, accepted)
                )


def find_merges(
    speller: Speller, merges: Mapping[str, Merge], text: str, accepted: Container[str]
) -> Iterator[Finding]:
    """Applies a reviewed table. Even so, a change to or from a drug name is only suggested."""
    for sentence in sentences(text):
        for token in sentence.tokens:
            if (merge := merges.get(token.key)) and token.key not in accepted:
                drug = (speller.kind(token.key) | speller.kind(key(merge.correction))) & Kind.DRUG
                reason = Reason.DRUG if drug else Reason.SPELLING
                meant = in_case_of(token.text, merge.correction)
                yield Finding.at(token.start, token.text, [meant], reason, applied=not drug)


def _unremarked(
    speller: Speller, sentence: Sentence, findings: list[Finding], accepted: Container[str]
) -> Iterator[int]:
    """The places of the words that have no finding, and that nobody has vouched for."""
    taken = {at for finding in findings for at in range(finding.start, finding.end)}
    for at, token in enumerate(sentence.tokens):
        if not (token.start in taken or token.key in accepted or token.key in speller.added.written):
            yield at


def _is_unlisted(speller: Speller, token: Token, accepted: Container[str]) -> bool:
    word = possessor(token.key)
    if not 0 < len(word) <= MAX_LETTERS or not word.isascii() or word in accepted:
        return False
    kind = speller.kind(word)
    # A name in lower case is usually that name, but a rare short one is as often a typo.
    doubtful = token.text.islower() and len(word) < 6 and speller.lexicon.zipf(word) < 3.9
    return not (kind & Kind.WORD or (kind & Kind.NAME and not doubtful))


def _is_odd_species(speller: Speller, sentence: Sentence, at: int) -> bool:
    """A listed Latin word after a genus that has no such species, as in Escherichia colli."""
    word = sentence.tokens[at].key
    if not (speller.kind(word) & Kind.WORD and follows_a_genus(speller, sentence, at)):
        return False
    return not speller.completes_a_species(word, sentence.around(at, at))


def _is_foreign(kinds: list[int], unlisted: set[int]) -> bool:
    foreign = [at for at, kind in enumerate(kinds) if kind & Kind.FOREIGN]
    return len(foreign) >= 2 and len(unlisted.union(foreign)) >= 0.6 * len(kinds)


def _is_unreadable(sentence: Sentence, unlisted: set[int], findings: list[Finding]) -> bool:
    """Mostly unknown words, and few of them plain slips: another language, or no language."""
    if len(unlisted) < 3 or len(unlisted) < 0.6 * len(sentence.tokens):
        return False
    slips = sum(f.applied and OSA.distance(f.word, f.suggestions[0]) == 1 for f in findings)
    return slips < 0.5 * len(unlisted)


def _check(
    speller: Speller, sentence: Sentence, unlisted: set[int], names: set[str], accepted: Container[str]
) -> Iterator[Finding]:
    tokens, done = sentence.tokens, 0
    for at, token in enumerate(tokens):
        if token.start < done or token.key in accepted:
            continue
        finding = None
        if at + 1 < len(tokens) and tokens[at + 1].gap == " " and tokens[at + 1].key not in accepted:
            finding = broken_word(speller, sentence, at)
        if finding is None and at in unlisted:
            finding = Suspect(speller, sentence, at).judge(names)
        elif finding is None and token.key in CONFUSED:
            finding = confused_word(speller, sentence, at)
        elif finding is None and len(tokens) == 1:
            finding = overshadowed_word(speller, token)
        if finding:
            done = finding.end
            if finding.end == token.end and (finding.applied or at in unlisted):
                # The next word is judged beside this one's correction.
                token.key = finding.suggestions[0].lower().rpartition(" ")[2]
            yield finding
