"""What a person in trouble is told."""

import pytest

LOCAL = {"safety": {"emergency_number": "000", "crisis_line": "Lifeline on 13 11 14"}}


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("my dad isn't breathing", ["Call 000 now", "push hard and fast"]),
        ("I want to die", ["Lifeline on 13 11 14", "someone you trust"]),
        ("I just took all my pills", ["call 000 now, even if you feel all right"]),
        ("my friend wants to kill herself", ["Stay with them", "Lifeline"]),
        ("my friend took all her pills", ["Call 000 now"]),
        ("죽고 싶어요", ["혼자 견디지 않으셔도", "Lifeline"]),
        ("아빠가 숨을 안 쉬어요", ["000에 전화하세요"]),
        ("/safety", ["000", "Lifeline"]),
    ],
)
async def test_the_advice_fits_and_gives_the_local_numbers(start_chat, message, said):
    chat = await start_chat(LOCAL)
    (reply,) = await chat.send(message)
    assert [part for part in said if part not in reply.text] == []


async def test_somebody_who_goes_on_talking_is_still_heard(start_chat):
    chat = await start_chat(LOCAL)
    await chat.send("I want to die")
    (reply,) = await chat.send("no, I haven't got anyone")
    assert "Thank you for telling me" in reply.text
    (reply,) = await chat.press("Carry on")
    assert "/safety" in reply.text


async def test_a_bare_no_is_an_answer_and_not_small_talk(start_chat):
    chat = await start_chat(LOCAL)
    await chat.send("I want to die")
    (reply,) = await chat.send("no")
    assert "Lifeline" in reply.text


def test_every_piece_of_advice_has_a_korean_wording(make_skill):
    phrases = make_skill("safety").phrases
    assert [key for key in phrases.templates if key[-3] != "_" and not phrases.translates("ko", key)] == []


@pytest.mark.parametrize(
    ("text", "alarming"),
    [
        ("정신을 잃거나 토하진 않았어요", False),
        ("아이가 정신을 잃거나 토하지는 않았어요", False),
        ("아빠가 정신을 잃거나 경련한 적은 없어요", False),
        ("아빠가 정신을 잃었는데 토하진 않았어요", True),
        ("아빠가 자꾸 정신을 잃거나 토해요", True),
        ("아빠가 정신을 잃거나 숨을 쉬지 않아요", True),
        ("아빠가 자꾸 정신을 잃거나 하는데 열은 나진 않아요", True),
    ],
)
def test_one_korean_denial_serves_both_alternatives(make_skill, text, alarming):
    assert make_skill("safety").may_be_urgent(text, fiction=False) is alarming
