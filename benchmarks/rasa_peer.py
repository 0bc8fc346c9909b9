"""Trains and serves Rasa Open Source from an environment of its own, as the peer and the oracle.

Make the environment with `python3.10 -m venv PEER && PEER/bin/pip install rasa==3.6.21`.
"""

import argparse
import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

import httpx
import psutil

from benchmarks.harness import parser
from tests.support.postgresql import free_port

ENVIRONMENT = {
    "RASA_TELEMETRY_ENABLED": "false",
    "SANIC_HOST": "127.0.0.1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "OMP_NUM_THREADS": "1",
    "TF_INTRA_OP_PARALLELISM_THREADS": "1",
    "TF_INTER_OP_PARALLELISM_THREADS": "1",
}
START_SECONDS = 900


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float


@dataclass(frozen=True)
class Running:
    url: str
    process: psutil.Process
    start: Cost


def peer_parser(description: str | None, *, data: bool = True) -> argparse.ArgumentParser:
    options = parser(description) if data else argparse.ArgumentParser(description=description)
    options.add_argument("--peer", type=Path, required=True, help="the environment that Rasa is installed in")
    options.add_argument("--work", type=Path, required=True, help="a folder that keeps Rasa's trained models")
    return options


@contextmanager
def serving(
    command: list[object], port: int, ready: str, folder: Path, **variables: str
) -> Iterator[Running]:
    """Runs a server on loopback, from when its route `ready` answers."""
    url, started = f"http://127.0.0.1:{port}", time.perf_counter()
    with (folder / f"server-{port}.log").open("wb") as log:
        environment = {**os.environ, **ENVIRONMENT, **variables}
        process = psutil.Popen(list(map(str, command)), cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        with httpx.Client(trust_env=False, timeout=START_SECONDS) as client:
            while not _answers(client, url + ready):
                if process.poll() is not None or time.perf_counter() - started > START_SECONDS:
                    raise RuntimeError(f"The server did not start; see {log.name}")
                time.sleep(max(0.02, (time.perf_counter() - started) / 200))
        yield Running(url, process, Cost(time.perf_counter() - started, sum(process.cpu_times()[:2])))
    finally:
        if process.poll() is None:
            for each in [*process.children(recursive=True), process]:
                each.kill()
        process.wait()


def _answers(client: httpx.Client, url: str) -> bool:
    try:
        return client.get(url).is_success
    except httpx.TransportError:
        return False


@dataclass(frozen=True)
class Peer:
    environment: Path
    work: Path
    """Where projects are copied and trained. A model that is already there is used again."""

    def copy(self, project: Path, name: str) -> Path:
        """Rasa writes into the project that it trains, so it gets a copy."""
        folder = self.work / name
        if not folder.exists():
            shutil.copytree(project, folder, copy_function=shutil.copyfile)
            for path in [folder, *folder.rglob("*")]:
                path.chmod(0o755 if path.is_dir() else 0o644)
        return folder

    def train(self, folder: Path, *part: str) -> Cost:
        """Trains once, and remembers what that cost. `part` can be "nlu" or "core"."""
        receipt = folder / "training.json"
        if not receipt.exists():
            started, before = time.perf_counter(), sum(os.times()[2:4])
            with (folder / "training.log").open("wb") as log:
                subprocess.run(
                    [self.environment / "bin/rasa", "train", *part],
                    cwd=folder,
                    env={**os.environ, **ENVIRONMENT},
                    stdout=log,
                    stderr=log,
                    check=True,
                )
            cost = Cost(time.perf_counter() - started, sum(os.times()[2:4]) - before)
            receipt.write_text(json.dumps(asdict(cost)))
        return Cost(**json.loads(receipt.read_text()))

    @contextmanager
    def serve(self, folder: Path) -> Iterator[Running]:
        """`rasa run` with the REST channel and the HTTP API, on a folder that has been trained."""
        port = free_port()
        command = [self.environment / "bin/rasa", "run", "--enable-api", "-i", "127.0.0.1", "-p", port]
        with serving(command, port, "/status", folder) as running:
            yield running
