"""Chat in a terminal, or one turn for each line of piped input."""

import asyncio
import re
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import aclosing, suppress
from itertools import count
from pathlib import Path

from rich.console import Console
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from dialogue.blocks import Bars, Block, File, MarkedText
from dialogue.errors import ParlourError
from dialogue.manager import Manager
from dialogue.messages import Activity, Answered, Choice, Message, Reply
from dialogue.slash import COMMANDS
from dialogue.stack import Stack

CHANNEL = "terminal"
HINT = "Tab lists the choices. /upload FILE sends a file, /save FILE keeps this chat as a test, /quit leaves."
BAR_WIDTH = 20

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

SaveTest = Callable[[Path, Sequence[Answered]], None]


class Terminal:
    def __init__(self, manager: Manager, person: str, conversation: str, save_test: SaveTest) -> None:
        self._manager, self._save_test = manager, save_test
        self._person = f"{CHANNEL}:{person}"
        self._conversation = f"{self._person}:{conversation}"
        self._out = Console(highlight=False, soft_wrap=not sys.stdout.isatty())
        self._errors = Console(stderr=True, highlight=False, soft_wrap=True)
        self._live: Live | None = None
        self._turns: list[Answered] = []
        self._shown = asyncio.Condition()
        self._choices: list[Choice] = []
        self._files: list[File] = []

    async def run(self) -> None:
        store = self._manager.store
        latest = (await store.latest_turns([self._conversation])).get(self._conversation, 0)
        follower = asyncio.create_task(self._follow(latest))
        try:
            await (self._converse() if sys.stdin.isatty() else self._read_lines())
        finally:
            follower.cancel()

    async def _read_lines(self) -> None:
        while line := await asyncio.to_thread(sys.stdin.buffer.readline):
            if not await self._take(line.decode("utf-8-sig", errors="replace").strip()):
                return
            while self._manager.busy:  # A file's result comes as a later message.
                await asyncio.sleep(0.001)
            latest = await self._manager.store.latest_turns([self._conversation])
            await self._until_shown(latest.get(self._conversation, 0) if self._turns else 0)

    async def _converse(self) -> None:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import WordCompleter
        from prompt_toolkit.patch_stdout import patch_stdout

        def words() -> list[str]:
            commands = (
                *self._manager.registry.builtin.offered,
                *COMMANDS,
                "upload",
                "download",
                "save",
                "quit",
            )
            return [*(choice.title for choice in self._choices), *(f"/{command}" for command in commands)]

        completer = WordCompleter(words, ignore_case=True, sentence=True)
        session = PromptSession[str]([("bold", "you › ")], completer=completer, complete_while_typing=False)
        top = Stack.load(await self._manager.store.state(self._conversation)).top
        self._out.print(Text(HINT, "dim"), end="\n\n")
        if top and top.prompt and not top.lapses:
            self._out.print(Text("Going on from last time. /cancel starts afresh.", "dim"))
            self._print([top.prompt])
        else:
            await self._take("/start")
            self._turns.clear()
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                with patch_stdout(raw=True):
                    line = await session.prompt_async()
                if line.strip() and not await self._take_with_spinner(line.strip()):
                    return

    async def _take_with_spinner(self, line: str) -> bool:
        """Ctrl-C stops the turn, not the program."""
        loop, cancels = asyncio.get_running_loop(), []
        loop.add_signal_handler(
            signal.SIGINT, lambda: cancels.append(loop.create_task(self._take("/cancel")))
        )
        try:
            with Live(Spinner("dots"), console=self._out, transient=True) as self._live:
                going_on = await self._take(line)
                await asyncio.gather(*cancels)
                return going_on
        finally:
            self._live = None
            loop.remove_signal_handler(signal.SIGINT)

    async def _take(self, line: str) -> bool:
        """Acts on one line, and says whether to go on."""
        command, _, argument = line.partition(" ")
        path = Path(argument.strip().strip("'\"")).expanduser() if command in ("/upload", "/save") else Path()
        try:
            if command in ("/quit", "/exit"):
                return False
            if command in ("/upload", "/save") and not argument:
                raise ParlourError(f"Name a file: {command} FILE")
            if command == "/upload":
                await self._send("", [(path.name, path.read_bytes())])
            elif command == "/save":
                self._save_test(path, self._turns)
                self._errors.print(Text(f"Saved as a test. Run it with: parlour test {path}", "dim"))
            elif command == "/download":
                await self._download()
            else:
                numbered = {f"/{number}": choice.payload for number, choice in enumerate(self._choices, 1)}
                await self._send(numbered.get(line, line))
        except ParlourError as error:
            self._errors.print(Text(str(error), "red"))
        except OSError as error:
            self._errors.print(Text(f"{error.filename}: {error.strerror}", "red"))
        return True

    async def _send(self, text: str, uploads: Sequence[tuple[str, bytes]] = ()) -> None:
        message = Message(channel=CHANNEL, conversation=self._conversation, person=self._person, text=text)
        await self._until_shown((await self._manager.ask(message, uploads)).turn)

    async def _until_shown(self, turn: int) -> None:
        async with self._shown:
            await self._shown.wait_for(lambda: (self._turns[-1].turn if self._turns else 0) >= turn)

    async def _download(self) -> None:
        stored = [await self._manager.store.documents.file(self._person, file.id) for file in self._files]
        if not any(stored):
            raise ParlourError("There is no file to download.")
        for file, content in filter(None, stored):
            name = Path(file.name)
            paths = (name.with_stem(f"{name.stem}-{n}") if n > 1 else name for n in count(1))
            path = next(path for path in paths if not path.exists())
            path.write_bytes(content)
            self._errors.print(Text(f"Saved {path}", "dim"))

    async def _follow(self, after: int) -> None:
        async with aclosing(self._manager.feed.follow(self._conversation, after)) as events:
            async for event in events:
                if isinstance(event, Activity):
                    self._show(event)
                    continue
                self._print(event.replies)
                async with self._shown:
                    self._turns.append(event)
                    self._shown.notify_all()

    def _show(self, activity: Activity) -> None:
        if self._live:
            self._live.update(Spinner("dots", _text(activity.text, "dim italic")))
        elif activity.kind == "progress":
            self._errors.print(_text(activity.text, "dim"))

    def _print(self, replies: Sequence[Reply]) -> None:
        self._choices = []
        self._files = [b for reply in replies for b in reply.blocks if isinstance(b, File)] or self._files
        for reply in replies:
            if not self._out.is_terminal:
                self._out.print(_text(reply.plain()))
            else:
                self._out.print(Text(f"{reply.skill or 'parlour'} › ", "bold cyan") + _text(reply.text))
                for block in reply.blocks:
                    self._out.print(_drawn(block))
            if reply.image:
                self._out.print(_text(reply.image))
            numbered = enumerate(reply.choices, len(self._choices) + 1)
            buttons = [
                Text.assemble((f"/{number} ", "cyan"), _text(choice.title)) for number, choice in numbered
            ]
            self._choices += reply.choices
            if buttons:
                self._out.print(Text("  ") + Text("   ").join(buttons))
        if self._out.is_terminal:
            self._out.print()


def _text(text: str, style: str = "") -> Text:
    """Neither markup nor escape sequences in it take effect."""
    return Text(_CONTROL.sub(" ", text), style)


def _drawn(block: Block) -> Text:
    if isinstance(block, Bars):
        lines = []
        for bar in block.bars:
            filled = round(bar.value * BAR_WIDTH)
            share = Text.assemble("  ", ("█" * filled, "cyan"), ("░" * (BAR_WIDTH - filled), "dim"))
            lines.append(share + _text(f" {bar.value:4.0%} {bar.label}"))
            lines += [_text(f"  {bar.note}", "dim")] if bar.note else []
        return Text("\n").join(lines)
    text = _text(block.plain())
    if isinstance(block, MarkedText):
        text.highlight_regex(r"\[[^\[\]]* \| [^\[\]]*\]", "green")
    return text + Text("  (/download saves it)", "dim") if isinstance(block, File) else text
