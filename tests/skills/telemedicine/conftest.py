"""One loaded knowledge base for all the tests that only read it."""

import pytest

from dialogue.nlu.encoder import OnnxEncoder
from skills.telemedicine.base import load_knowledge
from skills.telemedicine.chart import Chart
from skills.telemedicine.clinic import Clinic


@pytest.fixture(scope="session")
def clinic():
    return Clinic(load_knowledge(), OnnxEncoder())


@pytest.fixture(scope="session")
def read(clinic):
    def read(*messages):
        chart = Chart()
        for message in messages:
            clinic.reader.read(message, chart)
        return chart

    return read
