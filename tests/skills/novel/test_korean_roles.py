"""Korean roles, read from particles and endings, and swaps put right."""

import random
from pathlib import Path

import pytest

from skills.novel.engine.checks.events import Role
from skills.novel.engine.korean import labeller, swaps, telling
from skills.novel.engine.korean.particles import renamed
from skills.novel.engine.korean.plan import read_brief
from skills.novel.engine.voice import Voice

LINES = Path(__file__).with_name("korean_roles.txt").read_text("utf-8").splitlines()[2:]
CASES = [[field.strip() for field in line.split("|")] for line in LINES]


def roles(text, verb, names=()):
    found = ((r, e) for r in labeller.read(text, names) for e in r.events if e.verb.text.startswith(verb))
    reading, event = next(found)
    parties = map(event.get, (Role.WHO, Role.WHAT, Role.WHOM))
    return [swaps.spelt(reading, each.phrase) if each else "" for each in parties]


def test_the_doer_and_the_other_parties_are_found():
    assert [(case[0], roles(*case[:2])) for case in CASES] == [(case[0], case[2:5]) for case in CASES]


def test_a_swap_is_mended_and_the_writers_own_sentence_is_left_alone():
    for text, _, _, _, _, swapped, *mended in CASES:
        plan = labeller.read(text)
        assert swaps.corrected(plan, text) == text
        assert not swapped or swaps.corrected(plan, swapped) == [*mended, text][0]


def test_a_name_of_the_cast_is_never_taken_for_a_verb():
    assert roles("미루는 두리를 깨물었다.", "깨물었다", ["미루"]) == ["미루", "두리", ""]


@pytest.mark.parametrize(
    ("draft", "mended"),
    [
        ("민수는 지영에게 붙잡히고 말았다.", "지영은 민수에게 붙잡히고 말았다."),
        ("지영은 민수에게 붙잡히고 말았다.", None),
        ("그녀가 민수를 꽉 붙들었다.", "민수가 그녀를 꽉 붙들었다."),
        ("지영이 숨을 고르며 민수의 팔을 잡았다.", "민수가 숨을 고르며 지영의 팔을 잡았다."),
        ('"지영이 민수를 잡았어!"', None),
        ("지영은 난간을 잡았다.", None),
        ('"지영이 민수를 잡았어!" 누군가 외쳤다.', None),
    ],
)
def test_a_draft_in_other_words_is_held_to_the_plan(draft, mended):
    assert swaps.corrected(labeller.read("민수가 지영을 잡았다."), draft) == (mended or draft)


def test_to_receive_is_to_be_given():
    plan = labeller.read("민수가 지영에게 반지를 주었다.")
    assert swaps.corrected(plan, "민수는 지영에게서 반지를 받았다.") == "지영은 민수에게서 반지를 받았다."


@pytest.mark.parametrize(
    ("wish", "events", "words"),
    [
        ("민수가 열쇠를 훔친다", ["민수가 열쇠를 훔쳤다."], None),
        ("그리고 서연이가 준호한테 반지를 돌려줬어", ["서연이가 준호한테 반지를 돌려줬다."], None),
        ("도둑이 경찰한테 잡힘", ["도둑이 경찰한테 잡혔다."], None),
        ("왕비가 배신자를 알아채는 장면을 400자 정도로 써 줘", ["왕비가 배신자를 알아챘다."], 100),
        ("지호가 동굴에서 길을 잃게 해주세요", ["지호가 동굴에서 길을 잃었다."], None),
        ("하녀가 범인이면 어떨까?", ["하녀가 범인이었다."], None),
        ("이번엔 수진이 고백하는 걸로 가자", ["수진이 고백했다."], None),
        ("긴장감 있는 장면 하나 200단어로 써줘", [], 200),
        ("비 오는 거리를 묘사해 주세요", [], None),
        ("용을 등장시켜 줘", [], None),
        ("더 어둡게", [], None),
    ],
)
def test_an_instruction_gives_its_events_and_none_of_its_request(wish, events, words):
    brief = read_brief(wish, Voice())
    assert ([each.text.replace("주었", "줬") for each in brief.beats], brief.words) == (events, words)


def test_events_take_the_storys_tense():
    assert read_brief("민수가 문을 열었어", Voice(tense="present")).beats[0].text == "민수가 문을 연다."


def test_a_new_name_gets_its_own_particles():
    text = "지영이는 지영과 지영으로, 지영이었다. 지영에게 지영이 왔다. 김지영은 지영산에 갔다."
    assert renamed(text, "지영", "수아") == (
        "수아는 수아와 수아로, 수아였다. 수아에게 수아가 왔다. 김지영은 지영산에 갔다.",
        6,
    )


def test_no_jumble_of_words_breaks_the_reader():
    dice = random.Random(0)
    words = [
        *{word for case in CASES for word in case[0].split()} | {'"', "‘왕’을", "⟨", "ㅋㅋ", "😀", "_", "3"}
    ]
    words.sort()
    for _ in range(150):
        text, other = (
            dice.choice(["", " ", " ", " "]).join(dice.sample(words, dice.randint(1, 9))) for _ in "ab"
        )
        plan = labeller.read(text)
        assert all(0 <= w.start <= w.end <= len(each.text) for each in plan for w in each.words)
        assert swaps.corrected(plan, other)
        assert len(telling.own_prose(text)) <= len(text)
        assert read_brief(text, Voice()).words is None
