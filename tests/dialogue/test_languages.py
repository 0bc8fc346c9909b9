"""A language is data: what is spoken when, particles, locale files, and a third language with no code."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from agent.checking import check_config
from agent.config import Config, packaged_config
from agent.jobs import Job
from dialogue.detection import Detector
from dialogue.errors import ParlourError
from dialogue.languages import shipped_languages, speaking
from dialogue.phrases import PLACEHOLDER, fill
from dialogue.stack import Stack
from dialogue.text.numbers import whole_number
from dialogue.translation import Locale
from dialogue.yamlfile import load
from tests.support.assistants import write_config

ROOT = Path(__file__).parents[2]
KOREAN = shipped_languages()["ko"]
PLUG_IN = '''
from pydantic import BaseModel

from dialogue.skill import Command, ParlourError, Skill


class Forecast(Command):
    """Asks for the weather."""

    opens = True
    city: str = ""


class Place(BaseModel):
    text: str


class Weather(Skill):
    """Tell the weather."""

    commands = (Forecast,)

    async def respond(self, turn, state):
        if not (turn.command and turn.command.city):
            raise ParlourError("map.csv: has no rows of data")
        return turn.say("sunny", city=turn.command.city)

    def run(self, record: Place) -> Place:
        return Place(text=self.phrases("sunny", city=record.text))
'''
WEATHER = {"weather": {"type": "weather.py"}}


@pytest.fixture
def weather(tmp_path):
    (tmp_path / "weather.py").write_text(PLUG_IN)
    (tmp_path / "weather.yml").write_text(
        "commands: {forecast: {forms: ['weather in {city}']}}\nreplies: {sunny: '{city} is sunny.'}"
    )
    (tmp_path / "locales").mkdir()
    frames = ["{} 날씨 어때?", "내일 {} 날씨 알려 줘", "{}에 비 와요?", "오늘 {}은 더워?", "{} 기온 알려줘"]
    examples = [frame.format(f"[{city}](city)") for frame in frames for city in ("서울", "부산", "인천")]
    locale = {
        "commands": {"forecast": {"forms": ["일기 예보: {city}"], "examples": examples}},
        "replies": {"sunny": "{city}{은/는} 맑아요."},
    }
    (tmp_path / "locales" / "weather.ko.yml").write_text(yaml.dump(locale))


async def said(chat, text):
    return (await chat.send(text))[0].text


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        *[("민수", "는 로"), ("지민", "은 으로"), ("서울", "은 로"), ("“밥”", "은 으로"), ("ㄱ", "은 으로")],
        *[("3", "은 으로"), ("12", "는 로"), ("0.7", "은 로"), ("100", "은 으로"), ("1/2", "은 로")],
        *[("2x", "는 로"), ("2(x+3)", "은 으로"), ("x^2", "은 으로"), ("n", "은 으로"), ("5 cm", "는 로")],
        *[
            ("apple", "은 로"),
            ("'book'", "은 으로"),
            ("receive", "는 로"),
            ("car", "는 로"),
            ("Tom", "은 으로"),
        ],
        *[("사과(apple)", "는 로"), ("", "는 로")],
    ],
)
def test_a_particle_agrees_with_how_the_text_before_it_is_read(word, expected):
    found = [fill("{word}{" + pair + "}", {"word": word}, KOREAN) for pair in ("은/는", "으로/로")]
    assert found == [word + particle for particle in expected.split()]


def test_a_particle_in_a_persons_text_stays_text():
    assert fill("{word}!", {"word": "밥{이/가}"}, KOREAN) == "밥{이/가}!"


@pytest.mark.parametrize(
    ("earlier", "text", "language"),
    [
        ("", "머리가 아파요", "ko"),
        ("", "2x + 3 = 7", ""),
        ("en", "recieve가 맞아?", "ko"),
        ("en", "I has a apple and he go to school 이거 맞아?", "ko"),
        ("en", "교정해 줘: I has a apple and he go to school every day", "ko"),
        ("en", "proofread: 나는 어제 학교에 갓다", "en"),
        ("en", "how do you spell 안녕하세요", "en"),
        ("en", "is 되요 correct?", "en"),
        ("en", "I met 민지 at the station yesterday", "en"),
        ("", "Then 민수 runs", "en"),
        ("en", "민수 hides the key under the third stair", "en"),
        ("ko", "x = 2 or x = 3", "ko"),
        ("ko", "sin x + cos x", "ko"),
        ("ko", "ok", "ko"),
        ("ko", "ㅇㅇ", "ko"),
        ("ko", "can we talk in English?", "en"),
        ("xx", "42", ""),
    ],
)
def test_which_language_a_message_shows(earlier, text, language):
    assert Detector(shipped_languages()).shown(text, earlier) == language


def test_number_words_are_those_of_the_turns_language():
    with speaking("ko"):
        assert [whole_number(text) for text in ("두 번째", "열두 개", "3번", "그거")] == [2, 12, 3, None]


async def test_a_plug_in_speaks_korean_from_its_locale_file_and_the_language_is_kept(start_chat, weather):
    chat = await start_chat(WEATHER)
    assert await said(chat, "내일 대구 날씨 어때요") == "대구는 맑아요."
    assert await said(chat, "일기예보: 울산") == "울산은 맑아요."
    assert await said(chat, "/cancel") == "진행 중인 질문이 없어요. 할 수 있는 일은 /help로 볼 수 있어요."
    assert "/back은 한 단계" in await said(chat, "/도움말")
    assert "혹시 /help 명령을" in await said(chat, "/hlep")
    assert await said(chat, "/weather") == "map.csv 파일에 데이터가 든 행이 없어요."
    assert "그건 도와드릴 수 없어요" in await said(chat, "노트북 하나 추천해줄래")
    assert "119" in await said(chat, "これは何ですか")
    assert await said(chat, "weather in Leeds") == "Leeds is sunny."
    assert "No question is open" in await said(chat, "/cancel")


async def test_a_sentence_reworded_with_no_language_serves_the_one_that_it_is_in(start_chat):
    replies = {"nothing_to_undo": "되돌릴 게 없네요.", "nothing_to_cancel": "Nope."}
    chat = await start_chat(
        {"safety": {"replies": {"numbers_ko": "{emergency}!"}}}, dialogue={"replies": replies}
    )
    assert await said(chat, "/cancel") == "Nope."
    assert await said(chat, "/back 부탁") == "되돌릴 게 없네요."
    assert "진행 중인 질문이 없어요" in await said(chat, "/cancel")
    assert (await chat.send("/safety"))[0].text == "119!"


async def test_korean_can_be_the_first_language_or_be_turned_off(start_chat):
    chat = await start_chat({}, language="ko")
    assert await said(chat, "/back") == "되돌릴 것이 없어요."
    chat = await start_chat({}, languages={"ko": False})
    assert "I can't read that language" in await said(chat, "오늘 뭐 먹을까")


def test_a_job_speaks_the_language_of_its_record_unless_one_is_named(make_skill, weather):
    skill = make_skill("weather", type="weather.py")
    assert [Job(skill).run_one({"text": text})["text"] for text in ("제주", "Leeds")] == [
        "제주는 맑아요.",
        "Leeds is sunny.",
    ]
    assert Job(skill, language="ko").run_one({"text": "Berlin"}) == {"text": "Berlin은 맑아요."}
    with pytest.raises(ParlourError, match='no language "kr"'):
        Job(skill, language="kr")


async def test_the_documented_third_language_needs_no_code(start_chat, tmp_path):
    page = (ROOT / "docs" / "languages.md").read_text("utf-8")
    (tmp_path / "es.yml").write_text(re.search(r"```yaml\n(# es\.yml.*?)```", page, re.DOTALL)[1], "utf-8")
    chat = await start_chat({"spelling": {}}, languages={"es": "./es.yml"})
    assert await said(chat, "muchas gracias, amigo") == "¡De nada!"
    assert await said(chat, "/back") == "No hay nada que deshacer."
    assert (
        "“necessary”" in (reply := await said(chat, "oye, cómo se escribe neccesary"))
        and "Se escribe" in reply
    )
    assert await said(chat, "reserva un hotel en Sevilla") == "Lo siento, no puedo ayudar con eso."
    assert await said(chat, "thank you very much") == "You're welcome!"
    gaps = check_config(Config.load(write_config(tmp_path, {}, languages={"es": {"name": "Español"}}))).gaps
    assert any(re.match(r"Español \(es\), dialogue: .*lacks replies: greeting, help", gap) for gap in gaps)


@pytest.mark.parametrize(
    ("languages", "cause"),
    [
        ({"ko": {"dialogue": {"replies": {"thnks": "네"}}}}, 'did you mean "thanks"'),
        ({"ko": {"dialogue": {"replies": {"thanks": "{name}"}}}}, "has no placeholder {name}"),
        ({"ko": {"skills": {"safty": {}}}}, 'did you mean "safety"'),
        ({"es": "./es.yml"}, "es.yml: can't be read"),
        ({"es": {"endings": [{"sound": "a", "pattern": "("}]}}, "not a regular expression"),
    ],
)
def test_a_mistake_in_a_language_is_named(tmp_path, languages, cause):
    with pytest.raises(ParlourError, match=re.escape(cause)):
        check_config(Config.load(write_config(tmp_path, {}, languages=languages)))


def test_each_translated_error_is_still_worded_so_in_the_code():
    files = [*(ROOT / "dialogue").rglob("*.py"), *(ROOT / "skills").rglob("*.py")]
    source = re.sub(r"[\"']\s+f?[\"']|\\", "", "".join(path.read_text("utf-8") for path in files))
    for english in load(ROOT / "dialogue" / "locales" / "ko.yml", Locale).errors:
        assert [piece for piece in PLACEHOLDER.split(english)[::2] if piece not in source] == []


def test_a_state_from_before_languages_opens():
    assert Stack.load(json.dumps({"version": 1, "frames": [], "speaker": "math"})).language == ""


def test_an_english_conversation_loads_nothing_korean(tmp_path):
    program = """
import asyncio, sys
from agent.config import Config
from agent.testing import chatting

async def main():
    async with chatting(Config.load()) as chat:
        await chat.send("hello there")
        registry = chat.manager.registry
        read = [n for n, s in registry.skills.items() if "locale" in vars(s.context.translations["ko"])]
        print(read, registry.interpreter.classifier.router, "kiwipiepy" in sys.modules)

asyncio.run(main())
"""
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "[] None False"


def test_korean_lacks_no_key_placeholder_title_or_example_of_the_default_assistant(tmp_path):
    default = Config.load(packaged_config()).file.data
    skills, connectors = default["skills"], {"web": {}, "telegram": {}}
    config = write_config(tmp_path, skills, connectors=connectors, languages=default["languages"])
    assert check_config(Config.load(config), every_key=True).gaps == []


async def test_the_default_assistant_tells_its_skills_apart_in_korean(start_chat):
    chat = await start_chat(Config.load(packaged_config()).file.data["skills"])
    assert (await chat.send("설겆이 맞아?"))[0].skill == "spelling"
    await chat.send("고마워요 그리고 분수 퀴즈 내줘")
    for text, command in ("힌트 좀", "hint"), ("이건 넘어갈래여", "skip"), ("낼 날씨 어떰", "out_of_scope"):
        await chat.send(text)
        assert chat.commands == [command]
    assert "무료" in await said(chat, "이 챗봇 돈 내야 되는 거야?")
    await chat.send("/cancel")
    await chat.send("맞춤법 검사해 줘")
    [*_, reply] = await chat.send("I recieved your leter on Monday")
    assert (reply.skill, reply.language) == ("spelling", "ko")
    chat = chat.other("patient")
    for text in "안녕하세요 머리가 지끈거려서요", "밝은데 가면 더 아픔", "아 맞다 속도 좀 안 좋음":
        assert (await chat.send(text))[0].skill == "telemedicine"
