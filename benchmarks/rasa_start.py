"""financial-demo from unseen files to its first answer, beside Rasa's training and start."""

import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil

from benchmarks.harness import report
from benchmarks.rasa_nlu import financial
from benchmarks.rasa_peer import Peer, peer_parser
from dialogue.downloads import cache_folder
from tests.support.assistants import Server, write_config


def measured(system, process, started, earlier_seconds=0, earlier_cpu=0):
    return {
        "system": system,
        "seconds": earlier_seconds + time.perf_counter() - started,
        "CPU seconds": earlier_cpu + sum(process.cpu_times()[:2]),
        "MB": process.memory_info().rss >> 20,
    }


def ours(project):
    """With an empty cache, apart from the downloaded encoder."""
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        shutil.copytree(cache_folder("downloads"), scratch / "cache/downloads")
        config = write_config(
            scratch, {"bank": {"type": "rasa", "project": project}}, connectors={"rest": {}}
        )
        started = time.perf_counter()
        with Server(config, {"PARLOUR_CACHE": str(scratch / "cache")}) as server:
            assert "Financial Assistant" in server.say("hello")[0]["text"]
            return measured("Parlour", psutil.Process(server.process.pid), started)


def rasa(data, peer):
    """In Rasa's favour, it has three quarters of the examples, and no spaCy or Duckling."""
    folder, _ = financial(data, peer, 0)
    training, started = peer.train(folder), time.perf_counter()
    with peer.serve(folder) as server, httpx.Client(trust_env=False, timeout=300) as client:
        client.post(f"{server.url}/webhooks/rest/webhook", json={"sender": "ann", "message": "hello"})
        return measured("Rasa", server.process, started, training.seconds, training.cpu_seconds)


def main():
    options = peer_parser(__doc__)
    options.add_argument("--ours-only", action="store_true", help="leave out Rasa, which takes minutes")
    arguments = options.parse_args()
    results = [ours(arguments.data.resolve() / "rasa/financial-demo")]
    if not arguments.ours_only:
        mine, theirs = results[0], rasa(arguments.data, Peer(arguments.peer, arguments.work))
        ratios = {key: theirs[key] / mine[key] for key in mine if key != "system"}
        results += [theirs, {"system": "Rasa / Parlour", **ratios}]
    report("financial-demo, to the first answer", results)


if __name__ == "__main__":
    main()
