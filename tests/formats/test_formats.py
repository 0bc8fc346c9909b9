"""What each version stored still opens, whole. A folder here is named after its store format."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from agent.assistant import Assistant
from agent.config import Config
from agent.jobs import Job
from agent.testing import Chat


@pytest.fixture(params=sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda folder: folder.name)
def assistant(request, tmp_path):
    shutil.copytree(request.param, tmp_path / "old")
    with closing(Assistant(Config.load(tmp_path / "old/config.yml"))) as opened:
        yield opened


async def test_a_consultation_a_word_list_and_a_story_go_on(assistant):
    with assistant.manager() as manager:
        async with manager.running():
            chat = Chat(manager)
            assert len(await manager.store.history(chat.conversation, 0)) == 4
            await chat.send("34")
            chart = chat.state("telemedicine").now.chart
            assert chart.age == 34 and chart.findings["sore_throat"]
            assert "spelled correctly" in (await chat.send("/spelling is zorblat spelled right?"))[0].text
            assert any("brass key under the third stair" in r.plain() for r in await chat.send("/novel read"))


def test_fitted_models_give_their_answers(assistant):
    def run(skill, **record):
        return Job(assistant.skill(skill)).run_one(record)

    def rate(question):
        item = {"passage": "Most owls feed at dusk.", "options": "they feed|they fly", "answer": "1"}
        return run("difficulty", question=question, **item)["predicted_rate"]

    assert run("clinic", text="Headache and nausea")["conditions"][0]["name"] == "Migraine"
    assert run("classify", text="she is ill and will be absent today")["predicted"] == "absence"
    assert run("describe", name="Faro", food="Greek")["description"] == "Faro cooks Greek dishes."
    assert rate("Which is NOT true of owls?") < rate("Which is true of owls?")
    assert run("essay", text="We should keep dogs . First dogs help us .")["spans"][0] == [0, 21, "Position"]
