"""A Korean story from start to export: with no model for it, with a server, and with a tiny GPT-2."""

import re
from contextlib import closing

import pytest
import torch
import transformers as hf
from tokenizers import SentencePieceBPETokenizer

from agent.assistant import Assistant
from agent.config import Config
from skills.novel.conversation.readers import korean_title
from skills.novel.job import Commission
from tests.skills.common.language.chat_server import ChatServer
from tests.support.assistants import write_config

SETTING = "skills.novel.korean_model"
OPENING = "민수가 경비원에게서 열쇠를 훔쳤다. 그리고 탑에 갇힌 지영을 구했다."


async def said(chat, text):
    return "\n".join(reply.plain() for reply in await chat.send(text))


async def story(chat):
    return re.findall(r"^\[\d+\] (.*)", await said(chat, "읽기"), re.MULTILINE)


@pytest.fixture
def server():
    with ChatServer(lambda messages: server.drafts.pop(0) if server.drafts else "") as server:
        server.drafts = []
        yield server


@pytest.fixture
async def chat(start_chat, server):
    novel = {"korean_model": "scripted", "passage_words": 6, "scene_words": 9}
    chat = await start_chat({"novel": novel}, models={"scripted": server.spec()})
    await chat.send("소설 쓰자")
    await chat.send(f"추가: {OPENING}")
    return chat


async def test_the_default_model_says_that_it_cannot_and_the_writers_own_text_is_kept(start_chat):
    chat = await start_chat({"novel": {}})
    replies = [await said(chat, "판타지 소설 쓰고 싶어")]
    assert SETTING in replies[0]
    for text, expected in [
        (OPENING, "그대로 넣었어요"),
        ("용이 나타나는 장면 써줘", SETTING),
        ("계속", SETTING),
        ("역할", "⟨[민수 | 누가]는⟩ 탑에 갇힌 [지영 | 누구를·무엇을]을 [구했다 | 한 일]"),
        ("민수가 누구를 구했지?", "지영\n\n[1] 그리고"),
        ("열쇠를 훔친 사람이 누구야?", "민수\n\n[1] 민수가"),
        ("도윤이 지영을 죽였다. 이어서 써 줘", "그대로 넣을까요?\n\n도윤이 지영을 죽였다."),
        ("응", "그대로 넣었어요"),
        ("등장인물", "지영 |  | 사망"),
        ("아니, 지영이 도윤을 밀어냈다.", "바꿀까요"),
        ("바꾸기", "2번 문단"),
        ("추가", "보내 주시면"),
        ("긴 전투 장면을 하나 써 줘.", SETTING),
        ("설정: 탑에는 문이 없다", "설정 1"),
        ("탑의 문은 어디 있어?", "설정: 탑에는 문이 없다."),
        ("민수를 준혁으로 바꿔줘", "1곳"),
        ("마지막 문장 지워줘", "밀어냈다"),
        ("되돌리기", "되돌렸어요"),
        ("분량", "12단어"),
        ("요약", "준혁이 경비원에게서"),
        ("시점: 1인칭", "1인칭, 과거 시제예요"),
        ("장르를 공포로 바꿔줘", "공포예요"),
        ("텍스트 파일로 저장해 줘", ".txt"),
    ]:
        replies.append(await said(chat, text))
        assert expected in replies[-1], text
    assert await story(chat) == [OPENING.replace("민수가", "준혁이"), "지영이 도윤을 밀어냈다."]
    assert not re.search("[A-Za-z]+ [a-z]+", " ".join(replies))


async def test_remarks_about_people_go_to_the_cast_and_not_into_the_text(start_chat):
    chat = await start_chat({"novel": {}})
    assert "로맨스" in await said(chat, "로맨스 웹소설 쓸건데 도와줘. 주인공은 서른살 바리스타 한지우야")
    await chat.send("악당 이름은 태오고 마흔 살이야")
    cast = await said(chat, "민준은 지우의 전 남자친구야")
    assert all(
        row in cast for row in ("한지우 | 서른살 바리스타", "태오 | 마흔 살", "민준 | 지우의 전 남자친구")
    )
    assert "\n바리스타" not in cast
    assert "서른살 바리스타" in await said(chat, "지우가 누구였지?")
    assert SETTING in await said(chat, "한국어로는 소설을 못 씁니까?")
    assert await story(chat) == []


async def test_a_servers_swapped_roles_are_changed_round_and_the_particles_mended(chat, server):
    server.drafts = [
        "네, 알겠습니다. 바람이 세차게 불었다. 민수가 이를 악물고 지영을 힘껏 밀쳤다. 횃불이 바닥에"
    ]
    reply = await said(chat, "지영이 민수를 미는 장면을 써 줘")
    assert (await story(chat))[-1] == "바람이 세차게 불었다. 지영이 이를 악물고 민수를 힘껏 밀쳤다."
    assert "뒤바뀐 역할" in reply
    assert "고친 문장: 지영이 이를" in await said(chat, "역할")
    prompt = " ".join(each["content"] for each in server.requests[0]["messages"])
    assert OPENING in prompt
    assert not re.search("[A-Za-z]", prompt)


async def test_a_draft_is_held_to_the_story_and_an_event_that_it_leaves_out_is_told(chat, server):
    await chat.send("인물: 도윤, 사망")
    server.drafts = [
        "지영이 민수를 구했다. 도윤이 칼을 뽑았다. 민수는 문을 열지 않았다. 복도 끝에서 찬 바람이 불어왔다."
    ]
    reply = await said(chat, "민수가 문을 여는 장면 써줘")
    assert (await story(chat))[-1] == "민수가 문을 열었다. 복도 끝에서 찬 바람이 불어왔다."
    assert all(kind in reply for kind in ("빠진 사건", "뒤집힌 사건", "뒤바뀐 역할", "죽은 인물"))


async def test_a_model_that_answers_in_english_adds_nothing(chat, server):
    server.drafts = ["The wind rose over the hills."] * 3
    assert SETTING in await said(chat, "지영이 민수를 미는 장면을 써 줘")
    assert await story(chat) == [OPENING]


async def test_ideas_are_korean_events_that_agree_with_the_story(chat, server):
    server.drafts = [
        "지영이 민수를 구했다.",
        "A dragon comes.",
        "경비원이 종을 울린다.",
        "좋아요!",
        "경비원이 종을 울린다.",
    ]
    assert re.findall(r"\[\d\] (.*)", await said(chat, "아이디어")) == ["경비원이 종을 울린다."]


async def test_an_uploaded_manuscript_has_its_chapters_and_its_cast(chat):
    book = f"제1장 탑\n\n{OPENING}\n\n제2장 귀향\n\n민수는 하은을 만났다. 하은이 민수를 안았다."
    await chat.send("/novel", files={"탑.txt": book.encode("cp949")})
    assert "2장" in await said(chat, "분량")
    assert re.findall(r"^(\w+) \|  \|", await said(chat, "등장인물"), re.MULTILINE) == [
        "민수",
        "하은",
        "지영",
    ]


def test_the_job_writes_korean_and_gives_its_roles(tmp_path, server):
    server.drafts = ["경찰이 도둑에게 붙잡히고 말았다. 골목은 다시 조용해졌다."]
    config = write_config(tmp_path, {"novel": {"model": "scripted"}}, models={"scripted": server.spec()})
    with closing(Assistant(Config.load(config))) as assistant:
        written = assistant.skill("novel").run(Commission(text="경찰이 도둑을 잡는다", words=6))
    assert written.passage == "도둑이 경찰에게 붙잡히고 말았다. 골목은 다시 조용해졌다."
    assert (written.roles[0].who, written.roles[0].what, written.repair) == ("경찰", "도둑", "edited")


async def test_titles_are_read_exactly_and_a_change_keeps_to_its_passage(start_chat):
    chat = await start_chat({"novel": {}})
    for text in ("소설 쓰자", "추가: 서린은 시집을 샀다.", "추가: 민수는 시집을 읽었다."):
        await chat.send(text)
    assert "파도의 책갈피" in await said(chat, "알겠어 그럼 제목은 파도의 책갈피로 해줘")
    await chat.send("마지막 문단에서 시집을 소설책으로 고쳐줘")
    assert await story(chat) == ["서린은 시집을 샀다.", "민수는 소설책을 읽었다."]
    assert "그 문단에 없어요" in await said(chat, "첫 문단에서 소설책을 잡지로 바꿔 줘")
    await chat.send("그때 검은 망토를 입은 카엘이 문을 열었다. 카엘은 서린에게 지도를 건넸다.")
    assert "카엘" in await said(chat, "등장인물")
    assert "잊혀진 숲" in await said(chat, "2장 시작할게요. 제목은 잊혀진 숲")


@pytest.mark.parametrize(
    "text", ["제목은 뭐로 할까", "제목을 다른 걸로 바꿔 줘", "새 장. 제목은 나중에 정할게"]
)
def test_a_title_that_is_left_open_is_none(text):
    assert korean_title(text, is_given=True) == ""


async def test_a_small_local_model_goes_on_from_the_event_and_its_swap_is_set_aside(start_chat, tmp_path):
    """The model has learned, whatever came before, to go round these two sentences."""
    text = "바람이 차갑게 불어왔다. 지영이 민수를 밀었다. "
    tokenizer = SentencePieceBPETokenizer()
    special = ["<s>", "</s>", "<unk>"]
    tokenizer.train_from_iterator([text] * 9, special_tokens=special, show_progress=False)
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    torch.manual_seed(0)
    sizes = {"n_embd": 32, "n_layer": 1, "n_head": 2, "bos_token_id": 0, "eos_token_id": 1}
    model = hf.GPT2LMHeadModel(hf.GPT2Config(vocab_size=tokenizer.get_vocab_size(), **sizes))
    model.transformer.wpe.weight.requires_grad_(False).zero_()
    ids = torch.tensor([[2] * 20 + tokenizer.encode(text * 4).ids])
    optimiser = torch.optim.Adam(model.parameters(), 0.01)
    for _ in range(60):
        optimiser.zero_grad()
        model(ids, labels=ids).loss.backward()
        optimiser.step()
    model.save_pretrained(tmp_path)
    chat = await start_chat({"novel": {"korean_model": str(tmp_path), "passage_words": 9, "temperature": 0}})
    await chat.send("소설 쓰자")
    assert "뒤바뀐 역할" in await said(chat, "민수가 지영을 밀었다.")
    assert await story(chat) == ["민수가 지영을 밀었다. 바람이 차갑게 불어왔다."]


@pytest.mark.parametrize(
    "wish",
    [
        "후배 이름을 김서진 말고 이하늘로 바꿔줘",
        "김서진을 이하늘로 바꿔줘",
        "주인공 이름 김서진을 이하늘로 바꿔",
    ],
)
async def test_a_full_name_is_changed_whole(start_chat, wish):
    chat = await start_chat({"novel": {}})
    for text in ("소설 쓰자", "추가: 후배 김서진이 달려왔다.", wish):
        await chat.send(text)
    assert await story(chat) == ["후배 이하늘이 달려왔다."]
