"""Takes a person's decisions on the changes to their text, and gives the result back."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from dialogue import commands as shared
from dialogue.blocks import File
from dialogue.messages import MAX_MESSAGE_CHARACTERS, Awaits
from dialogue.skill import Choice, Command, Reply, Turn
from skills.spelling import commands as own
from skills.spelling.conversation import explaining
from skills.spelling.conversation.card import PAGE, Card
from skills.spelling.conversation.slots import bare, corrected_word
from skills.spelling.conversation.swaps import Swap, read_swap, suggestions_named
from skills.spelling.engine.findings import GRAMMAR, Reason
from skills.spelling.engine.review import Decisions, Review
from skills.spelling.engine.tokens import in_case_of
from skills.spelling.job import Documents, changes_sheet
from skills.spelling.state import Lookups, Proofread

UNDO_STEPS = 10
MAX_EXPLAINED = 5


@dataclass
class Reviewing:
    documents: Documents
    turn: Turn
    state: Lookups
    proofread: Proofread
    review: Review

    def __post_init__(self) -> None:
        self.state.reviewing = True
        self.card = Card(self.turn.phrases, self.review, self.proofread)

    @classmethod
    async def resumed(cls, documents: Documents, turn: Turn, state: Lookups) -> "Reviewing":
        assert state.proofread
        stored = await turn.read(
            state.proofread.review.model_copy(update={"name": turn.phrases("that_text")})
        )
        return cls(
            documents,
            turn,
            state,
            state.proofread,
            await asyncio.to_thread(Review.model_validate_json, stored),
        )

    async def answer(self, command: Command) -> Reply:
        turn = self.turn
        match command:
            case own.DownloadText():
                return turn.say("download", blocks=await self.files())
            case own.ShowText():
                text = self.review.result(self.proofread.decisions)
                in_chat = self.proofread.source is None and len(text) <= MAX_MESSAGE_CHARACTERS
                return Reply(text=text) if in_chat else turn.say("download", blocks=await self.files())
            case own.SwapChange():
                return self._swap(command)
            case own.CheckGrammar():
                lines = [self.card.line(n) for n in self.review.numbers if self.review[n].reason in GRAMMAR]
                return turn.say("grammar_found" if lines else "grammar_none", changes="\n".join(lines[:PAGE]))
            case _ if not self.review.findings:
                return turn.say("no_changes")
            case own.AcceptChanges() | own.RejectChanges():
                return self._accept(command, accepted=isinstance(command, own.AcceptChanges))
            case own.PickSuggestion(change=int(number), option=int(option)) if number in self.review.numbers:
                options = [self.review[number].word, *self.review[number].suggestions]
                return (
                    self._decided({number: options[option]})
                    if option < len(options)
                    else self._asking(number)
                )
            case shared.Why():
                return self._why(command.text)
            case shared.Explain():
                return self._with_the_question(turn.phrases("how_to_review"))
            case own.ListChanges():
                following = self.card.page.stop
                self.proofread.first_shown = following if following in self.review.numbers else 1
                return self.shown(turn.phrases("the_changes"), with_text=False)
        return self._one_by_one(command)

    def _one_by_one(self, command: Command) -> Reply:
        asked = self.proofread.asked
        match command:
            case shared.Yes() | shared.No() if asked:
                return self._decided(self._all_of([asked], accepted=isinstance(command, shared.Yes)))
            case shared.Value() if asked:
                return self._decided(
                    {asked: in_case_of(self.review[asked].word, bare(command.text) or command.text)}
                )
            case shared.Correct(meant=meant):
                word = corrected_word(meant)
                numbers = [asked] if asked else self.review.nearest(word)
                if word and len(numbers) == 1:
                    return self._decided({numbers[0]: in_case_of(self.review[numbers[0]].word, word)})
                return self._which() if word else self._with_the_question(self.turn.phrases("say_again"))
            case shared.Skip() | own.OneByOne() if asked:
                return self._after(asked, "")
            case own.OneByOne():
                return self._asking(self.proofread.first_shown)
        return self._which()

    def undo(self) -> Reply:
        self.proofread.decisions = self.proofread.earlier.pop()
        return self.shown(self.turn.phrases("undone"))

    def keep(self, word: str) -> bool:
        """Rejects each change to `word`, and says whether there was one."""
        numbers = [number for number in self.review.numbers if self.review[number].word == word]
        if numbers:
            self._record(self._all_of(numbers, accepted=False))
        return bool(numbers)

    def shown(self, lead: str, *, with_text: bool = True) -> Reply:
        """The text as it now stands, its changes, and what can be done next."""
        card, say, count = self.card, self.turn.phrases, len(self.review.findings)
        self.proofread.asked = 0
        lines = [lead or ("" if card.is_whole else say("the_changes")), card.unknown_words()]
        if len(card.page) < count:
            lines.append(say("more_notes", count=count - len(card.page)))
        if with_text and card.is_whole:
            lines.append(say("corrected", text=self.review.result(self.proofread.decisions)))
        return Reply(text="\n\n".join(filter(None, lines)), blocks=[card.block()], choices=card.buttons())

    async def files(self) -> list[File]:
        """The result, and a sheet of the changes if they are too many to show."""
        turn, proofread, review = self.turn, self.proofread, self.review
        if source := proofread.source:
            content = await self.documents.write(
                source.name, await turn.read(source), review.edits(proofread.decisions)
            )
        else:
            content = review.result(proofread.decisions).encode()
        files = {Path(proofread.name): content}
        if len(review.findings) > PAGE:
            files |= await asyncio.to_thread(
                changes_sheet, turn.phrases, review, proofread.decisions, Path(proofread.name)
            )
        return [turn.attach(path.name, content) for path, content in files.items()]

    def _accept(self, command: own.AcceptChanges | own.RejectChanges, *, accepted: bool) -> Reply:
        selection = self.review.selection(command.text, command.which, command.but)
        if selection is None:
            return self._which()
        meant, spared = selection
        if meant or (meant is not None and self.proofread.asked and not spared):
            chosen = self._all_of(meant or [self.proofread.asked], accepted=accepted)
            return self._decided(chosen | self._all_of(spared, accepted=not accepted))
        decisions, say = self.proofread.decisions, self.turn.phrases
        # As in a word processor, what was decided stays so, unless there is nothing else left to decide.
        undecided = decisions.rest is None and len(decisions.chosen) < len(self.review.findings)
        kept = (decisions.chosen if undecided else {}) | self._all_of(spared, accepted=not accepted)
        self._record(kept, Decisions(rest=accepted))
        lead = say(("accepted_" if accepted else "rejected_") + ("others" if kept else "all"))
        drugs = accepted and any(finding.reason == Reason.DRUG for finding in self.review.findings)
        return self.shown(f"{lead} {say('drug_caution')}" if drugs else lead)

    def _swap(self, command: own.SwapChange) -> Reply:
        review, proofread = self.review, self.proofread
        if chosen := suggestions_named(command, review):
            return self._decided({n: in_case_of(review[n].word, word) for n, word in chosen.items()})
        swap = read_swap(command, review, proofread.decisions, proofread.asked)
        if swap is None or not (swap.numbers or swap.new):
            return self._which()
        if not swap.new:
            return self._asking(swap.numbers[0])
        if not (swap.numbers or review.has(swap.old)):
            return self.turn.say("not_in_text", word=swap.old)
        if not swap.plain:
            return self._offer(swap)
        numbers = swap.numbers
        if not numbers:
            numbers = review.add(swap.old, swap.new)
            proofread.review = self.turn.attach("review.json", review.model_dump_json().encode())
            if not numbers:
                return self._which()
            if len(numbers) > 1:
                self._record(self._all_of(numbers, accepted=False))
                return self._asking(
                    numbers[0], self.turn.phrases("several_places", word=swap.old, count=len(numbers))
                )
            return self._decided(self._all_of(numbers, accepted=True))
        return self._decided({number: in_case_of(review[number].word, swap.new) for number in numbers})

    def _offer(self, swap: Swap) -> Reply:
        """Changes nothing. The button says the same in words that leave no doubt."""
        say, first = self.turn.phrases, swap.numbers[:1]
        old = self.review.standing(first[0], self.proofread.decisions) if first else swap.old
        request = say("swap_request", word=first[0] if first else old, suggestion=swap.new)
        self.proofread.asked = 0
        return Reply(
            text=say("swap_unsure", word=old, suggestion=swap.new, request=request),
            choices=[
                Choice(
                    title=say("use", word=swap.new),
                    value=f"change {first[0] if first else old} to {swap.new}",
                )
            ],
        )

    def _why(self, text: str) -> Reply:
        say, review, speller = self.turn.phrases, self.review, self.documents.checker.speller
        named = [number for number in review.named(text, text.partition(" ")[2]) if number in review.numbers]
        asked = self.proofread.asked
        lines = []
        for number in ([asked] if asked else named or self.card.page)[:MAX_EXPLAINED]:
            finding = review[number]
            lines.append(self.card.line(number))
            if finding.rules:
                rest = finding.rules[explaining.MAX_RULES :]
                lines += filter(None, [explaining.korean_rules(say, rest, finding.suggestions[0])])
            elif f"why_{finding.reason}" in say.templates:
                lines.append(say(f"why_{finding.reason}"))
            else:
                lines.append(explaining.reason(say, speller, finding.word, finding.suggestions[0]))
        return self._with_the_question("\n".join(lines))

    def _all_of(self, numbers: Sequence[int], *, accepted: bool) -> dict[int, str]:
        return {n: self.review[n].suggestions[0] if accepted else self.review[n].word for n in numbers}

    def _record(self, chosen: Mapping[int, str], start: Decisions | None = None) -> None:
        proofread = self.proofread
        start = start or proofread.decisions
        proofread.earlier = [*proofread.earlier, proofread.decisions][-UNDO_STEPS:]
        proofread.decisions = Decisions(chosen={**start.chosen, **chosen}, rest=start.rest)

    def _decided(self, chosen: Mapping[int, str]) -> Reply:
        pairs = dict.fromkeys((self._replaced(number, text), text) for number, text in chosen.items())
        self._record(chosen)
        told = [
            self.turn.phrases("kept" if old == new else "used", word=old, suggestion=new)
            for old, new in pairs
        ]
        lead = " ".join(" ".join(told[:MAX_EXPLAINED]).split())
        return self._after(self.proofread.asked, lead) if self.proofread.asked in chosen else self.shown(lead)

    def _replaced(self, number: int, text: str) -> str:
        """The word that `text` takes the place of: the writer's last choice, or else what they wrote."""
        written = self.review[number].word
        chosen = self.proofread.decisions.chosen.get(number, written)
        return written if text in (written, chosen) else chosen

    def _after(self, number: int, lead: str) -> Reply:
        decided = self.proofread.decisions.chosen
        following = next(
            (
                n
                for n in self.review.numbers[number:]
                if n not in decided or self.review[n].word == self.review[number].word
            ),
            None,
        )
        return (
            self._asking(following, lead)
            if following
            else self.shown(f"{lead} {self.turn.phrases('all_seen')}".strip())
        )

    def _asking(self, number: int, lead: str = "") -> Reply:
        self.proofread.asked = number
        text = "\n\n".join(filter(None, [lead, self.card.question(number)]))
        return Reply(text=text, choices=self.card.options(number), awaits=Awaits.OPTIONAL)

    def _with_the_question(self, text: str) -> Reply:
        return (
            self._asking(self.proofread.asked, text)
            if self.proofread.asked
            else Reply(text=text, choices=self.card.buttons())
        )

    def _which(self) -> Reply:
        if not self.review.findings:
            return self.turn.say("no_changes")
        return self.shown(self.turn.phrases("which_change"), with_text=False)
