"""Words what a word means, how two differ, and why one is spelled as it is."""

import re
from collections.abc import Sequence

from dialogue.languages import ENGLISH
from dialogue.phrases import Phrases
from skills.spelling.engine import dictionary
from skills.spelling.engine.answers import NOUN_AND_VERB, american_and_british, regional_forms
from skills.spelling.engine.cues import EITHER_NUMBER
from skills.spelling.engine.inflections import Form
from skills.spelling.engine.korean import HANGUL, confusables
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.rivals import CONFUSED
from skills.spelling.engine.speller import Speller
from skills.spelling.engine.spelling_rules import broken_rules
from skills.spelling.engine.wordlists import key

MAX_RULES = 2


def meaning(say: Phrases, speller: Speller, word: str, most: int = 3) -> str:
    if HANGUL.search(word):
        return korean_meanings(say, confusables.entries_in(word)[:1]) or say("no_korean_meaning", word=word)
    if say.language != ENGLISH:
        gloss = "meaning_" + re.sub("[' ]", "_", key(word))
        return say("sense", word=word, meaning=say(gloss)) if gloss in say else say("no_meaning", word=word)
    lines = [
        say(
            "sense_of_a_part" if sense.part else "sense",
            word=sense.word,
            part=sense.part,
            meaning=sense.meaning,
        )
        + (" " + say("as_in", example=sense.example) if sense.example else "")
        for sense in dictionary.senses(key(word), speller.inflections)[:most]
    ]
    return "\n".join(lines) or say("no_meaning", word=word)


def korean_meanings(say: Phrases, entries: Sequence[confusables.Entry]) -> str:
    return "\n".join(
        f"{say('sense', word=each.word, meaning=each.meaning)} {say('as_in', example=each.example)}"
        for each in entries
    )


def korean_rules(say: Phrases, rules: Sequence[str], word: str) -> str:
    """Each rule in a sentence. One that is a word's name is told by the meanings of its group."""
    told, entries = [], confusables.entries()
    for rule in rules:
        if rule in entries:
            told += [say("sense", word=each, meaning=entries[each].meaning) for each in entries[rule].group]
        else:
            told.append(say(f"korean_{rule}" if f"korean_{rule}" in say else "korean_standard", word=word))
    return " ".join(dict.fromkeys(told))


def example(say: Phrases, speller: Speller, word: str) -> str:
    if HANGUL.search(word):
        entry = next(iter(confusables.entries_in(word)), None)
        return say("example", word=word, example=entry.example) if entry else say("no_example", word=word)
    if found := dictionary.example(key(word)):
        return say("example", word=word, example=found)
    known = dictionary.senses(key(word), speller.inflections)
    return say("no_example", word=word) + ("\n" + meaning(say, speller, word, 1) if known else "")


def forms(say: Phrases, speller: Speller, word: str) -> str:
    lines = []
    for paradigm in speller.inflections.paradigms(key(word)):
        (_, (plain, *_)), *others = paradigm.items()
        listed = {form: [w for w in words if speller.kind(w) & Kind.WORD] for form, words in others}
        if len(listed.get(Form.PLURAL, ())) > 1 and plain not in EITHER_NUMBER:
            listed[Form.PLURAL] = [other for other in listed[Form.PLURAL] if other != plain]
        told = [
            say(f"form_{form}", words=f" {say('or')} ".join(words)) for form, words in listed.items() if words
        ]
        lines += [say("forms", word=plain, forms=", ".join(told))] if told else []
    return "\n".join(lines) or say("no_forms", word=word)


def regions(say: Phrases, speller: Speller, word: str) -> str:
    if pair := next((pair for pair in NOUN_AND_VERB if key(word) in pair), None):
        return difference(say, speller, pair)
    american, british = regional_forms(speller, word)
    return say("regional" if american != british else "not_regional", american=american, british=british)


def difference(say: Phrases, speller: Speller, words: Sequence[str]) -> str:
    if variants := american_and_british(words):
        return say("both_variants", american=variants[0], british=variants[1])
    return "\n".join(meaning(say, speller, word, 1) for word in words)


def reason(say: Phrases, speller: Speller, typo: str, word: str) -> str:
    """Why it is `word`, and not `typo`, which may be empty."""
    typo, word = key(typo), key(word)
    if word in CONFUSED.get(typo, ()):
        return difference(say, speller, [word, typo])
    if word in CONFUSED and typo in ("", *CONFUSED[word]):
        return difference(say, speller, [word, *([typo] if typo else CONFUSED[word])])
    rules = broken_rules(speller, typo, word)[:MAX_RULES] if word.isascii() else []
    lines = [say(f"rule_{rule.name}", word=word, typo=typo, **rule.values) for rule in rules]
    used = dictionary.example(word) if say.language == ENGLISH else ""
    return " ".join(lines or [say("no_rule", word=word)]) + (" " + say("as_in", example=used) if used else "")
