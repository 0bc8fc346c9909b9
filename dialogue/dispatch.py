"""Has the interpreter read a text, and carries out each request in it, or asks what was meant."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import replace
from typing import Any, TypeVar

from dialogue.builtin_replies import First, Second, ShareNo, ShareYes, Undecided
from dialogue.executor import Executor
from dialogue.fallbacks import Fallbacks
from dialogue.handoff import Handoff
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.interpreter.options import Options
from dialogue.interpreter.requests import Doubt, Request
from dialogue.languages import ENGLISH, current_language
from dialogue.messages import Reply
from dialogue.pacing import is_long
from dialogue.skill import Skill
from dialogue.stack import Stack

T = TypeVar("T")
Steps = Sequence[Request | Doubt]

# The encoders release the interpreter lock, so the guard and the interpreter read side by side, and beside
# the event loop. These threads are not shared, so that no skill, and no long text, can starve them.
_readers = ThreadPoolExecutor(2, thread_name_prefix="reader")
_long_readers = ThreadPoolExecutor(2, thread_name_prefix="long reader")
_fitter = ThreadPoolExecutor(1, thread_name_prefix="fitter")


def off_loop(call: Callable[[], T]) -> asyncio.Future[T]:
    readers = _long_readers if is_long.get() else _readers
    return asyncio.get_running_loop().run_in_executor(readers, copy_context().run, call)


class Dispatcher:
    def __init__(self, executor: Executor) -> None:
        self.executor, self.registry, self.stack = executor, executor.registry, executor.stack
        self._interpreter, self.handoff = self.registry.interpreter, Handoff(executor)
        self.fallbacks = Fallbacks(executor, self.handoff, self.answer)

    def is_ready(self, text: str) -> bool:
        """Whether the text can be read without first fitting its language, which takes seconds."""
        classifier = self._interpreter.classifier
        code = classifier.language_for(text)
        return code == ENGLISH or code in classifier.fitted or bool(self.registry.sole)

    async def get_ready(self, text: str) -> None:
        """In a thread of its own, so that other languages are read meanwhile."""
        if not self.is_ready(text):
            fit = self._interpreter.classifier.fit
            await asyncio.get_running_loop().run_in_executor(_fitter, fit, current_language())

    def read(self, text: str, *, hasty: bool = False) -> Steps:
        """It blocks. `hasty` lets a sole skill have a text that it recognises with no route to explain it."""
        sole, top = self.registry.sole, self.stack.top
        options, waits = self._options(self.stack), bool(sole and top and top.skill == sole.name)
        if sole is None:
            return self._interpreter.read(text, options)
        # A sole skill gets every text, but for an answer to another and a command that it expects.
        steps = self._interpreter.read(text, options) if top and (not waits or options.expected(top)) else []
        if len(steps) == 1 and isinstance(steps[0], Request) and steps[0].option.resumes:
            return steps
        routed = not (hasty and sole.recognises(text))
        return [self._interpreter.read_alone(sole.name, text, resumes=waits, routed=routed)]

    async def carry_out(self, steps: Steps) -> list[Reply]:
        replies: list[Reply] = []
        for step in steps:
            self.executor.interim = step is not steps[-1]
            said = await self._carry_out(step)
            # A question that is asked again at the end is not asked on the way.
            again = {(reply.skill, reply.text) for reply in said[-1:]}
            replies = [*(r for r in replies if r.blocks or (r.skill, r.text) not in again), *said]
        return replies

    async def tell(self, skill: Skill[Any], text: str, reason: str) -> list[Reply]:
        """For a text that names its skill. An exchange that has finished is not reopened."""
        if not text or not skill.commands:
            return await self.executor.start(skill, text, reason)
        await self.get_ready(text)
        options = self._options(self.stack.model_copy(update={"ended": None}))
        request = await off_loop(lambda: self._interpreter.read_for(skill.name, text, options, reason))
        return await self._carry_out(request)

    async def answer(self, text: str) -> list[Reply]:
        """Nothing, if nobody has a use for the text."""
        steps = await off_loop(lambda: self.read(text))
        idle = all(isinstance(step, Request) and step.option.idle for step in steps)
        return [] if idle else await self.carry_out(steps)

    def _options(self, stack: Stack) -> Options:
        return Options(self._interpreter.catalogue, self.registry.guard, stack, self.executor.state_of)

    async def _carry_out(self, step: Request | Doubt) -> list[Reply]:
        executor = self.executor
        executor.trace.scores = step.scores or executor.trace.scores
        if isinstance(step, Doubt):
            if not (advised := await self._advice(step)):
                return await executor.clarify(step)
            step = replace(advised, reason="model")
        option, command = step.option, step.command
        executor.trace.commands += [command.name] if command else []
        frame = self.stack.frame_of(option.skill) if option.resumes else None
        if frame and isinstance(command, First | Second):
            return await self._pick(executor.state_of(frame), isinstance(command, Second))
        if frame and isinstance(command, ShareYes | ShareNo):
            return await self.handoff.share(agreed=isinstance(command, ShareYes))
        if frame:
            return await executor.resume(frame, step.text, step.reason, command)
        if option.skill == BUILT_IN:
            return await self.fallbacks.answer(step)
        return await executor.start(
            self.registry.skills[option.skill], step.text, step.reason, command, option.intent
        )

    async def _advice(self, doubt: Doubt) -> Request | None:
        trace, speakers, top = self.executor.trace, self.registry.speakers, self.stack.top
        trace.confidential |= any(speakers[offer.option.skill].confidential for offer in doubt.offers)
        if self.registry.adviser is None:
            return None
        prompt = top.prompt.text if top and top.prompt else ""
        return await self.registry.adviser.choose(doubt, prompt, speakers, confidential=trace.confidential)

    async def _pick(self, state: Undecided, place: int) -> list[Reply]:
        offers = [offer.request(self.registry.speakers, state.text) for offer in state.offers]
        self.stack.remove(BUILT_IN)
        if place >= len(offers) or not (request := offers[place]):
            return self.executor.notice("stale_button", "button")
        return await self._carry_out(request)
