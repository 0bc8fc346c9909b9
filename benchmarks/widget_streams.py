"""What idle widget streams cost a server, in memory and in the time of other people's turns.

Two like servers take turns alternately, one holding the streams and one none, so that noise falls on both.
"""

import argparse
import asyncio
import resource
import statistics
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.harness import report
from benchmarks.load import Client
from connectors.web.admission import new_token
from tests.support.assistants import TALLY, Server, write_config
from tests.support.postgresql import PostgreSQL

IDLE_SECONDS = 5


async def open_stream(port):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    head = "GET /widget/conversations/a/events HTTP/1.1\r\nHost: localhost"
    writer.write(f"{head}\r\nAuthorization: Bearer {new_token()}\r\n\r\n".encode())
    if b" 200 " not in (status := await reader.readline()):
        raise RuntimeError(status.decode())
    await reader.readuntil(b"event: open")
    return reader, writer


async def time_turns(clients, count):
    seconds = [[] for _ in clients]
    for _ in range(count):
        for client, taken in zip(clients, seconds, strict=True):
            taken.append((await client.say("hello there"))[1])
    return seconds


async def measure(servers, streams, turns):
    processes = [psutil.Process(server.process.pid) for server in servers]
    async with AsyncExitStack() as opened:
        clients = [await opened.enter_async_context(Client(server.port, "ann")) for server in servers]
        await time_turns(clients, 50)
        memory = [process.memory_info().rss for process in processes]
        held = [await open_stream(servers[1].port) for _ in range(streams)]
        for _, writer in held:
            opened.callback(writer.close)
        started = [sum(process.cpu_times()[:2]) for process in processes]
        await asyncio.sleep(IDLE_SECONDS)
        idle = [sum(p.cpu_times()[:2]) - was for p, was in zip(processes, started, strict=True)]
        clients = [await opened.enter_async_context(Client(server.port, "bob")) for server in servers]
        seconds = await time_turns(clients, turns)
        assert len(processes[1].net_connections()) > streams, "the streams did not stay open"
        medians = [statistics.median(taken) for taken in seconds]
        return [
            {
                "streams": (0, streams)[place],
                "added MB": (processes[place].memory_info().rss - memory[place]) / 1e6,
                "idle CPU %": 100 * idle[place] / IDLE_SECONDS,
                "median turn ms": 1000 * medians[place],
                "p95 ms": 1000 * statistics.quantiles(seconds[place], n=20)[-1],
                "median ratio": medians[place] / medians[0],
            }
            for place in (0, 1)
        ]


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", help="not needed")
    options.add_argument("--streams", type=int, default=1000)
    options.add_argument("--turns", type=int, default=500)
    options.add_argument("--postgresql", action="store_true", help="use a scratch PostgreSQL, not SQLite")
    arguments = options.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, arguments.streams + 1024), most))
    connectors = {"rest": {}, "web": {"limits": {"visitors_per_address": arguments.streams}}}
    with ExitStack() as opened:
        postgresql = opened.enter_context(PostgreSQL()) if arguments.postgresql else None
        servers = []
        for _ in range(2):
            folder = Path(opened.enter_context(TemporaryDirectory()))
            database = postgresql and postgresql.new_database()
            config = write_config(folder, {"tally": TALLY}, connectors=connectors, database=database)
            servers.append(opened.enter_context(Server(config)))
        report("Idle widget streams", asyncio.run(measure(servers, arguments.streams, arguments.turns)))


if __name__ == "__main__":
    main()
