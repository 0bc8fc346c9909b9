"""Finds what is wrong with a config, without starting the assistant."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from agent.assistant import Assistant
from agent.channels import configured_connectors
from agent.config import Config
from agent.loading import entries
from dialogue.errors import ParlourError


def check_config(config: Config) -> list[str]:
    """Returns warnings. Faults are raised together, so that one run shows them all."""
    faults: list[str] = []
    warnings: list[str] = []

    @contextmanager
    def noting_faults() -> Iterator[None]:
        try:
            yield
        except ParlourError as error:
            faults.append(str(error))

    with noting_faults():
        configured_connectors(config)
    with closing(Assistant(config)) as assistant:
        with noting_faults():
            _ = assistant.wording
        for name in entries(config):
            with noting_faults():
                warnings += assistant.skill(name).check()
    if faults:
        raise ParlourError("\n".join(dict.fromkeys(faults)))
    return warnings
