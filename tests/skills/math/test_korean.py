"""Math in Korean: what is read, what is said, and class sheets."""

import io
import random
import re
import unicodedata
from contextlib import suppress

import pytest
from python_calamine import CalamineWorkbook

from dialogue.languages import speaking
from dialogue.skill import FileRequest, Source
from skills.math.engine.bank import SHIPPED_BANK, Bank
from skills.math.engine.marking import Marker
from skills.math.engine.questions.claims import Answered, Compared, Unclear, read_claim
from skills.math.engine.questions.problems import Problem, Wanted, read_problem
from skills.math.engine.questions.replies import answer_given
from skills.math.engine.reading.restating import restated
from skills.math.engine.rules import Rules
from skills.math.engine.sheets.headings import Heading, read_heading
from skills.math.engine.sheets.keys import typed_key
from skills.math.engine.solving.solver import solve
from skills.math.engine.solving.steps import written
from skills.math.engine.solving.variants import as_question
from skills.math.engine.translation import question_in_language, topic_names
from skills.math.engine.verdict import UndecidableError

ENGLISH_WORD = re.compile(r"(?!sin|cos|log|xlsx|math)(?<![A-Za-z])(?:[A-Za-z]{3,}|(?:or|of|in|to|as)\b)")
GOOGLE_FORM = """\
타임스탬프,총점,학년,반,번호,이름을 입력하세요.,1. 2x+1=7을 푸시오.,1. 2x+1=7을 푸시오. [점수],\
2. 1/2+1/3을 계산하시오.,3. 사과 3개와 배 4개는 모두 몇 개인가요?,오늘 수업 어땠나요?
2027. 1. 2 오후 3:04:05,0 / 4,2학년,3반,1,김민수,x=3이요,-- / 2,6분의 5,7개,재밌었어요
2027. 1. 2 오후 3:05:05,0 / 4,2학년,3반,2,이서연,4,-- / 2,5분의 2,일곱 개,어려웠어요
2027. 1. 2 오후 3:06:05,0 / 4,2학년,3반,3,박도윤,x는 3입니다,-- / 2,모르겠어요,7개보다 많아요,그냥요
"""
SHEETS = {
    "naver": "응답일시,참여자,학번과 이름(*),1번(*),문항2 [3점](*)\n,,정답,12,5cm\n"
    "2027.01.02. 15:04,익명,10301 김민수,12,50밀리미터\n2027.01.02. 15:05,익명,10302 최지우,십이,4cm\n",
    "register": "쪽지시험,,,\n번호,성명,1번,2번\n,정답,12,x=2 또는 x=3\n,배점,1점,3점\n"
    "1,김민수,12,2랑 3\n2,김민수,12,5\n,평균,,\n",
    "long": "반,번호,이름,문항,학생 답,정답,배점\n1,1,김민수,1,5,5,1\n1,1,김민수,2,4,4,3\n"
    "2,1,최지우,1,5,5,1\n2,1,최지우,2,3,4,3\n",
}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("2x+1=7풀어줘", "x = 3"),
        ("2x 더하기 1은 7일 때 x는?", "x = 3"),
        ("이차방정식 x^2-5x+6=0의 해를 구하시오", "x = 2 or x = 3"),
        ("연립방정식 x+y=10 x-y=4 풀어봐", "x = 7 and y = 3"),
        ("y=3x+2를 x에 대해 풀어줘", "x = (y - 2)/3"),
        ("12 곱하기 13은?", "156"),
        ("칠 곱하기 팔은", "56"),
        ("4분의 3 나누기 2분의 1", "3/2"),
        ("-5에서 -3을 빼면?", "-2"),
        ("-3의 제곱은?", "9"),
        ("2의 10제곱", "1024"),
        ("루트 144는 뭐야", "12"),
        ("9의 제곱근은?", "x = 3 or x = -3"),
        ("80의 15%는?", "12"),
        ("3만 5천원의 10%", "3500"),
        ("30000원에서 20% 할인하면", "24000"),
        ("20은 80의 몇 퍼센트야?", "25%"),
        ("91은 소수야?", "no"),
        ("3/8을 소수로 바꾸면?", "0.375"),
        ("3.456을 소수 둘째 자리까지 반올림", "3.46"),
        ("3.456을 소수 둘째 자리에서 반올림", "3.5"),
        ("60 소인수분해", "2^2 × 3 × 5"),
        ("엑스제곱 마이너스 9 인수분해", "(x + 3)(x - 3)"),
        ("x^3+2x를 미분하세요", "3x^2 + 2"),
        ("12와 18의 최대공약수", "6"),
        ("3kg은 몇 그램?", "3000 g"),
        ("삼각형 밑변 6 높이 4 넓이", "12"),
        ("3번 문제 x=2일 때 3x+1의 값은?", "7"),
    ],
)
def test_a_question_is_read_and_solved(checker, question, answer):
    solution = solve(read_problem(question), checker)
    assert checker.check(answer, written(solution.answer), Rules(form="any")).correct


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("3x-4=11 풀었는데 5 나왔어 맞아?", Answered(Problem("solve", "3x-4=11"), "5")),
        ("x^2 미분하면 2x 맞지", Answered(Problem("differentiate", "x^2"), "2x")),
        ("(x+1)(x-1)이 x^2-1 인수분해한 거 맞아?", Answered(Problem("factorise", "x^2-1"), "(x+1)(x-1)")),
        ("아들이 1/2+1/3을 2/5라고 했어요", Compared("1/2+1/3", "2/5")),
        ("6/8이랑 3/4 같은 거 아니에요?", Compared("6/8", "3/4")),
        ("2^0은 왜 1이에요?", Compared("2^0", "1")),
        ("12×13=156 맞아? 그리고 14×15는?", Compared("12*13", "156")),
        ("답지에는 x=-5인데 저는 5가 나왔어요", Compared("x=-5", "5")),
    ],
)
def test_it_is_told_whose_answer_is_which(text, claim):
    assert read_claim(text, checking=False) == claim


@pytest.mark.parametrize(
    "text",
    ["x^2-4의 꼭짓점 구해줘", "12의 약수의 개수는?", "2분의 x+1", "x+1의 제곱", "3+4 행렬식", "3.7 올림"],
)
def test_a_word_that_may_change_the_meaning_is_not_passed_over(text):
    claim = read_claim(text, checking=False)
    assert isinstance(claim, Unclear)
    assert claim.word in text


@pytest.mark.parametrize(
    ("reply", "reference"),
    [
        ("답은 3이요", "3"),
        ("x는 2 또는 3", "x = 2 or x = 3"),
        ("음 12개인 것 같아요ㅋㅋ", "12"),
        ("백이십삼입니다", "123"),
        ("엑스는 삼", "x = 3"),
        ("오백 원", "500원"),
        ("3번이요", "3"),
        ("2와 4분의 3", "11/4"),
        ("루트2분의 1", "sqrt(2)/2"),
        ("2분의 루트3", "sqrt(3)/2"),
        ("3분의 x세제곱", "x^3/3"),
        ("플러스 마이너스 7", "x = ±7"),
        ("시속 60킬로미터요", "60 km/h"),
        ("1시간 30분", "90 min"),
        ("3대 4", "3:4"),
        ("x는 4보다 작다", "x < 4"),
    ],
)
def test_an_answer_is_read_alike_in_chat_and_in_a_cell(checker, reply, reference):
    assert checker.check(reference, answer_given(reply)).correct
    assert checker.check(reference, reply).correct


@pytest.mark.parametrize(
    "reply", ["3은 아닌 것 같아요", "5가 아니라 6이요", "십이요", "3의 배수", "6 나누면 3"]
)
def test_a_doubtful_reply_is_no_answer(reply):
    assert answer_given(reply) is None


def test_any_mixture_is_read_or_refused():
    pieces = "3 12 x -2 1/2 ( ) = + . , % ‹ › ? "
    pieces += "만 천 십 이 분의 의 제곱 루트 은 을 로 원 번 점 몇 맞아 나왔어 미분 평균"
    generator = random.Random(1)
    for _ in range(600):
        text = generator.choice(["", " "]).join(generator.choices(pieces.split(), k=generator.randint(1, 9)))
        assert "{" not in restated(text)
        with suppress(UndecidableError):
            assert read_claim(text, checking=False) is not None


def test_every_question_of_the_bank_is_korean_and_asks_the_same(checker):
    bank = Bank(SHIPPED_BANK, Marker(checker))
    for source in bank.questions.values():
        asked = bank.asked(bank.instance(source.model_copy(update={"vary": False}), random.Random(0)))
        problem = None if source.parameters else read_problem(source.question)
        with speaking("ko"):
            texts = [asked.question, *asked.hints, *([as_question(problem)] if problem else [])]
            korean = list(map(question_in_language, texts))
            assert not ENGLISH_WORD.search(" ".join(korean)), korean
        if problem and problem.wanted.form != "scientific":
            assert checker.check(asked.reference, bank.marker.reference_for(korean[0])).correct, korean[0]
    with speaking("ko"):
        assert all(bank.topics_in(f"{topic_names(topic)[0]}으로 내 줘") == [topic] for topic in bank.topics)


def test_a_question_that_no_template_fits_stays_whole():
    with speaking("ko"):
        assert question_in_language("Solve the riddle of 3 apples.") == "Solve the riddle of 3 apples."
        rounded = as_question(Problem("evaluate", "2/7", Wanted(places=2)))
        assert question_in_language(rounded).endswith("소수점 아래 2자리까지 나타내세요.")


@pytest.mark.parametrize(
    ("cell", "heading"),
    [
        ("학생 이름(필수)", Heading("name")),
        ("학년/반/번호/이름을 적어 주세요", Heading("name")),
        ("학년 반 번호", Heading("id")),
        ("3번 정답", Heading("reference", "3")),
        ("문항 2 (3점)", Heading("", "2", "", "3")),
        ("1번 2x=6을 푸시오", Heading("", "1", "2x=6을 푸시오")),
        ("허용 오차", Heading("tolerance")),
    ],
)
def test_a_heading_is_read(cell, heading):
    assert read_heading(cell) == heading


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1번은 24고 2번은 4분의 3이야", [{"reference": "24"}, {"reference": "3/4"}]),
        ("5번은 3점짜리예요", [{"marks": "3"}]),
        ("2번 참", [{"reference": "참"}]),
        ("2번은 왜 틀렸어", [{}]),
        ("2번 분석", [{}]),
        ("3번 2명 틀렸네", [{}]),
        ("2번에 5라고 쓴 애 누구야", [{}]),
    ],
)
def test_a_question_about_the_class_is_no_key(text, values):
    assert [entry.values for entry in typed_key(text)] == values


@pytest.mark.parametrize(("layout", "form"), [*((each, "NFC") for each in SHEETS), ("register", "NFD")])
def test_a_korean_sheet_is_marked_in_korean(make_skill, layout, form):
    content = unicodedata.normalize(form, SHEETS[layout]).encode()
    result = make_skill("math").run_file(FileRequest(Source("반.csv", content)))
    assert [row["percent"] for row in result.summaries["총점"]] == [100, 25]
    assert result.summaries["총점"][1]["feedback"].startswith("4점 만점에 1점이에요. 다시 풀어 볼 문제: 2번.")


async def said(chat, text, **files):
    replies = await chat.send(text, files=files)
    shown = " ".join(f"{reply.plain()} {' '.join(each.title for each in reply.choices)}" for reply in replies)
    assert not ENGLISH_WORD.search(shown), shown
    return shown


async def test_a_pupil_is_tutored_and_quizzed(start_chat):
    chat = await start_chat({"math": {}})
    assert "답이 어떻게 나왔나요?" in await said(chat, "x^2-5x+6=0을 푸시오")
    assert "곱이 6, 합이 -5인" in await said(chat, "힌트 좀")
    assert "다른 해가 더 있어요" in await said(chat, "x는 2요")
    assert "부호 그대로 근으로" in await said(chat, "x=2, x=-3")
    assert "x = 2 또는 3" in await said(chat, "x는 2 또는 3")
    assert "푸세요" in await said(chat, "비슷한 문제")
    assert "양변에서 1을 빼세요" in await said(chat, "2x+1=7 풀어 줘")
    assert "12예요" in await said(chat, "80의 15%는?")
    assert "28이에요" in await said(chat, "그럼 35%는?")
    assert "네, 맞아요" in await said(chat, "다른 학생은 56/2라고 썼는데 맞나요?")
    assert "3이에요" in await said(chat, "log2 8은?")
    assert "1.5시간이에요" in await said(chat, "90분은 몇 시간이야")
    assert "판별식" in await said(chat, "근의 공식이 뭐야")
    assert "문제 1/3" in await said(chat, "분수 문제 3개만 내 줘")
    assert "기회가 2번" in await said(chat, "999분의 1이요")
    assert "0문제 중 0문제" in await said(chat, "이제 그만할래요")


async def test_a_sum_among_remarks_is_marked_and_a_wider_quiz_is_owned_up_to(start_chat):
    chat = await start_chat({"math": {}})
    assert "0.7" in await said(chat, "3.5×0.2를 7이라고 쓴 아이한테는 어떻게 설명하면 좋을까요?")
    assert "56" in await said(chat, "파일은 없고요, 그럼 지아 것만 볼게요. 7×8=54")
    assert "범위가 넓을 수" in await said(chat, "5학년 분수 덧셈 퀴즈 세 문제만 내주세요")


async def test_a_teacher_gets_a_korean_report(start_chat):
    chat = await start_chat({"math": {}})
    await chat.send("학생들 답안 채점해 주세요")
    assert "1번 | 2x+1=7을 푸시오. | x = 3" in await said(chat, "", **{"반.csv": GOOGLE_FORM.encode()})
    assert "3번: 7" in await said(chat, "3번은 7개")
    (marked,) = await chat.press("이대로 채점")
    assert "학생 3명, 답안 9개, 평균 58.3%" in marked.text
    content = await chat.download(marked.blocks[1])
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    assert book.sheet_names == ["채점 결과", "총점", "문항별", "오답 분석", "검토", "참고"]
    cells = [
        str(book.get_sheet_by_name(name, load_merged_cells=False).to_python()) for name in book.sheet_names
    ]
    assert not ENGLISH_WORD.search(" ".join(cells))
    assert "이서연: 25%" in await said(chat, "서연이는 어땠어?")
    assert "분모끼리도 더하거나" in await said(chat, "2번은 왜 틀렸어")
    assert "평균 58.3%" in await said(chat, "", **{"반.xlsx": content})
