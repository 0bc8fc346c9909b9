"""Gives each predicate its noun phrases. Korean's verb comes last, so phrases wait until one takes them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from skills.novel.engine.korean.lexicon import lexicon
from skills.novel.engine.korean.particles import Case
from skills.novel.engine.korean.phrases import Link, Phrase, Predicate

_SUBJECTS = (Case.SUBJECT, Case.TOPIC, Case.FOCUS)
_PARTIES = (Case.DATIVE, Case.SOURCE, Case.BY)
_SETTINGS = (Case.AT, Case.IN, Case.TOWARDS, Case.WITH, Case.OTHER, Case.BARE)


@dataclass
class Clause:
    """By grammar, so the subject of a passive is still its subject."""

    predicate: Predicate
    subject: Phrase | None = None
    object: Phrase | None = None
    party: Phrase | None = None
    """A dative, a source, a passive's doer, or the one who is made to act."""
    others: list[Phrase] = field(default_factory=list)


def is_passive_in_form(verb: Predicate) -> bool:
    made = len(verb.stem) > 2 and verb.stem.endswith(("되", "당하", "받"))
    turned = verb.becomes and not verb.is_adjective
    return not verb.causative and (verb.stem in lexicon().passives or made or turned)


def is_transitive(verb: Predicate) -> bool:
    lacks_object = verb.is_adjective or verb.stem in lexicon().intransitive or verb.stem.endswith("어지")
    return verb.causative or not (lacks_object or is_passive_in_form(verb))


def clauses(items: Sequence[Phrase | Predicate]) -> list[Clause]:
    parser = _Parser(items)
    for at, item in enumerate(items):
        if isinstance(item, Phrase):
            parser.waiting.append(item)
        else:
            parser.close(item, items[at + 1 :])
    return parser.found


@dataclass
class _Parser:
    items: Sequence[Phrase | Predicate]
    waiting: list[Phrase] = field(default_factory=list)
    found: list[Clause] = field(default_factory=list)
    topic: Phrase | None = None
    """The subject that later verbs share."""
    previous: Clause | None = None
    """The last clause that is not inside another."""

    def close(self, verb: Predicate, rest: Sequence[Phrase | Predicate]) -> None:
        clause, head = Clause(verb), _head(rest) if verb.link is Link.RELATIVE else None
        is_gapped = head is not None and (head.key not in lexicon().clause_nouns or _cleft(head, rest))
        self._take_objects(clause, rest, head if is_gapped else None)
        if head and is_gapped:
            self._relative(clause, _cleft(head, rest) or head, rest)
        elif verb.link is Link.FINAL:
            self._final(clause)
        else:
            self._linked(clause, rest)
        if not is_gapped:
            self._share(clause)
        self.found.append(clause)

    def _among(self, *cases: Case) -> list[Phrase]:
        return [each for each in self.waiting if each.case in cases and not each.is_time]

    def _take(self, *cases: Case) -> Phrase | None:
        nearest = next(reversed(self._among(*cases)), None)
        if nearest:
            self.waiting.remove(nearest)
        return nearest

    def _take_objects(self, clause: Clause, rest: Sequence[Phrase | Predicate], head: Phrase | None) -> None:
        """An inner verb leaves what stands before its own subject, and what it has no use for."""
        verb, known = clause.predicate, lexicon()
        is_final, subjects = verb.link is Link.FINAL, self._among(*_SUBJECTS)
        is_inner = not is_final and subjects and (head or len(subjects) > 1)
        near = self.waiting[self.waiting.index(subjects[-1]) + 1 :] if is_inner else [*self.waiting]
        if thing := next((each for each in reversed(near) if each.case is Case.OBJECT), None):
            suffered = thing.key in known.body | known.deeds or verb.stem in known.deprivations
            fits = is_transitive(verb) or thing.key in known.places or (is_passive_in_form(verb) and suffered)
            is_needed_later = head is not None and head.case in _SETTINGS and _lacks_object(rest)
            if is_final or ((fits or verb.stem in known.also_causative) and not is_needed_later):
                clause.object = self._take(Case.OBJECT)
        if any(each.case in _PARTIES for each in near):
            fits = verb.stem in known.takes_dative or verb.benefits or verb.causative
            is_needed_later = verb.link is Link.QUOTED and not is_passive_in_form(verb)
            is_wanted = fits or is_passive_in_form(verb) or _has_own_party(rest)
            if is_final or (is_wanted and not is_needed_later):
                clause.party = self._take(*_PARTIES)
        for each in reversed(near):
            if each.case in _SETTINGS or each.is_time:
                clause.others.insert(0, each)
                self.waiting.remove(each)
            elif not is_final and each in self.waiting:
                break
        if verb.causative and clause.object and not clause.party and self._among(Case.OBJECT):
            clause.party = self._take(Case.OBJECT)
        elif is_final and clause.object and clause.object.key in known.body:
            clause.object = self._take(Case.OBJECT) or clause.object

    def _final(self, clause: Clause) -> None:
        verb, marked = clause.predicate, self._among(*_SUBJECTS)
        bare = [each for each in clause.others if each.case is Case.BARE and not each.is_time]
        marked.sort(key=lambda each: _SUBJECTS.index(each.case))
        topics = [each for each in marked if each.case is Case.TOPIC]
        wants_object = is_transitive(verb) and not clause.object
        if len(marked) > 1 and verb.causative and not clause.party and marked[0].case is Case.SUBJECT:
            marked.sort(key=self.waiting.index)
            clause.party = marked.pop() if clause.object or topics or marked[0].case is Case.SUBJECT else None
        elif len(marked) > 1 and topics and not (is_transitive(verb) or is_passive_in_form(verb)):
            marked.sort(key=self.waiting.index)  # 민수는 지영이 좋았다.
            wants_object = True
        elif len(marked) > 1 and not marked[0].can_act:
            marked.reverse()
        if marked and marked[0].case is Case.FOCUS and wants_object and len(marked) == 1 and self.topic:
            marked.insert(0, self.topic)
        clause.subject = marked.pop(0) if marked else bare.pop(0) if len(bare) > wants_object else None
        if wants_object and (marked or bare):
            clause.object = (marked or bare)[-1]
        self.waiting.clear()

    def _linked(self, clause: Clause, rest: Sequence[Phrase | Predicate]) -> None:
        verb, marked = clause.predicate, self._among(*_SUBJECTS)
        if not marked:
            return
        nearest, outer = marked[-1], marked[:-1]
        lacks_object = is_transitive(verb) and not clause.object
        if outer and nearest.case is not Case.SUBJECT and lacks_object:
            clause.object, nearest, outer = self._take(nearest.case), outer[-1], outer[:-1]
        clause.subject = nearest
        is_only = not outer and not _has_subject(rest) and not (self.topic and nearest.case is Case.SUBJECT)
        if verb.link in (Link.QUOTED, Link.RELATIVE) and is_only and nearest.can_act:
            return  # It is the main verb's subject too.
        if nearest.case is Case.TOPIC and verb.link is Link.QUOTED and not outer:
            return
        self.waiting.remove(nearest)
        if outer and lacks_object and not clause.object and nearest.can_act and verb.link is not Link.QUOTED:
            clause.object = outer[-1]
            if verb.link is Link.CHAINED:
                self.waiting.remove(outer.pop())
        goes_on = verb.link is Link.CHAINED or nearest.case is not Case.SUBJECT or not self.topic
        if nearest.can_act and goes_on and not outer and not _turns(verb, nearest):
            self.topic = nearest

    def _relative(self, clause: Clause, head: Phrase, rest: Sequence[Phrase | Predicate]) -> None:
        """The noun after the clause fills the place that the clause leaves empty."""
        verb, marked = clause.predicate, self._among(*_SUBJECTS)
        nearest = marked[-1] if marked else None
        lacks_object = is_transitive(verb) and not clause.object
        is_spare = len(marked) > 1 or self.topic or _has_subject(rest) or (nearest and not nearest.can_act)
        has_room = lacks_object or verb.stem in lexicon().takes_dative or verb.benefits or verb.causative
        is_setting = head.key in lexicon().places | lexicon().times
        if nearest and nearest.case is Case.SUBJECT and is_spare:
            is_own = has_room or is_setting or not nearest.can_act or is_passive_in_form(verb)
            if is_own or not clause.object or len(marked) > 1:
                clause.subject = self._take(Case.SUBJECT)
        if not clause.subject and (lacks_object or is_setting) and (nearest or self.topic):
            clause.subject = nearest or self.topic
        if not clause.subject:
            clause.subject = head
        elif is_setting and not lacks_object:
            clause.others.append(head)
        elif lacks_object or (clause.party and is_passive_in_form(verb)):
            clause.object = head
        elif not clause.subject.can_act:
            clause.subject, clause.object = head, clause.subject
        elif not clause.party and (has_room or is_passive_in_form(verb)):
            clause.party = head

    def _share(self, clause: Clause) -> None:
        """Fills what was dropped from the clause before."""
        verb, previous = clause.predicate, self.previous
        if not clause.subject:
            clause.subject = self.topic
        elif verb.link is Link.FINAL and clause.subject.can_act:
            self.topic = clause.subject
        if (
            previous
            and is_transitive(verb)
            and not clause.object
            and previous.predicate.link is not Link.QUOTED
        ):
            is_same = previous.subject is clause.subject
            own = (each.object for each in reversed(self.found) if each.subject is clause.subject)
            shared = next(filter(None, own), None) if is_same else previous.subject
            clause.object = (
                shared if shared and shared.can_act and not (clause.party and not is_same) else None
            )
        if previous and previous.subject is clause.subject and previous.predicate.link is Link.CHAINED:
            takes_one = verb.stem in lexicon().takes_dative or verb.benefits or is_passive_in_form(verb)
            is_alike = is_passive_in_form(verb) <= is_passive_in_form(previous.predicate)
            clause.party = clause.party or (previous.party if takes_one and is_alike else None)
        self.previous = clause


def _turns(verb: Predicate, subject: Phrase) -> bool:
    """Whether the ending says that somebody else acts next, as 자 does."""
    return verb.words[-1].morphemes[-1].form == "자" and subject.case is Case.SUBJECT


def _head(rest: Sequence[Phrase | Predicate]) -> Phrase | None:
    """The noun that a relative clause describes. In 도망치는 민수의 손, it is the owner."""
    for item in rest:
        phrase = item if isinstance(item, Phrase) else item.complement
        if phrase and phrase.owners and phrase.key in lexicon().body:
            return Phrase(phrase.owners, Case.OF, phrase.owners)
        if phrase or (isinstance(item, Predicate) and item.link is not Link.RELATIVE):
            return phrase
    return None


def _cleft(head: Phrase, rest: Sequence[Phrase | Predicate]) -> Phrase | None:
    """Who is meant by 사람 in 문을 연 사람은 민수였다."""
    if head.key not in lexicon().placeholders or head.case not in _SUBJECTS:
        return None
    verbs = (each for each in rest if isinstance(each, Predicate) and each.link is not Link.RELATIVE)
    return next((each.complement for each in verbs if each.stem != "아니"), None)


def _next_clause(rest: Sequence[Phrase | Predicate]) -> tuple[list[Phrase], Predicate | None]:
    found: list[Phrase] = []
    for item in rest:
        if isinstance(item, Phrase):
            found.append(item)
        elif item.link is not Link.RELATIVE:
            return found, item
    return found, None


def _has_subject(rest: Sequence[Phrase | Predicate]) -> bool:
    return any(each.case in _SUBJECTS[:2] and not each.is_time for each in _next_clause(rest)[0])


def _has_own_party(rest: Sequence[Phrase | Predicate]) -> bool:
    return any(each.case in _PARTIES for each in _next_clause(rest)[0])


def _lacks_object(rest: Sequence[Phrase | Predicate]) -> bool:
    found, verb = _next_clause(rest)
    return verb is not None and is_transitive(verb) and all(each.case is not Case.OBJECT for each in found)
