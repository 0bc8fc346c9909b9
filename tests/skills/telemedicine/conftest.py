"""One loaded knowledge base for all the tests that only read it."""

import pytest

from dialogue.nlu.encoder import OnnxEncoder
from skills.telemedicine.engine.assessor import Assessor
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.knowledge import load_knowledge


@pytest.fixture(scope="session")
def assessor():
    return Assessor(load_knowledge(), OnnxEncoder())


@pytest.fixture(scope="session")
def read(assessor):
    def read(*messages):
        chart = Chart()
        for message in messages:
            assessor.read(message, chart)
        return chart

    return read
