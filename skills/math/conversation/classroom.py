"""Takes a teacher from an upload, through any doubts and the key, to the marked workbook."""

import math

from dialogue import commands as shared
from dialogue.blocks import Block, File, Table
from dialogue.nlu.encoder import OnnxEncoder
from dialogue.skill import Choice, Context, Reply, Source, Turn
from skills.common.reading import UploadReader
from skills.common.workers import Worker
from skills.math import commands as own
from skills.math.conversation import class_report
from skills.math.engine.grader import Setup, credit_rules
from skills.math.engine.sheets import uploads
from skills.math.engine.sheets.keys import typed_key
from skills.math.engine.sheets.records import Item
from skills.math.engine.translation import formula_in_language, question_label
from skills.math.job import Credit
from skills.math.state import KeyLine, Marking, MathState

MEMORY_MB = 4000
TURN_SECONDS = 75
TASK_SECONDS = 3500
ANSWERS_IN_A_TURN = 50_000
NOTES_SHOWN = 6

_CREDIT_BUTTONS = {
    "credit_none": dict.fromkeys(Credit.model_fields, 0.0),
    "credit_units": {"missing_unit": 1.0},
    "credit_rounding": {"rounding": 1.0},
    "credit_form": {"form": 1.0},
}
BUTTONS = frozenset({*_CREDIT_BUTTONS, "credit_usual"})


class Classroom:
    def __init__(self, context: Context, setup: Setup) -> None:
        self._setup = setup
        self._encoder = context.encoder.name if isinstance(context.encoder, OnnxEncoder) else ""
        self._reader = UploadReader()
        # A sheet that takes minutes has a worker to itself, so that a class never waits for it.
        self._quick, self._slow = (Worker("sheet marker", memory_mb=MEMORY_MB, nice=10) for _ in range(2))

    async def respond(self, turn: Turn, state: MathState) -> list[Reply]:
        state.start_afresh()
        state.quiz, state.classroom = None, True
        if turn.files:
            state.marking = await self._received(turn, state.marking)
        marking = state.marking
        if isinstance(turn.command, shared.Stop):
            state.marking, state.classroom = None, False
            return [turn.say("dropped")]
        if not marking or not marking.sheet or (isinstance(turn.command, own.MarkClass) and not turn.files):
            return [turn.offer("send_answers" if turn.files else "send_sheet")]
        match turn.command:
            case _ if turn.files:
                pass
            case own.GiveKey() | shared.Correct() if marking.lines:
                return await self._change_key(turn, marking)
            case shared.Yes():
                marking.approved = True
            case shared.No():
                return [turn.ask("type_key")]
            case None if turn.text in BUTTONS:
                marking.credit = (
                    marking.credit | _CREDIT_BUTTONS[turn.text] if turn.text in _CREDIT_BUTTONS else {}
                )
            case None if turn.text in marking.options:
                marking.columns[marking.doubt] = turn.text
            case own.ChangeMarking() | shared.Why() | shared.Explain() if marking.report:
                rules = credit_rules(turn.phrases, self._with_credit(marking).settings.credit)
                return [turn.offer("marking_rules", rules=rules, choices=[*_CREDIT_BUTTONS, "credit_usual"])]
            case _ if marking.report:
                return [class_report.answer(turn, marking.report)]
        return await self._mark(turn, marking)

    async def work(self, turn: Turn, marking: Marking) -> list[Reply]:
        outcome = await self._run(turn, marking, self._slow, math.inf, TASK_SECONDS)
        assert isinstance(outcome, uploads.Outcome)
        return [self._marked(turn, outcome, "class_marked_later")]

    def close(self) -> None:
        for each in (self._reader, self._quick, self._slow):
            each.close()

    async def _received(self, turn: Turn, before: Marking | None) -> Marking:
        """A key belongs to the sheet that came with it, the one before it, or else the next one."""
        keys = [
            file
            for file in turn.files[:2]
            if await self._reader.read(uploads.is_key, file.name, await turn.read(file))
        ]
        sheet = next((file for file in turn.files if file not in keys), None)
        if sheet is None:
            return Marking(
                sheet=before and before.sheet, key=keys[0], columns=before.columns if before else {}
            )
        waiting = before.key if before and not before.sheet else None
        return Marking(sheet=sheet, key=keys[0] if keys else waiting)

    async def _change_key(self, turn: Turn, marking: Marking) -> list[Reply]:
        entries, lines = typed_key(turn.text), marking.lines
        needed = [line for line in lines if line.needed]
        if entries and not entries[0].item.number:
            places = next((each for each in (needed, lines) if len(each) == len(entries)), [])
        else:
            numbered = {line.number or str(at): line for at, line in enumerate(lines, 1)}
            places = [numbered[entry.item.number] for entry in entries if entry.item.number in numbered]
        if not entries or len(places) != len(entries) or not all(entry.values for entry in entries):
            return [(turn.offer if marking.report else turn.ask)("key_unclear", count=len(lines))]
        for line, entry in zip(places, entries, strict=True):
            line.changes |= entry.values
        changed = (
            f"{question_label(line.number or lines.index(line) + 1)}: {_described(turn, line)}"
            for line in places
        )
        return [turn.say("key_changed", changes="; ".join(changed)), *await self._mark(turn, marking)]

    async def _mark(self, turn: Turn, marking: Marking) -> list[Reply]:
        outcome = await self._run(turn, marking, self._quick, ANSWERS_IN_A_TURN, TURN_SECONDS)
        if isinstance(outcome, uploads.Doubt):
            marking.doubt, marking.options = outcome
            choices = [Choice(title=column, value=column) for column in outcome.columns[:30]]
            return [turn.ask(f"which_{outcome.field}", choices=choices)]
        changes = {Item(line.number, line.text): line.changes for line in marking.lines}
        marking.options, marking.report = [], outcome.report
        marking.lines = [
            KeyLine(
                number=item.number,
                text=item.text,
                needed=item in outcome.missing,
                changes=changes.get(item, {}),
            )
            for item in outcome.items
        ]
        if outcome.report:
            return [self._marked(turn, outcome, "class_marked")]
        if outcome.answers and (marking.approved or not (outcome.worked_out or outcome.missing)):
            turn.later(marking)
            return [turn.say("class_later")]
        rows = [
            [
                question_label(item.number or at),
                item.text[:120],
                formula_in_language(outcome.worked_out.get(item, "")) or turn.phrases("key_needed"),
            ]
            for at, item in enumerate(outcome.items, 1)
            if item in outcome.worked_out or item in outcome.missing
        ]
        table = Table(columns=["", turn.phrases("label_question"), turn.phrases("label_key")], rows=rows)
        if not outcome.answers:
            return [turn.ask("type_key", blocks=[table] if rows else [])]
        approve = Choice(
            title=turn.phrases("mark_the_rest" if outcome.missing else "approve"), value=shared.Yes.name
        )
        key = (
            "approve_key"
            if not outcome.missing
            else "complete_key"
            if outcome.worked_out
            else "key_incomplete"
        )
        return [turn.ask(key, blocks=[table], choices=[approve])]

    async def _run(
        self, turn: Turn, marking: Marking, worker: Worker, limit: float, seconds: float
    ) -> uploads.Doubt | uploads.Outcome:
        async def source(file: File | None) -> Source | None:
            return Source(file.name, await turn.read(file)) if file else None

        turn.progress(turn.phrases("marking_progress", share="0%"))
        return await worker.run(
            uploads.mark,
            *(self._with_credit(marking), self._encoder, marking),
            *(await source(marking.sheet), await source(marking.key), limit),
            timeout=seconds,
            on_event=lambda done: turn.progress(turn.phrases("marking_progress", share=f"{done:.0%}")),
        )

    def _with_credit(self, marking: Marking) -> Setup:
        settings = self._setup.settings
        credit = settings.credit.model_copy(update=marking.credit)
        return self._setup._replace(settings=settings.model_copy(update={"credit": credit}))

    @staticmethod
    def _marked(turn: Turn, outcome: uploads.Outcome, key: str) -> Reply:
        report = outcome.report
        assert report
        notes = [
            *outcome.notes[:NOTES_SHOWN],
            *[turn.phrases("more_notes")] * (len(outcome.notes) > NOTES_SHOWN),
        ]
        blocks: list[Block] = [class_report.chart(report), *(turn.attach(*file) for file in outcome.files)]
        values = {"learners": report.size, "answers": outcome.answers, "mean": f"{report.mean:g}"}
        listed = "".join(f"\n• {note}" for note in notes)
        if key != "class_marked":
            return turn.say(key, notes=listed, blocks=blocks, choices=(), **values)
        return turn.offer(
            key,
            notes=listed,
            blocks=blocks,
            choices=["ask_mistakes", "ask_results", "change_marking"],
            **values,
        )


def _described(turn: Turn, line: KeyLine) -> str:
    worth = turn.phrases("worth", marks=line.changes["marks"]) if "marks" in line.changes else ""
    return f"{formula_in_language(line.changes.get('reference', ''))} {worth}".strip()
