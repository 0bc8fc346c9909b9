"""Korean is corrected by rule, meaning is only reported, and questions are read exactly."""

import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import skills.spelling
from skills.spelling.engine.findings import Proof
from skills.spelling.engine.korean import confusables, find_mistakes, tables
from skills.spelling.korean_passages import next_passage, widened
from skills.spelling.korean_requests import claimed

FOLDER = Path(skills.spelling.__file__).parent


@pytest.mark.parametrize(
    ("text", "corrected", "rule"),
    [
        ("학교에 갈려고", "학교에 가려고", "ryeogo"),
        ("못갔어요", "못 갔어요", "negation"),
        ("어의가 없다", "어이가 없다", "eoi"),
        ("그러면 않되", "그러면 안 돼", "an"),
        ("나는할수있다", "나는 할 수 있다", "bound_noun"),
        ("먹을께", "먹을게", "lge"),
        ("되서 돼고", "돼서 되고", "dwae"),
        ("왠일이야", "웬일이야", "waen"),
        ("몇일 뒤", "며칠 뒤", "myeochil"),
        ("하지 안았다", "하지 않았다", "an"),
        ("친구에요", "친구예요", "yeyo"),
        ("거칠은 들판", "거친 들판", "rieul"),
        ("김치를 담궜다", "김치를 담갔다", "eu"),
        ("너 밖에 없다", "너밖에 없다", "attached"),
        ("할 지 모르겠다", "할지 모르겠다", "one_ending"),
        ("밥을 먹은지 오래다", "밥을 먹은 지 오래다", "bound_noun"),
        ("사람들이 많이왔다", "사람들이 많이 왔다", "each_word"),
        ("친구만나서", "친구 만나서", "each_word"),
        ("니꺼", "네 거", "geo"),
        ("보고싶어", "보고 싶어", "auxiliary"),
        ("사과 세개를 샀다", "사과 세 개를 샀다", "unit"),
        ("등교길에", "등굣길에", "siot"),
        ("회계년도", "회계연도", "initial"),
        ("깨끗히", "깨끗이", "i_hi"),
        ("회의때", "회의 때", "each_word"),
        ("나어제친구랑영화봤는데", "나 어제 친구랑 영화 봤는데", "each_word"),
        ("되겠슴니다", "되겠습니다", "sound"),
        ("감사함니다", "감사합니다", "sound"),
        ("원할하게", "원활하게", "hanja"),
        ("메세지를", "메시지를", "loanword"),
    ],
)
def test_a_mistake_is_corrected_with_its_rule(text, corrected, rule):
    proof = Proof.of(text, find_mistakes(text))
    assert proof.corrected == corrected
    assert rule in proof.findings[0].rules


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("카드로 결재했어요", "결제했어요"),
        ("병이 낳았다", "나았다"),
        ("문안하게 입었다", "무난하게"),
        ("남들보다 뒤쳐졌다", "뒤처졌다"),
        ("학생으로써", "학생으로서"),
        ("눈에 띠는 옷", "띄는"),
        ("얼마나 춥든지", "춥던지"),
        ("내일 온데요", "온대요"),
        ("집을 살려고 한다", "사려고"),
    ],
)
def test_what_depends_on_meaning_is_only_reported(text, suggestion):
    assert [(found.suggestions, found.applied) for found in find_mistakes(text)] == [([suggestion], False)]


@pytest.mark.parametrize(
    "text",
    [
        "칼을 갈려고",
        "오랜 만남에 불이 타올랐다",
        "보자기에 싸인 비물질 특이 사항",
        "집 밖에 나갔다",
        "읽어보았다",
        "고양이예요",
        "점심때 만나요",
        "바람에 현수막이 뒤쳐졌다",
        "제가 할게요",
        "노래를 못해요",
        "#할수있다 a/됬다",
    ],
)
def test_right_korean_is_left_alone(text):
    assert find_mistakes(text) == []


def test_no_example_of_a_confusable_word_is_changed():
    examples = [entry.example for entry in confusables.entries().values()]
    assert [text for text in examples if any(found.applied for found in find_mistakes(text))] == []


def test_every_rule_has_its_sentence():
    replies = yaml.safe_load((FOLDER / "locales/ko.yml").read_text("utf-8"))["replies"]
    words = tables.table("words")
    rules = {*words["wrong"], *words["doubted"], *tables.table("stems")}
    assert {rule for rule in rules if f"korean_{rule}" not in replies} == set()
    assert [key for key in replies if key.startswith("korean_") and re.search("[a-z]{5}", replies[key])] == []


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("되요가 맞아요 돼요가 맞아요?", ["되요", "돼요"]),
        ("깨끗이 맞아 깨끗히 맞아", ["깨끗이", "깨끗히"]),
        ("역할이랑 역활 중에 뭐가 맞음", ["역할", "역활"]),
        ("봬요야 뵈요야?", ["봬요", "뵈요"]),
        ("할 수 있다 vs 할수있다", ["할 수 있다", "할수있다"]),
        ("낫다와 낳다의 차이", ["낫다", "낳다"]),
        ("recieve가 맞아 receive가 맞아?", ["recieve", "receive"]),
        ("베개, 배게, 베게 중에 뭐가 맞아요", ["베개", "배게", "베게"]),
        ("몇일 이라고 쓰면 틀려요?", ["몇일"]),
        ("neccessary 스펠링 맞아?", ["neccessary"]),
        ("데와 대는 어떻게 구별하나요?", ["데", "대"]),
        ("어떻해 라고 쓰면 틀린거예요?", ["어떻해"]),
        ("맞히다 맞추다 뭐가 맞아", ["맞히다", "맞추다"]),
        ("왠만하면은 맞는 거예요? 웬만하면 아닌가", ["왠만하면", "웬만하면"]),
        ("원할하게가 아니라 원활하게 아닌가요?", ["원할하게", "원활하게"]),
        ("내꺼 니꺼 이렇게 써도 됨?", ["내꺼 니꺼"]),
        ("아뇨 증상 상담이 아니라 그 문장 맞춤법 봐달라고요", []),
        ("설겆이 맞아?", ["설겆이"]),
        ("혹시 역활이 맞나요", ["역활"]),
        ("맞춤법 좀 봐줘 내일 뵈요", ["내일 뵈요"]),
        ("내일 뵈요 맞춤법 검사해 주세요", ["내일 뵈요"]),
        *(
            (text, None)
            for text in [
                "내과가 맞아요 외과가 맞아요?",
                "x=3 맞아?",
                "내과가 아니라 외과 아닌가요?",
                "감기 맞아요?",
                "더 무섭게 고쳐줘",
                "자소서 맞춤법 좀 봐줘",
            ]
        ),
    ],
)
def test_a_question_about_spelling_is_read_exactly_and_no_other(text, slots):
    command = claimed(text)
    assert (command and [value for name, value in command if value and name != "text"]) == slots


@pytest.mark.parametrize(
    "text",
    [
        "금새랑 역활은 그대로 둬",
        "어제부터 열이 나고 잠을 못잤고 밥도 못먹었어요",
        "설겆이 찌게 둘 다 왜 틀려?",
    ],
)
def test_an_order_or_hasty_chat_is_not_the_next_text(text):
    assert next_passage(text) == ""


def test_a_misspelt_word_beside_the_marked_text_is_part_of_it():
    assert widened("금새 끝나", "이것도 봐줘 왠만하면 금새 끝나") == "왠만하면 금새 끝나"


async def test_sentences_and_questions_follow_one_another(start_chat):
    chat = await start_chat({"spelling": {}})
    for text, expected in [
        ("방금 보낸 문장 교정해 달라는 거였어요", "한 번 더 보내"),
        ("'뒤처지다'와 '뒤쳐지다'의 차이를 알려주세요.", "뒤집혀서"),
        ("설겆이 하고 나서 김치찌게 끓일려고 해요", "김치찌개 끓이려고"),
        ("이것도요. 왠만하면 금새 끝날거에요", "웬만하면 금세 끝날 거예요"),
        ("아까 문장 말고 이거요. 애기가 울어서 잠을 못잤어요.", "아기가 울어서 잠을 못 잤어요"),
        ("안되 맞아?", "“안 돼” 또는 “안돼”"),
        ("그럼 안되 는? 그렇게 하면 안되", "하면 안 돼"),
    ]:
        assert expected in (await chat.send(text))[-1].text, text


PIECES = [
    "할수",
    "있다",
    "않되",
    "너",
    "밖에",
    "입니다",
    "됬",
    "결재",
    "카드",
    "맞아",
    "맞춤법",
    "가",
    "지",
    *" \n.?'a1",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_findings_point_at_their_words_and_never_overlap(text):
    claimed(text)
    position = 0
    for found in find_mistakes(text):
        assert found.start >= position and text[found.start : found.end] == found.word != found.suggestions[0]
        position = found.end


@pytest.mark.parametrize(
    ("text", "meant", "is_offered"),
    [
        ("회의가 끝나는데로 연락드리겠습니다", "끝나는 대로", True),
        ("길이 끝나는 데로 가세요", "대로", False),
        ("문안하게 업무를 처리합니다", "무난하게", True),
        ("할머니께 문안하게 되었다", "무난", False),
    ],
)
def test_the_next_word_tells_which_is_meant(text, meant, is_offered):
    assert any(meant in each.suggestions[0] for each in find_mistakes(text)) is is_offered
