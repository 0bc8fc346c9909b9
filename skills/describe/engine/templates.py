"""Words facts by templates, one clause for each field, and gathers the clauses into sentences."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from dialogue.phrases import PLACEHOLDER, Phrases
from skills.describe.engine import prose
from skills.describe.engine.facts import Fact, in_words

CLAUSES_IN_A_SENTENCE = 3
LEADING_SUBJECT = "{subject} "

_PREPOSITION = r"(?:in|on|at|by|of|to|from|with|for|near|as)"
_PAST = r"(?:\w\w+[^e\W]ed|born|built|made|sold|paid|written|sent)"
_NOT_COUNTED = (
    r"(?:sales|earnings|costs|expenses|fees|wages|savings|revenues|profits|taxes|assets|series|class):"
)
# The shape of a field's name and value, as "field: value", and the sentence that suits it.
_SHAPES = [
    (rf"(?:is|was|has|works|lives|belongs|reports|plays) (?:[^:]+ )?{_PREPOSITION}: ", "clause_verb"),
    (rf"{_PAST} (?:in|on|at|by): ", "clause_was"),
    (rf"(?:{_PAST} |part |member )?{_PREPOSITION}(?<!from)(?<!to): ", "clause_is"),
    (rf"{_PAST}: \d{{4}}$", "clause_in_year"),
    (rf"{_PAST}: \d{{4}}-\d\d-\d\d$", "clause_on_date"),
    (rf"(?!{_NOT_COUNTED})(?:[a-z]+[^sui\W]s|children|people): (?!1$)\d[\d,]*$", "clause_count"),
]
_ADJECTIVE = re.compile(r"^(?:is|in|on) |(?:[^e]ed|friendly|able|ible|ive|free|paid|open)$")
_PLURAL = re.compile(r"^(?!.* of ).*[^sui']s$(?<!series)(?<!species)(?<!alias)(?<!\bms)")
_ARTICLE = re.compile(r"\b[Aa]n? \{value\}")


def template_key(column: str) -> str:
    """A field as a template names it, in any spelling: `familyFriendly=yes` or `family friendly=yes`."""
    field, equals, answer = column.partition("=")
    return (in_words(field) + equals + answer.strip()).lower()


class Templates:
    def __init__(self, phrases: Phrases, by_field: Mapping[str, str]) -> None:
        self._phrases = phrases
        self._by_field = by_field

    def write(self, facts: Sequence[Fact]) -> str:
        by_subject: dict[str, dict[str, list[Fact]]] = defaultdict(lambda: defaultdict(list))
        for fact in facts:
            by_subject[fact.subject][fact.key].append(fact)
        about = (self._sentences(subject, list(fields.values())) for subject, fields in by_subject.items())
        return " ".join(prose.sentence(sentence) for sentences in about for sentence in sentences)

    def _sentences(self, subject: str, fields: Sequence[Sequence[Fact]]) -> Iterator[str]:
        """What the subject is and does, then the clauses that stand alone, then its plain attributes."""
        name = subject or self._phrases("nameless")
        predicates, whole, attributes = [], [], []
        for facts in fields:
            field, value = facts[0].field, self._list([fact.value for fact in facts])
            template = self._template(facts[0])
            if template is None:
                attributes.append((field, value))
            elif template.startswith(LEADING_SUBJECT):
                predicates.append(_filled(template.removeprefix(LEADING_SUBJECT), name, field, value))
            else:
                whole.append(_filled(template, name, field, value))
        for group in _groups(predicates):
            yield f"{name} {self._list(group)}"
        yield from whole
        introduced = bool(predicates or not subject)
        if not introduced and len(attributes) == 1:
            yield self._attribute("attribute_of", subject, *attributes[0])
            return
        for number, group in enumerate(_groups([self._attribute("attribute", name, *a) for a in attributes])):
            clauses = self._list(group)
            yield (
                clauses
                if introduced or number
                else self._phrases("attributes", subject=name, clauses=clauses)
            )

    def _template(self, fact: Fact) -> str | None:
        if own := self._by_field.get(fact.key) or self._by_field.get(fact.field.lower()):
            return own
        if fact.flag is not None:
            return self._flag_template(fact)
        if not fact.subject:
            return None
        shapes = (key for shape, key in _SHAPES if re.match(shape, f"{fact.field}: {fact.value}"))
        known = self._phrases.templates
        return known.get(next(shapes, "")) or known.get(f"field_{fact.key.replace(' ', '_')}")

    def _flag_template(self, fact: Fact) -> str:
        kind = "has" if fact.field.startswith("has ") else "is" if _ADJECTIVE.search(fact.field) else ""
        if not kind:
            return self._phrases.templates["flag"]
        return self._phrases.templates[f"flag_{kind}" + ("" if fact.flag else "_not")]

    def _attribute(self, key: str, subject: str, field: str, value: str) -> str:
        verb = self._phrases("verb_plural" if _PLURAL.match(field) else "verb_singular")
        return self._phrases(key, subject=subject, field=field, verb=verb, value=value)

    def _list(self, items: Sequence[str]) -> str:
        *most, last = items
        return self._phrases("list", most=", ".join(most), last=last) if most else last


def _groups(clauses: Sequence[str]) -> list[Sequence[str]]:
    """Sentences of even length: four clauses make two and two."""
    count = -(-len(clauses) // CLAUSES_IN_A_SENTENCE)
    return [clauses[len(clauses) * at // count : len(clauses) * (at + 1) // count] for at in range(count)]


def _filled(template: str, subject: str, field: str, value: str) -> str:
    values = {"subject": subject, "field": field, "value": value, "quality": re.sub("^(is|has) ", "", field)}
    worded = _ARTICLE.sub(f"{prose.article(value)} {{value}}", template.rstrip(". "))
    return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), worded)
