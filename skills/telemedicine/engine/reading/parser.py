"""Takes a text through the splitter, the lexicon, the rules and the encoder."""

from collections.abc import Sequence

from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.reading.lexicon import Lexicon
from skills.telemedicine.engine.reading.mentions import Parsed
from skills.telemedicine.engine.reading.negation import Negation
from skills.telemedicine.engine.reading.numbers import NumberReader, Setting
from skills.telemedicine.engine.reading.subjects import Subjects
from skills.telemedicine.engine.reading.tagger import Tagger
from skills.telemedicine.engine.reading.typos import Typos
from skills.telemedicine.engine.reading.words import Splitter, normal, tokens

UNKNOWN = Setting()


class Parser:
    def __init__(self, knowledge: Knowledge, terms: Sequence[str] = ()) -> None:
        language = knowledge.language
        self._splitter = Splitter(language)
        self.lexicon = Lexicon(knowledge, self._splitter, terms)
        others = [*language.same_as, *language.people, *language.units, *language.times, *language.negations]
        cues = [word for _, words in language.cues for word in words]
        vocabulary = self.lexicon.vocabulary.union(*map(tokens, others), cues)
        self._typos = Typos(vocabulary, self._splitter.stem, language.code)
        self._negation = Negation(language)
        self._numbers = NumberReader(language)
        self._subjects = Subjects(language)

    def parse(self, message: str, tagger: Tagger | None = None, setting: Setting = UNKNOWN) -> Parsed:
        text = normal(message)
        words = self._splitter.split(text, self._typos.mend)
        numbers = self._numbers.read(words, setting)
        matches = self.lexicon.find(words, numbers.used)
        return Parsed(
            text=text,
            words=words,
            numbers=numbers,
            matches=matches,
            subjects=self._subjects.of(words, numbers.ages),
            denied=self._negation.denied(words, {p for m in matches if not m.is_name for p in m.span}),
            bygone=self._subjects.bygone(words),
            foreign={p for p, w in enumerate(words) if w.text.isalpha() and not self._typos.is_known(w.text)},
            tags=tagger.tag(text, words) if tagger else None,
        )
