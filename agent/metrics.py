"""Prometheus metrics. Labels are names from the config, never a person or a text."""

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from connectors.connector import Wiring
from connectors.http import Operation
from dialogue.executor import Trace
from dialogue.messages import Answered

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120)


class Metrics:
    def __init__(self, wiring: Wiring) -> None:
        self._operator = wiring.operator
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._turns = Counter("parlour_turns", "Turns committed", ["skill", "reason"], registry=registry)
        self._failures = Counter("parlour_turn_failures", "Turns that failed", ["skill"], registry=registry)
        self._seconds = Histogram(
            "parlour_turn_seconds", "Time to route and answer", ["skill"], buckets=BUCKETS, registry=registry
        )
        waiting = Gauge(
            "parlour_waiting_messages", "Messages accepted and not yet answered", registry=registry
        )
        waiting.set_function(lambda: wiring.manager.places.total)
        wiring.manager.observers.append(self._observe)

    def routes(self) -> list[Route]:
        return [Operation("GET /metrics", self._scrape, "Give Prometheus metrics", reply=str)]

    def _observe(self, _: Answered, trace: Trace) -> None:
        skill = trace.skill or ""
        self._turns.labels(skill, trace.reason).inc()
        self._seconds.labels(skill).observe(trace.seconds)
        if trace.failed:
            self._failures.labels(skill).inc()

    async def _scrape(self, request: Request) -> Response:
        self._operator.require(request)
        return Response(generate_latest(self.registry), media_type=CONTENT_TYPE_LATEST)
