"""Takes a turn through its stages: a button, the guard, then staff, a slash command or the interpreter."""

from dialogue.detection import Detector
from dialogue.dispatch import Dispatcher, Steps, off_loop
from dialogue.executor import PRESS, Executor
from dialogue.guard import Alert
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.interpreter.options import Option
from dialogue.interpreter.requests import Doubt, Request
from dialogue.languages import current_language, speaking
from dialogue.messages import Choice, Message, Reply
from dialogue.slash import Slash, hand_over, is_cancel, obey, place_upload
from dialogue.stack import Frame, Stack


def language_of(message: Message, stack: Stack, detector: Detector) -> str:
    """What the person has shown so far, if anything. A button, a file or a task shows nothing new."""
    text = message.text.strip()
    slash = Slash.of(text)
    typed = "" if stack.pressed(text) else slash.argument if slash and slash.name.isascii() else text
    return detector.shown(
        typed, message.task.language if message.task else stack.language or message.language
    )


class Policy:
    def __init__(self, executor: Executor) -> None:
        self.executor, self.registry, self.stack = executor, executor.registry, executor.stack
        self._dispatcher = Dispatcher(executor)
        self._handoff = self._dispatcher.handoff
        self._earlier = self.stack.language

    async def decide(self) -> list[Reply]:
        executor, message = self.executor, self.executor.message
        text = message.text.strip()
        if message.from_staff:
            return self._handoff.relay(message.from_staff)
        if message.outcome is not None:
            executor.trace.reason = "task"
            return message.outcome
        if message.task:
            return await executor.work(message.task)
        stopped, self.stack.stopped = self.stack.stopped, False
        self.stack.language = language_of(message, self.stack, self.registry.detector)
        if stopped and is_cancel(text):
            return executor.notice("stopped", "command")
        if not message.files and (press := self._pressed(text)):
            replies = await self._press(*press)
        elif PRESS.fullmatch(text):
            return executor.notice("stale_button", "button")
        else:
            replies = await self._guarded(text)
        return await self._carry_on(replies) if executor.carried_on else replies

    async def _guarded(self, text: str) -> list[Reply]:
        steps: Steps = []
        if not self._dispatcher.is_ready(text):  # An alert doesn't wait for that.
            alert = await off_loop(lambda: self._alert(text))
            if not (alert and alert.sure):
                await self._dispatcher.get_ready(text)
                steps = await off_loop(lambda: self._read(text))
        elif self.registry.sole:  # Both would only wait for the same vector.
            alert, steps = await off_loop(lambda: self._alert_then_steps(text))
        else:
            reading = off_loop(lambda: self._read(text))
            alert, steps = await off_loop(lambda: self._alert(text)), await reading
        if self._is_for_staff(text, steps):
            self._handoff.pass_on(text)
        if alert is None or (not alert.sure and any(map(_is_foreseen, steps))):
            if self._earlier and steps and all(map(_is_material, steps)):
                self.stack.language = self._earlier
            with speaking(self.stack.language or current_language()):
                return await self._answer(text, steps)
        if alert.sure or (steps and not any(map(self._is_wanted, steps))):
            return await self._interrupt(alert, text)
        self.executor.trace.confidential |= alert.skill.confidential
        return [Reply(text=alert.caution, skill=alert.skill.name), *await self._answer(text, steps)]

    def _alert_then_steps(self, text: str) -> tuple[Alert | None, Steps]:
        alert = self._alert(text)
        return alert, self._read(text, hasty=alert is None)

    def _alert(self, text: str) -> Alert | None:
        askers, slash = self.stack.askers(), Slash.of(text)
        active = self.registry.speakers[askers[-1].skill] if askers and not self._handoff.connected else None
        if slash:
            active, text = self.registry.skills.get(slash.name, active), slash.argument
        return self.registry.guard.read(text, fiction=bool(active and active.fiction))

    def _read(self, text: str, *, hasty: bool = False) -> Steps:
        """Nothing for a message that is not plain text, or is for staff. It blocks."""
        if not text or self.executor.message.files or Slash.of(text):
            return []
        if not self._handoff.connected:
            return self._dispatcher.read(text, hasty=hasty)
        # With staff, only a question of the assistant's own, or an alert, can still be answered.
        top = self.stack.top
        if top is None or (top.skill != BUILT_IN and top.skill not in self.registry.guard):
            return []
        requests = [step for step in self._dispatcher.read(text) if isinstance(step, Request)]
        return [each for each in requests if each.option.resumes and each.option.skill == top.skill]

    def _is_for_staff(self, text: str, steps: Steps) -> bool:
        answers = any(isinstance(step, Request) and step.option.skill == BUILT_IN for step in steps)
        return self._handoff.connected and not (answers or self.executor.message.files or Slash.of(text))

    async def _answer(self, text: str, steps: Steps) -> list[Reply]:
        if files := self.executor.message.files:
            return await place_upload(self._dispatcher, text, files)
        if not text:
            return self.executor.notice("empty", "empty")
        if slash := Slash.of(text):
            return await obey(self._dispatcher, slash)
        return await self._dispatcher.carry_out(steps)

    async def _interrupt(self, alert: Alert, text: str) -> list[Reply]:
        self.stack.interrupt(text, lambda frame: self.registry.speakers[frame.skill].ends_on_urgent)
        slash = Slash.of(text)
        replies = await self.executor.start(alert.skill, slash.argument if slash else text, "urgent")
        return self.executor.report_alert(replies) if alert.sure else replies

    def _is_wanted(self, step: Request | Doubt) -> bool:
        """Whether a skill outside the guard would take it."""
        return (
            isinstance(step, Request)
            and not step.option.idle
            and step.option.skill not in self.registry.guard
        )

    async def _carry_on(self, replies: list[Reply]) -> list[Reply]:
        """After a false alert, answers the text that raised it, if any skill has a use for it."""
        if not (interruption := self.stack.restore()):
            return replies
        own = [reply for reply in replies if reply.skill in self.registry.guard]
        text = interruption.text
        steps = await off_loop(lambda: self._read(text))
        if steps and not any(self._is_wanted(step) or isinstance(step, Doubt) for step in steps):
            # Its advice was given without that text, and might be too mild.
            self.stack.keep(lambda frame: frame not in interruption.finished)
            return [*own, *self.executor.open_question()]
        return [*own, *await self._answer(text, steps)]

    def _pressed(self, text: str) -> tuple[Frame, Choice] | None:
        """A sole skill reads a typed title as it does any other text."""
        press, sole = self.stack.pressed(text), self.registry.sole
        if press and sole and press[0].skill == sole.name and text not in (press[1].payload, press[1].value):
            return None
        return press

    async def _press(self, frame: Frame, choice: Choice) -> list[Reply]:
        if frame.skill == BUILT_IN and (skill := self.registry.skills.get(choice.value[1:])):
            request = self.executor.state_of(frame)
            return await hand_over(self._dispatcher, skill, request.text, request.files, "picked")
        command = self.registry.interpreter.pressed(self.registry.speakers[frame.skill], choice.value)
        return await self._dispatcher.carry_out(
            [Request(Option(frame.skill, resumes=True), choice.value, command, "button")]
        )


def _is_material(step: Request | Doubt) -> bool:
    """Whether it is only something to work on, with no request around it."""
    if not (isinstance(step, Request) and step.command and step.command.any_language):
        return False
    slots = [str(value) for name, value in step.command if name != "text" and value]
    return not slots or len(step.text) - sum(map(len, slots)) < 3


def _is_foreseen(step: Request | Doubt) -> bool:
    """Whether it is one of a skill's own examples."""
    route = step.scores.route if isinstance(step, Request) and step.scores else None
    return route is not None and route.foreseen and route.topic.taught
