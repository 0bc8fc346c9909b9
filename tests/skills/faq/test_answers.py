"""Finding, citing and declining, in chat and as a job."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from statistics import mean

import pytest

from agent.config import Config
from agent.reloading import Live
from agent.testing import Chat
from benchmarks import faq as benchmark
from dialogue.nlu.encoder import OnnxEncoder
from skills.faq.engine import index
from skills.faq.engine.sections import Section
from tests.support.assistants import GREET, write_config

CLINIC = Path(__file__).parents[3] / "examples" / "clinic" / "questions.csv"


def test_it_answers_with_its_source_or_declines(handbook, asker):
    ask = asker(sources=[handbook])
    assert ask("where do I leave my car").suggestions[0] == "Riverside Gym › Parking"
    answer = ask("where can I park")
    assert answer.answer.startswith("The car park behind the building")
    assert answer.source == "gym.md, “Riverside Gym › Parking”"
    assert [hit.score for hit in answer.hits] == sorted((hit.score for hit in answer.hits), reverse=True)
    assert "PayPal" in ask("what payment methods are accepted").answer
    assert "지하 주차장" in ask("주차장 있어요?").answer
    for text in (
        "do you have a sauna",
        "what is the capital of Peru",
        "내일 날씨 어때요?",
        "???",
        "x" * 50_000,
    ):
        assert (ask(text).answer, len(ask(text).hits)) == (None, 10)
    assert ask("").answer is None


def test_one_document_is_enough_and_none_is_no_fault(tmp_path, asker):
    (tmp_path / "docs").mkdir()
    assert asker(sources="docs")("when do you open").answer is None
    (tmp_path / "docs" / "a.jsonl").write_text(json.dumps({"id": 7, "text": "We open at nine every day."}))
    ask = asker(sources="docs")
    assert (ask("when do you open").answer, ask("when do you open").hits[0].id) == (
        "We open at nine every day.",
        "7",
    )
    assert ask("who won the match").answer is None


async def test_questions_reach_it_from_its_content_and_others_do_not(handbook, start_chat):
    chat = await start_chat({"greet": GREET, "gym": {"type": "faq", "sources": [handbook / "gym.md"]}})
    [reply] = await chat.send("are you open on sundays")
    assert reply.skill == "gym"
    assert reply.text.endswith("25 December.\n\nSource: gym.md, “Riverside Gym › Opening hours”")
    for text in "hello", "thanks a lot", "book me a flight to Oslo", "what can you do":
        assert (await chat.send(text))[0].skill is None
    assert (await chat.send("let me introduce myself"))[0].skill == "greet"
    assert [reply.skill for reply in await chat.send("how long is the swimming pool?")] == ["gym", "greet"]
    assert "Source:" not in (await chat.send("/gym do you have a sauna"))[0].text
    assert "I don't know" in (await chat.send("/gym what is the capital of Peru"))[0].text


async def test_a_near_miss_offers_questions_and_a_row_can_link_to_its_page(tmp_path, start_chat):
    (tmp_path / "faq.csv").write_text(
        "question,answer,url\nDo you sell gift cards?,Yes {x}.,https://example.org/a\n"
    )
    chat = await start_chat({"faq": {"sources": "faq.csv", "threshold": 1}})
    assert "I'm not sure" in (await chat.send("/faq do you have gift vouchers"))[0].text
    [reply] = await chat.press("Do you sell gift cards?")
    assert (reply.text.partition("\n")[0], reply.blocks[0].url) == ("Yes {x}.", "https://example.org/a")


@pytest.mark.parametrize(
    ("question", "neighbour"),
    [
        ("How do I cancel a prescription?", "How do I renew a prescription?"),
        ("Where is the hospital?", "Where is the clinic?"),
    ],
)
async def test_a_neighbours_answer_is_offered_and_never_given_as_fact(start_chat, question, neighbour):
    chat = await start_chat({"greet": GREET, "faq": {"sources": [CLINIC]}})
    [offer] = await chat.send(question)
    assert ([choice.title for choice in offer.choices], "Source:" in offer.text) == ([neighbour], False)
    assert "I don't know" in (await chat.send("no"))[0].text
    await chat.send(question)
    assert (await chat.send("yes please"))[0].text.endswith(f"“{neighbour}”")


@pytest.mark.parametrize(
    ("title", "text", "question", "answered"),
    [
        ("Where can I buy the uniform?", "At the school shop.", "how much is the uniform", False),
        ("Where can I buy the uniform?", "At the school shop, for £20.", "how much is the uniform", True),
        ("How do I turn on alerts?", "Open the settings.", "how do I turn off alerts", False),
        ("How do I turn on alerts?", "Open the settings.", "how can I turn on alerts", True),
        ("관리비 납부", "관리비는 매달 25일까지 냅니다.", "관리비가 얼마예요", False),
        ("관리비 납부", "관리비는 매달 10만 원입니다.", "관리비가 얼마예요", True),
    ],
)
def test_a_section_that_lacks_the_price_or_says_the_opposite_is_only_offered(title, text, question, answered):
    others = benchmark.sections_in(benchmark.HANDBOOKS / "hotel.csv")
    found = benchmark.indexed([replace(others[0], id="it", title=title, text=text), *others[1:]]).search(
        question
    )
    trial = benchmark.Trial(found, {"it"})
    assert (trial.answered, trial.helped) == (answered, True)


def test_few_neighbours_pass_for_answers_and_most_questions_are_helped():
    trials = list(benchmark.in_handbooks(benchmark.SPLITS["all"], korean=False))
    assert mean(trial.answered for trial in trials if not trial.right) <= 0.05
    assert mean(trial.helped for trial in trials if trial.right) >= 0.9


async def test_a_passage_with_no_title_is_offered_by_its_opening(tmp_path, start_chat):
    (tmp_path / "a.jsonl").write_text(json.dumps({"text": "We open at nine every day."}))
    chat = await start_chat({"faq": {"sources": "a.jsonl", "threshold": 1}})
    await chat.send("/faq when do you open")
    assert (await chat.press("We open at nine every day."))[0].text.endswith("Source: a.jsonl")


async def test_a_broken_file_goes_on_answering_and_an_emptied_one_does_not(tmp_path):
    sheet = Path(shutil.copy(CLINIC, tmp_path))
    good, config = sheet.read_text(), write_config(tmp_path, {"faq": {"sources": [sheet]}})
    async with Live.of(Config.load(config)) as live, live.manager.running():

        async def after(content):
            sheet.write_text(content)
            await live.refresh()
            return (await Chat(live.manager).send("/faq Where is the clinic?"))[0].text

        assert "12 Example Street" in await after(good + '"Is there a lift?,Yes.\n')
        assert "questions.csv:9: a quotation mark is not closed" in live.problem
        assert "14 Example Street" in await after(good.replace("12", "14"))
        assert live.problem is None
        assert "I don't know" in await after("question,answer\n")


async def test_without_sources_it_tells_about_parlour_and_indexes_only_when_asked(tmp_path, start_chat):
    chat = await start_chat({"greet": GREET, "about": {"type": "faq"}})
    assert (await chat.send("hello"))[0].skill is None
    assert not chat.skills["about"].context.folder.exists()
    assert "Apache" in (await chat.send("is parlour open source"))[0].text


@pytest.fixture
def encoded(monkeypatch):
    texts, encode_all = [], OnnxEncoder.encode_all
    monkeypatch.setattr(
        OnnxEncoder, "encode_all", lambda self, new: texts.extend(new) or encode_all(self, new)
    )
    return texts


def test_changing_one_document_encodes_only_what_changed(handbook, make_skill, asker, encoded):
    make_skill("faq", sources=[handbook]).fetch()
    encoded.clear()
    (handbook / "gym.md").write_text((handbook / "gym.md").read_text().replace("40 spaces", "65 spaces"))
    (handbook / "shop.csv").unlink()
    make_skill("faq", sources=[handbook]).fetch()
    assert ["65 spaces" in text for text in encoded] == [True]
    ask = asker(sources=[handbook])
    assert "65 spaces" in ask("where can I park").answer
    assert ask("do you take PayPal").answer is None


def test_a_damaged_index_is_rebuilt(handbook, make_skill, asker):
    skill = make_skill("faq", sources=[handbook / "gym.md"])
    skill.fetch()
    for file in skill.context.folder.iterdir():
        file.write_bytes(b"not a database" * 100)
    assert "40 spaces" in asker(sources=[handbook / "gym.md"])("where can I park").answer


def test_short_lists_find_what_scoring_every_passage_does(handbook, asker, monkeypatch):
    ask, questions = (
        asker(sources=[handbook]),
        ["is there childcare", "do you send abroad", "how warm is the water"],
    )
    exact = [ask(question).hits[0] for question in questions]
    monkeypatch.setattr(index, "SHORTLISTED_BY_MEANING", 5)
    monkeypatch.setattr(index, "SHORTLISTED_BY_WORDS", 2)
    assert [ask(question).hits[0] for question in questions] == exact


def test_korean_is_ranked_well_by_character_pairs(shared_data):
    sections, questions = benchmark.collection(shared_data, "korean")
    search = benchmark.indexed(sections).search
    scores = [benchmark.ndcg([hit.section.id for hit in search(q["text"]).hits], q["rel"]) for q in questions]
    assert sum(scores) / len(scores) >= 0.92


def test_korean_is_found_however_it_is_spaced():
    texts = ["택배 접수는 1층에서 합니다.", "차 키는 안내 데스크에 맡기세요."]
    search = benchmark.indexed([Section(str(n), text, "") for n, text in enumerate(texts)]).search
    assert search("차키").hits[0].section.text == texts[1]


def test_a_copy_of_a_document_casts_no_doubt_on_its_answers(handbook, asker):
    (handbook / "copy.csv").write_bytes((handbook / "library.csv").read_bytes())
    ask = asker(sources=[handbook / "library.csv", handbook / "copy.csv"])
    assert "월요일" in ask("운영 시간 알려주세요").answer
    copied, single = (each("휴관일이 언제예요") for each in (ask, asker(sources=[handbook / "library.csv"])))
    assert copied.confidence >= single.confidence / 2


def test_a_name_that_is_everywhere_does_not_decide_the_answer():
    rooms = [Section(str(n), f"Room {n} of Thunderbolt Towers is on executor {n}.", "") for n in range(20)]
    sections = [
        *rooms,
        Section("name", "Thunderbolt Towers is named after a thunderbolt.", ""),
        Section("pets", "Cats and other pets are welcome.", ""),
    ]
    search = benchmark.indexed(sections).search
    for question in "can I bring a dog to Thunderbolt Towers", "can I bring a dog to thunder towers":
        assert search(question).hits[0].section.id == "pets"
