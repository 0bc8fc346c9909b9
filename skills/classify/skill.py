"""The classify skill: names a text's category, says why, and takes corrections."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from pydantic import Field

from dialogue.skill import Command, Context, Fit, ParlourError, Replies, Reply, Row, Skill, Strict, Turn
from dialogue.yamlfile import ExistingPath
from skills.classify.commands import COMMANDS, Recategorise, TextToSort
from skills.classify.conversation import ClassifyState, Conversation, label_named, message_in
from skills.classify.engine.corrections import DOCUMENT, Corrections
from skills.classify.engine.model import Model
from skills.classify.job import Classified, Text, classify, too_few
from skills.classify.training.classifier import evaluate, fit
from skills.classify.training.records import Example, TrainOptions
from skills.common.lazy import Lazy
from skills.common.tables import read_records

MAX_ASIDE_WORDS = 12
"""While a text is awaited, a longer one is classified, whatever its topic."""


class ClassifySettings(Strict):
    sources: list[ExistingPath] = Field(default_factory=list)
    """Tables of `text` and `label` to learn from at first use. A model from `parlour train` comes first."""
    corrections: bool = True
    """Whether people may correct a category in chat. A correction changes only that person's answers."""


class Classify(Skill[ClassifyState]):
    settings: ClassifySettings
    commands = COMMANDS
    never_blocks = True
    timeout = 120

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._file = context.folder / "model.npz"
        self._model = Lazy(self._load)

    def expects(self, state: ClassifyState) -> Collection[type[Command]]:
        return state.expected()

    def accepts(self, text: str, state: ClassifyState) -> Fit | Command:
        if state.choosing:
            return Recategorise() if label_named(text, state.labels) else Fit.MAYBE
        if len(text.split(maxsplit=MAX_ASIDE_WORDS)) <= MAX_ASIDE_WORDS:
            return Fit.MAYBE
        return Fit.YES if message_in(text) else TextToSort()

    def follows_up(self, text: str, state: ClassifyState) -> bool | Command:
        return Recategorise() if state.text and label_named(text, state.labels) else False

    async def respond(self, turn: Turn, state: ClassifyState) -> Replies:
        shared, corrections = (await self._model.wait()).classifier, await self._corrections(turn)
        return await Conversation(turn, state, shared, corrections, self.settings.corrections).respond()

    async def back(self, turn: Turn, state: ClassifyState) -> Reply | None:
        if not state.corrected:
            return None
        corrections = await self._corrections(turn)
        corrections.remove(state.text)
        turn.documents.put(DOCUMENT, corrections)
        state.corrected = False
        return turn.say("undone", choices=["another"])

    def run(self, record: Text) -> Classified:
        return self.run_many([record])[0]

    def run_many(self, records: Sequence[Text]) -> list[Classified]:
        return classify(records, self._model.get().classifier, self.phrases)

    def summarise(self, rows: Sequence[Row]) -> Mapping[str, Sequence[Row]]:
        counts = Counter(row["predicted"] for row in rows if "error" not in row)
        return {self.phrases("sheet_totals"): [{"category": c, "texts": n} for c, n in counts.most_common()]}

    def train(self, source: Path, options: TrainOptions) -> Row:
        examples = read_records(source, Example)
        model = fit(str(source), examples, self._model.get() if options.add else None)
        model.save(self._file)
        self._model.loaded, classifier = model, model.classifier
        return {
            "examples": int(classifier.examples.sum()),
            "left_for_testing": sum(example.for_testing for example in examples),
            "categories": dict(zip(classifier.labels, classifier.examples.tolist(), strict=True)),
            "words": len(classifier.words),
            "warnings": self.check(),
        }

    def evaluate(self, source: Path, options: Strict) -> Row:
        examples = read_records(source, Example)
        report = evaluate(str(source), examples, self._model.get() if self._has_model else None)
        return {**report, "warnings": self.check()}

    def check(self) -> Sequence[str]:
        if not self._has_model:
            return [self.phrases("untrained", skill=self.name)]
        warnings = [too_few(self._model.get().classifier, self.phrases)]
        if self.settings.sources and self._file.exists():
            warnings.append(self.phrases("sources_unused", file=self._file))
        return [warning for warning in warnings if warning]

    @property
    def _has_model(self) -> bool:
        return bool(self.settings.sources) or self._file.exists()

    def _load(self) -> Model:
        if not self._has_model:
            raise ParlourError(self.phrases("untrained", skill=self.name))
        if self._file.exists():
            return Model.load(self._file)
        sources = self.settings.sources
        examples = [example for source in sources for example in read_records(source, Example)]
        return fit(", ".join(source.name for source in sources), examples)

    async def _corrections(self, turn: Turn) -> Corrections:
        return (
            self.settings.corrections and await turn.documents.get(DOCUMENT, Corrections)
        ) or Corrections()
