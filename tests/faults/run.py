"""Two replicas on loopback take turns while faults strike them: `python -m tests.faults.run sqlite`."""

import argparse
import asyncio
import json
import math
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import sqlalchemy as sa

from benchmarks.load import Client
from dialogue.store.database import Database
from dialogue.store.postgresql import SILENCE_SECONDS
from dialogue.store.schema import conversations, messages
from dialogue.store.store import LEASE_SECONDS
from tests.support.assistants import Server, write_config
from tests.support.network import Link
from tests.support.postgresql import PostgreSQL

SENDERS = 20
BURST = 2
PATIENCE_SECONDS = 1.5
PAUSE_SECONDS = 0.1, 0.7
"""Between faults. Traffic also flows while a replica restarts, which takes longer."""
PROGRESS_SECONDS = 15
GIVE_UP_SECONDS = 180
FULL_TURNS = 10_000
FULL_RUN = {"kill": 100, "freeze": 4, "kill_workers": 20, "restart_database": 2, "full_disk": 2, "silence": 4}
LEDGER = {"type": Path(__file__).with_name("ledger.py"), "replies": {"entered": "{number}"}}


class FaultRun:
    """Traffic goes on until it has reached `turns` and every fault has struck."""

    def __init__(self, kind, folder, *, turns, faults, seed=0, env=None):
        self.kind, self.folder, self.turns, self.env = kind, folder, turns, env
        self.chance = random.Random(seed)
        self.faults = list(Counter(faults).elements())
        self.chance.shuffle(self.faults)
        self.replies = {}
        """By sender and number: every reply that any delivery of the message got."""
        self.struck = 0

    def run(self):
        """Returns what went wrong, and what happened."""
        with ExitStack() as parts:
            self.disk = parts.enter_context(_small_disk(needed="full_disk" in self.faults))
            self.postgresql = (
                parts.enter_context(PostgreSQL(self.disk)) if self.kind == "postgresql" else None
            )
            url = self.postgresql.new_database() if self.postgresql else f"sqlite:///{self.disk}/parlour.db"
            self.link = parts.enter_context(Link(self.postgresql.port)) if self.postgresql else None
            route = self.link.route(url) if self.link else url
            config = write_config(self.folder, {"ledger": LEDGER}, connectors={"rest": {}}, database=route)
            self.replicas = [parts.enter_context(Server(config, self.env)) for _ in range(2)]
            asyncio.run(self._traffic())
            with closing(Database(url)) as database, database.engine.connect() as connection:
                return self._audit(connection)

    async def _traffic(self):
        async def strike():
            for fault in self.faults:
                await asyncio.sleep(self.chance.uniform(*PAUSE_SECONDS))
                await asyncio.to_thread(getattr(self, fault), self.chance.choice(self.replicas))
                self.struck += 1

        async def tell_progress():
            for seconds in count(PROGRESS_SECONDS, PROGRESS_SECONDS):
                await asyncio.sleep(PROGRESS_SECONDS)
                faults, turns = f"{self.struck} of {len(self.faults)}", f"{len(self.replies):,}"
                print(f"{self.kind}, {seconds} s: {faults} faults, {turns} turns", file=sys.stderr)

        progress = asyncio.create_task(tell_progress())
        await asyncio.gather(strike(), *(self._converse(f"sender{number}") for number in range(SENDERS)))
        progress.cancel()

    async def _converse(self, sender):
        for first in count(1, BURST):
            if self.struck == len(self.faults) and len(self.replies) >= self.turns:
                return
            numbers = [*range(first, first + BURST), *([first] if self.chance.random() < 0.2 else [])]
            await asyncio.gather(*(self._deliver(sender, number) for number in numbers))

    async def _deliver(self, sender, number):
        """Retries on any replica until it is answered, as a channel would."""
        # With leading zeros, since "112" alone is taken for a call for help.
        body = {"sender": sender, "message": f"/ledger {number:06}", "message_id": str(number)}
        deadline = time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < deadline:
            with suppress(OSError, EOFError, RuntimeError):
                async with (
                    asyncio.timeout(PATIENCE_SECONDS),
                    Client(self.chance.choice(self.replicas).port, sender) as client,
                ):
                    replies = await client.post("/webhooks/rest/webhook", body)
                self.replies.setdefault((sender, number), set()).add(replies[0]["text"])
                return
            await asyncio.sleep(0.2)
        raise AssertionError(f"{sender}'s message {number} was never answered")

    def _audit(self, connection):
        problems = [f"{key} got differing replies" for key, texts in self.replies.items() if len(texts) > 1]
        entered = {key for key, texts in self.replies.items() if str(key[1]) in texts}
        for key, state in connection.execute(sa.select(*conversations.c["key", "state"])).all():
            sender = key.removeprefix("rest:")
            ids = sa.select(messages.c.external_id).filter_by(conversation=key).order_by(messages.c.turn)
            answered = [int(number) for number in connection.scalars(ids)]
            ledger = json.loads(state)["frames"][0]["state"]["numbers"]
            if sorted(answered) != sorted(number for who, number in self.replies if who == sender):
                problems.append(f"{sender}: a message was lost or stored twice")
            if ledger != [number for number in answered if (sender, number) in entered]:
                problems.append(f"{sender}: the state differs from the replies")
            # Messages of one burst race to arrive, so only the order of bursts is known.
            if (bursts := [(number - 1) // BURST for number in ledger]) != sorted(bursts):
                problems.append(f"{sender}: messages were reordered")
        apologies = Counter(min(texts) for key, texts in self.replies.items() if key not in entered)
        return problems, {"turns": len(self.replies), "apologies": dict(apologies), **Counter(self.faults)}

    def kill(self, replica):
        replica.kill()
        replica.start()

    def freeze(self, replica):
        replica.process.send_signal(signal.SIGSTOP)
        time.sleep(LEASE_SECONDS + 5)
        replica.process.send_signal(signal.SIGCONT)

    def kill_workers(self, replica):
        for worker in psutil.Process(replica.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                worker.kill()

    def silence(self, _):
        """SQLite has no connection to lose."""
        if self.link:
            self.link.silence()
            time.sleep(SILENCE_SECONDS + 2)

    def restart_database(self, _):
        """SQLite is part of each replica, so its restart is that of both at once."""
        for part in [self.postgresql] if self.postgresql else self.replicas:
            part.kill()
        for part in [self.postgresql] if self.postgresql else self.replicas:
            part.start()

    def full_disk(self, replica):
        with suppress(OSError), (self.disk / "filler").open("wb", buffering=0) as filler:
            while True:
                filler.write(bytes(1 << 20))
        time.sleep(5)
        (self.disk / "filler").unlink()
        if self.postgresql:  # It shuts down when it can't write its log.
            self.restart_database(replica)


@contextmanager
def _small_disk(*, needed):
    """A disk of the run's own to fill. Mounting it needs root."""
    with tempfile.TemporaryDirectory() as disk:
        Path(disk).chmod(0o755)
        if needed:
            subprocess.run(["mount", "-t", "tmpfs", "-o", "size=400m", "tmpfs", disk], check=True)
        try:
            yield Path(disk)
        finally:
            if needed:
                subprocess.run(["umount", disk], check=True)


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("database", choices=["sqlite", "postgresql"])
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--length", type=float, default=1, help="a share of the full run's turns and faults")
    arguments = options.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Or its servers and its disk would stay.
    faults = {fault: math.ceil(times * arguments.length) for fault, times in FULL_RUN.items()}
    turns = round(FULL_TURNS * arguments.length)
    with tempfile.TemporaryDirectory() as folder:
        run = FaultRun(arguments.database, Path(folder), turns=turns, faults=faults, seed=arguments.seed)
        problems, events = run.run()
    print(json.dumps({"problems": problems, **events}, indent=1))
    raise SystemExit(bool(problems))


if __name__ == "__main__":
    main()
