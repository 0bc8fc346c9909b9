"""Lets an engine that was trained on a clinic's records ask the questions and rank the conditions."""

from collections.abc import Callable, Sequence

from skills.telemedicine.engine.bayes import Case, Engine
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.records.record import Names


class Trained:
    """Records carry no urgency, so their findings are also noted in the chart, where red flags see them."""

    def __init__(self, engine: Engine, names: Names, meaning: Callable[[str], Sequence[str]]) -> None:
        self._engine = engine
        self._names = names
        self._index = {term: index for index, term in enumerate(names.findings)}
        self._meanings = {term: meaning(term) for term in names.findings}

    def next_term(self, chart: Chart) -> str | None:
        index = self._engine.next_question(self._case(chart))
        return None if index is None else self._names.findings[index]

    def record(self, term: str, answer: bool | None, chart: Chart, knowledge: Knowledge) -> None:
        chart.term_answers[term] = answer
        meaning = self._meanings.get(term, ())
        # A no to "sharp chest pain" doesn't say which half is untrue.
        for finding in meaning if answer or len(meaning) == 1 else ():
            if answer or not chart.has(finding):
                chart.record(finding, answer, knowledge)

    def ranking(self, chart: Chart) -> list[tuple[str, float]]:
        probabilities = self._engine.posterior(self._case(chart)).tolist()
        return sorted(zip(self._names.conditions, probabilities, strict=True), key=lambda pair: -pair[1])

    def _case(self, chart: Chart) -> Case:
        told: dict[str, bool | None] = {}
        for term, meaning in self._meanings.items():
            answers = [chart.findings.get(finding) for finding in meaning]
            if answers and (all(answers) or False in answers):
                told[term] = all(answers)
        told |= chart.terms
        return Case(
            answers={self._index[t]: said for t, said in chart.term_answers.items() if t in self._index},
            volunteered={
                self._index[t]: said
                for t, said in told.items()
                if t in self._index and t not in chart.term_answers
            },
        )
