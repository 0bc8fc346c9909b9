"""Proofreads a message, a file or the person's story, and opens the review of it."""

from dataclasses import dataclass
from pathlib import PurePath

from dialogue.blocks import File
from dialogue.skill import Reply, Turn
from skills.spelling.conversation.reviewing import Reviewing
from skills.spelling.engine.review import Review
from skills.spelling.job import Documents
from skills.spelling.korean_passages import points_back
from skills.spelling.state import Lookups, Proofread

MAX_BUTTONS = 8


@dataclass
class Proofreading:
    documents: Documents
    turn: Turn
    state: Lookups
    accepted: set[str]

    async def ask(self) -> Reply:
        self.state.wanted = "text"
        key = "send_it_again" if points_back(self.turn.text) else "which_text"
        return self.turn.offer(key, choices=["proofread_story"] if await self.turn.latest_text() else [])

    async def text(self, text: str) -> Reply:
        reviewing = await self._opened(text, self.turn.phrases("download_name"))
        if not reviewing.review.findings:
            return self._nothing(reviewing, "no_mistakes")
        changed = any(finding.applied for finding in reviewing.review.findings)
        return reviewing.shown("" if changed else self.turn.phrases("unchanged"), with_text=changed)

    async def story(self) -> Reply:
        if not (writing := await self.turn.latest_text()):
            self.state.wanted = "text"
            return self.turn.offer("no_story")
        title, text = writing
        return self._summary(
            await self._opened(text, f"{title[:80]}-{self.turn.skill}.txt"), title, "story_proofread"
        )

    async def file(self, file: File) -> Reply:
        text, name = await self.documents.read(file.name, await self.turn.read(file)), PurePath(file.name)
        reviewing = await self._opened(text, f"{name.stem}-{self.turn.skill}{name.suffix}", file)
        reply = self._summary(
            reviewing, file.name, "word_proofread" if name.suffix.lower() == ".docx" else "file_proofread"
        )
        if reviewing.review.findings:
            reply.blocks += await reviewing.files()
        return reply

    async def _opened(self, text: str, name: str, source: File | None = None) -> Reviewing:
        turn, state = self.turn, self.state
        proof = await self.documents.proofread(
            text, self.accepted, lambda: turn.progress(turn.phrases("reading"))
        )
        review = Review(text=text, findings=proof.findings, unknown=proof.unknown)
        stored = turn.attach("review.json", review.model_dump_json().encode())
        state.proofread = Proofread(id=stored.id[:8], review=stored, source=source, name=name)
        unlisted = (
            f.word
            for f in proof.findings
            if " " not in f.word and not self.documents.checker.reads(f.word.lower())
        )
        state.doubted = list(dict.fromkeys([*unlisted, *proof.unknown]))[:MAX_BUTTONS]
        state.spelling, state.compared = proof.findings[0].suggestions[0] if proof.findings else "", []
        return Reviewing(self.documents, turn, state, state.proofread, review)

    def _summary(self, reviewing: Reviewing, name: str, key: str) -> Reply:
        findings = reviewing.review.findings
        if not findings:
            return self._nothing(
                reviewing, "no_mistakes_in", name=name, words=f"{len(reviewing.review.text.split()):,}"
            )
        made = sum(finding.applied for finding in findings)
        return reviewing.shown(
            self.turn.phrases(key, name=name, made=made, left=len(findings) - made), with_text=False
        )

    def _nothing(self, reviewing: Reviewing, key: str, **values: str) -> Reply:
        review = reviewing.review
        if not any(map(str.isalpha, review.text)):
            return self.turn.say("no_words")
        if not self.documents.checker.can_read(review.text, self.accepted):
            return self.turn.say("unreadable_text")
        return Reply(text=reviewing.card.unknown_words() or self.turn.phrases(key, **values))
