"""An operator's own assistant, with comments, secrets, a plug-in and a test, served with its console."""

import shutil

import pytest

from tests.support.assistants import PLUG_INS, Server

CONFIG = """\
# The front desk.
console: {inbox: true}
models:
  big: {provider: openai, model: any, options: {api_key: literal-api-key}}
skills:
  greet:   # Asks for a name.
    type: plug_ins.py:Greet
    examples: [learn my name, let me introduce myself, I want to tell you my name, ask my name]
    replies: {your_name: "What is your name?", hello: "Hello, {name}!", anonymous: Rather not say}

  # Its wording is in diary.yml.
  diary: {type: "diary.py:Diary"}
  tale: {type: "diary.py:Tale", examples: [tell me a fairy tale, write a story, once upon a time]}
"""
DIARY = '''\
from dialogue.skill import Fit, Skill, Stateless
from dialogue.yamlfile import ExistingPath, Strict


class Options(Strict):
    notes: ExistingPath | None = None


class Diary(Skill[Stateless]):
    """Keeps a diary."""

    settings: Options
    confidential = True

    def accepts(self, text, state):
        return Fit.NO

    async def respond(self, turn, state):
        return turn.offer("go_on")


class Tale(Diary):
    """Tells a tale."""

    confidential, fiction = False, True
'''
WORDING = "examples: [open my diary, write in my diary, dear diary]\nreplies: {go_on: Go on.}\n"
SCRIPT = """\
test_cases:
  - test_case: the desk asks and listens
    steps:
      - user: learn my name
        assertions: [bot_uttered: {text_matches: your name}]
      - user: /diary
        assertions: [bot_uttered: {text_matches: Go on}]
"""


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk")
    (folder / "tests").mkdir()
    shutil.copy(PLUG_INS, folder)
    files = {"config.yml": CONFIG, "diary.py": DIARY, "diary.yml": WORDING, "tests/desk.yml": SCRIPT}
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    with Server(folder / "config.yml") as server:
        server.folder = folder
        yield server


@pytest.fixture
def server(served):
    """With an empty inbox."""
    for entry in served.http.get("/console/inbox").json()["entries"]:
        served.http.post("/console/inbox/dismiss", json=entry)
    return served
