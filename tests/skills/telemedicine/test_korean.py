"""The consultation in Korean: what is read, how it is triaged, and that nothing is said in English."""

import random
import re

import pytest

from benchmarks.harness import rows
from benchmarks.telemedicine_korean import BLIND, development_cases, score
from dialogue.blocks import File
from dialogue.errors import ParlourError
from dialogue.languages import speaking
from dialogue.messages import Awaits
from skills.telemedicine.engine.assessor import Assessor
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.korean.reader import KoreanReader
from skills.telemedicine.engine.translation import translate
from skills.telemedicine.job import Complaint, assess

ENGLISH = re.compile(r"[a-z]{3,} [a-z]{2,}", re.IGNORECASE)
LOCAL = """\
findings:
  desert_dust: {name: desert dust, ask: Was there a dust storm?, phrases: haboob, kind: history}
conditions:
  valley_fever: {name: Valley fever, icd10: B38.0, prevalence: common, course: days, always: cough,
    usually: [fever, desert_dust], urgency: this_week, advice: It needs a blood test.}
  influenza: null
"""


@pytest.fixture(scope="module")
def translated(assessor):
    return translate(assessor.knowledge, "ko")


@pytest.fixture(scope="module")
def korean(translated):
    reader = KoreanReader(translated.knowledge, translated.vocabulary)
    return Assessor(translated.knowledge, encoder=None, reader=reader)


def chart_of(korean, *messages):
    chart = Chart()
    for message in messages:
        korean.read(message, chart)
    return chart


def test_everything_in_the_base_has_korean(translated):
    knowledge, vocabulary = translated.knowledge, translated.vocabulary
    assert translated.lacking == []
    assert all(finding.phrases for finding in knowledge.findings.values())
    assert all(condition.clinic for condition in knowledge.conditions.values())
    assert len({c.name for c in knowledge.conditions.values()}) == len(knowledge.conditions)
    senses = [{key, each.other, *each.when, *each.unless} for key, each in vocabulary.second_senses.items()]
    listed = [
        vocabulary.episodes,
        vocabulary.events,
        vocabulary.general,
        vocabulary.recent,
        vocabulary.worries,
    ]
    assert set(vocabulary.labels).union(*listed, *senses) <= knowledge.findings.keys()
    assert vocabulary.people.keys() <= knowledge.language.people.keys()


@pytest.mark.parametrize(
    ("text", "present", "absent", "unsaid"),
    [
        ("체했어요", "indigestion", "", ""),
        ("좀 처져있어요", "drowsy", "", ""),
        ("눈꺼풀이 처져 있어요", "droopy_lid", "", "drowsy"),
        ("기분이 처져 있어요", "low_mood", "", "drowsy"),
        ("외국은 안 갔어요", "", "travel", ""),
        ("해외는 안 갔어요", "", "travel", ""),
        ("아프긴 한데 삼킬 수는 있어요", "", "hard_to_swallow cannot_swallow", ""),
        ("물도 삼킬 수가 없어요", "cannot_swallow", "", ""),
        ("잘 못 삼켜요", "hard_to_swallow", "", ""),
        ("턱 밑이 좀 부었고 누르면 아파요", "swollen_glands", "", ""),
        ("두통이 뭐예요?", "", "", "headache"),
        ("종아리가 땡겨요 숨차진 않아요", "calf_pain", "breathless", ""),
        ("소변을 6시간째 안봤어요", "low_urine", "", "no_urine"),
        ("애가 축 처지고 울어도 눈물이 안나요", "drowsy dehydration", "", "crying"),
        ("언니는 하지정맥류라는데 저는 그런 건 없고요 종아리가 아파요", "calf_pain", "", "varicose"),
        ("기침이 나요. 해열제는 안 먹었어요", "cough", "", "fever"),
        ("몸살 기운에 으슬으슬하고 속이 쓰려요", "body_aches chills heartburn", "", ""),
        ("목아프고콧물나는데열은없어요", "sore_throat runny_nose", "fever", ""),
        ("무릎이 붓고 아파요. 배는 가려워요", "joint_swelling knee_pain itch", "", "abdominal_pain"),
        ("머리가 아프고 힘이 빠져요", "headache", "", "hair_loss"),
        ("소변 볼 때 아프거나 따갑지는 않아요", "", "dysuria", ""),
        ("기침, 가래, 콧물 다 없고 머리만 아파요", "headache", "cough phlegm runny_nose", ""),
        ("열이나 숨찬 건 없어요", "", "fever breathless", ""),
        ("열이나 팔저림은 없음", "", "fever hand_numb", ""),
        ("두통 있고 구역질은 없어요", "headache", "nausea", ""),
        ("두통 있고 열x 구토(-)", "headache", "fever vomiting", ""),
        ("두통 때문에 입맛이 없어요", "headache appetite_loss", "", ""),
        ("변 보고 나면 편해져요. 피는 안 나와요", "", "rectal_bleeding", ""),
        ("우울한데 죽고 싶은 생각은 없어요", "low_mood", "suicidal", ""),
        ("약을 먹어도 열이 안 내려요", "fever", "", ""),
        ("피가 안 멈춰요", "heavy_bleeding", "", ""),
        ("불러도 대답을 안 하세요", "unresponsive", "", ""),
        ("열은 내렸는데 두통은 그대로예요", "headache", "fever", ""),
        ("목이 아팠는데 지금은 다 나았어요", "", "sore_throat", ""),
        ("말이 어눌했다가 지금은 괜찮아요", "speech_trouble", "", ""),
        ("입술에 물집이 잡혔어요", "lip_blisters", "", ""),
        ("토할 것 같아요", "nausea", "", "vomiting"),
        ("망치로 맞은 것처럼 머리가 아파요", "thunderclap", "", "injury"),
        ("코가 막혀서 숨을 못 쉬겠어요", "blocked_nose", "", "breathless"),
        ("열이 날까 봐 걱정돼요. 콧물이 나요", "runny_nose", "", "fever"),
        ("기침이 나요. 항생제 먹어야 하나요? 이게 천식인가요?", "cough", "", "antibiotics asthma_history"),
        ("페니실린 알레르기가 있어요", "drug_allergy", "", "antibiotics"),
        ("기침약 먹고 졸려요", "daytime_sleepy", "", "cough"),
        ("열 살인데 열받아서 머리가 아파요", "headache", "", "fever"),
        ("새우 먹고 10분 만에 두드러기가 났어요", "allergen hives", "", "postpartum"),
        ("세제로 설거지하고 밥 먹었는데 손이 가려워요", "itch", "", "poison"),
        ("벌초 다녀와서 열이 나요", "fever", "", "tick"),
        ("작년에 허리가 아팠었는데 요즘은 무릎이 아파요", "knee_pain", "", "back_pain"),
        ("동생이 설사하는데 저도 배가 아파요", "abdominal_pain", "", "diarrhea"),
        ("할아버지가 뇌졸중으로 쓰러지신 적이 있어요. 뒷머리가 묵직해요", "headache", "", "fainting"),
        ("아기가 열이 나서 제가 잠을 못 잤어요", "fever", "", "insomnia"),
        ("목이 아프고 손가락까지 저려요", "neck_pain", "", "sore_throat"),
        ("닷새째 열이 나요", "long_fever", "", ""),
        ("항암 받은 지 열흘 됐는데 열이 나요", "chemotherapy fever", "", "long_fever"),
        ("평소엔 160/100인데 오늘은 85/60이에요", "low_pressure", "", "hypertension"),
        ("산소포화도가 92퍼센트고 혈당이 480이에요", "very_low_oxygen very_high_sugar", "", ""),
        ("임신 35주차인데 이명이 있어요", "late_pregnancy tinnitus", "", ""),
    ],
)
def test_only_what_was_said_is_noted(korean, text, present, absent, unsaid):
    chart = chart_of(korean, text)
    assert set(present.split()) <= set(chart.present)
    assert set(absent.split()) <= set(chart.absent)
    assert chart.findings.keys().isdisjoint(unsaid.split())


@pytest.mark.parametrize("text", ["열이 있는 것 같기도 해요", "열이 나면 어떡하죠?", "해열제를 먹었어요"])
def test_a_doubtful_symptom_is_asked_about(korean, text):
    chart = chart_of(korean, text)
    assert not chart.findings
    assert korean.next_question(chart, 0, ()).finding == "fever"


@pytest.mark.parametrize(
    ("messages", "facts"),
    [
        (
            ["세 살 딸이 이틀째 열이 38도 5부예요"],
            {"age": 3, "sex": "female", "hours": 48, "temperature": 38.5},
        ),
        (
            ["34세 남, 일주일 전부터 기침"],
            {"age": 34, "sex": "male", "lasted": "일주일 전부터", "person": ""},
        ),
        (["예순여덟이요. 하루 다섯 번 설사해요"], {"age": 68, "hours": None}),
        (["18개월 이틀째 설사해요"], {"age": 1.5, "hours": 48}),
        (["10년째 당뇨가 있고 어제부터 어지러워요"], {"hours": 24, "age": None}),
        (
            ["30대 여자인데 왼쪽 무릎이 아파요"],
            {"age": None, "guessed_age": 35, "sides": {"knee_pain": "왼쪽"}},
        ),
        (["엄마가 유방암이셨는데 가슴에 멍울이 만져져요"], {"person": "", "in_family": ["breast_cancer"]}),
        (["아이가 할머니 혈압약을 주워 먹었어요"], {"person": "child"}),
        (["임신 36주인데 아기가 안 놀아요"], {"person": ""}),
        (["아기가 열이 나요", "38.9예요"], {"temperature": 38.9, "age": None}),
        (["어제부터 기침해요", "아 어제가 아니라 그저께부터였어요"], {"hours": 48}),
        (["디스크는 몇 년 됐고 오늘 다리에 힘이 빠져요"], {"lasted": "오늘"}),
        (["사흘째 기침해요", "3일이 아니라 5일이에요"], {"hours": 120}),
    ],
)
def test_the_patient_and_the_numbers_are_read(korean, messages, facts):
    assert chart_of(korean, *messages).model_dump(include=set(facts)) == facts


def test_complaints_are_ranked_and_triaged(korean):
    keys = {condition.name: key for key, condition in korean.knowledge.conditions.items()}
    cases = [*development_cases(), *(case for path in BLIND for case in rows(path))]
    scores = score(cases, [assess(korean, case["ko"], [], "") for case in cases], keys)
    assert scores["top 3"] >= 0.94 * len(cases)
    assert scores["right"] >= 0.92 * len(cases)
    assert scores["caught"] >= 0.97 * scores["emergencies"]
    assert scores["told so"] >= 0.9 * scores["home cases"]
    assert scores["sent home"] == 0


def test_any_text_leaves_a_chart_that_agrees_with_itself(korean):
    chance = random.Random(1)
    odd = [
        "3",
        "/",
        "10/10",
        "도",
        "살",
        "안",
        "못",
        "(",
        ":",
        "\n",
        "?",
        "😀",
        "\ud800",
        "²",
        "9" * 30,
        "개월",
        "때",
    ]
    words = [*" ".join(case["ko"] for case in development_cases()[:40]).split(), *odd * 20]
    for _ in range(300):
        chart, text = Chart(), chance.choice(["", " "]).join(chance.choices(words, k=chance.randrange(7)))
        korean.read(text, chart, chance.choice([None, "age", "duration", "temperature"]))
        assert all(map(chart.has, (key for each in chart.present for key in korean.knowledge.broader(each))))


@pytest.mark.parametrize(
    ("finding", "text", "answer"),
    [
        ("one_side_head", "한쪽만 아프다니까", True),
        ("one_side_head", "오른쪽만 아프고 밝은데 가면 더 심해짐", True),
        ("one_side_head", "많이 아파요", None),
        ("one_side_head", "오른쪽 무릎이 아파요", None),
        ("tonsil_pus", "거울로 보니까 하얀 게 좀 끼어 있는 것 같아요", True),
        ("ear_pain", "귀는 괜찮아요.", False),
        ("ear_pain", "아프진 않아요", False),
        ("ear_pain", "귀는 안 괜찮아요", None),
        ("ear_pain", "왼쪽 귀는 괜찮아요", None),
        ("ear_pain", "코는 괜찮아요", None),
        ("ear_pain", "삼킬 때 아파요", None),
        ("swollen_glands", "겨드랑이는 괜찮아요", None),
    ],
)
def test_an_answer_is_read_with_its_question(korean, finding, text, answer):
    assert korean.reader.answer(finding, text) is answer


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("병은 없고 타이레놀 어제 두알 먹음", 72),
        ("어제 저녁에 김밥 먹긴 했어요", 72),
        ("어제부터 발진도 있어요", 72),
        ("일주일 넘었어요", 168),
        ("아니 두통은 4일 전부터고 약을 어제 먹었다고", 96),
    ],
)
def test_only_the_illness_changes_how_long_it_has_lasted(korean, text, hours):
    assert chart_of(korean, "며칠째 머리가 아파요", text).hours == hours


def test_a_later_word_for_the_child_gives_the_sex(korean):
    assert chart_of(korean, "아기가 토해요", "남자애예요 물은 조금씩 마셔요").sex == "male"


def test_a_writer_turns_from_a_relative_to_their_own_complaint(korean):
    chart = chart_of(
        korean, "아버지는 구급대가 모시고 갔습니다. 이번엔 제 얘긴데요, 45세 남자고 속이 쓰립니다."
    )
    assert (chart.person, chart.age) == ("", 45)


async def test_an_emergency_is_not_put_off_for_more_questions(start_chat):
    chat = await start_chat({"telemedicine": {}})
    await chat.send("27개월 아들이 새벽부터 세번 토하고 설사도 해요")
    await chat.send("열은 없고 기저귀가 6시간째 안 젖었어요")
    assert (await chat.send("지금 응급실 가야 하나요?"))[0].urgent
    for more in ("좀 처져있어요", "아 그리고 방금 재보니까 열이 38.5도예요"):
        replies = await chat.send(more)
        assert replies[0].urgent
        assert replies[-1].awaits is not Awaits.ANSWER
    first, noted, *_ = await chat.send("외국은 안 갔어요. 지금 응급실 가야 하나요?")
    assert first.urgent
    assert "해외여행 없음" in noted.text


async def test_a_correction_is_not_filed_as_an_allergy(start_chat):
    chat = await start_chat({"telemedicine": {}})
    replies = await chat.send("26살 남자인데 며칠째 머리 한쪽이 지끈거리고 울렁거리고 눈이 부셔요")
    while "알레르기" not in replies[-1].text and replies[-1].awaits is Awaits.ANSWER:
        replies = await chat.send("아니요")
    await chat.send("아니 두통은 4일 전부터고 약을 어제 먹었다고. 알레르기는 없음")
    replies = await chat.send("그만 결과 보여줘")
    summary = (await chat.download(next(b for b in replies[-1].blocks if isinstance(b, File)))).decode()
    assert "기간: 4일 전부터" in summary
    assert "알레르기: 알레르기는 없음" in summary


async def test_a_consultation_names_a_clinic_and_says_nothing_in_english(start_chat):
    chat = await start_chat({"telemedicine": {}})
    replies = await chat.send("28살 여자인데 이틀째 소변 볼 때 따갑고 자주 마렵고 소변이 탁해요")
    assert "배뇨통" in replies[0].text
    replies += await chat.send("왜 물어봐요?")
    while replies[-1].awaits is Awaits.ANSWER:
        replies += await chat.send("아니요")
    file = next(block for block in replies[-1].blocks if isinstance(block, File))
    summary = (await chat.download(file)).decode()
    for part in ("나이: 28세", "성별: 여성", "기간: 이틀째", "방광염 (ICD-10 N30.00)", "24시간 안에", "119"):
        assert part in summary
    for question, answer in {
        "어느 과에 가야 돼요?": "비뇨의학과나 내과가 알맞아요",
        "언제 나을까요": "방광염이라면: 치료하면 보통 2~3일",
        "옮나요?": "옮지 않아요",
        "신우신염이 뭐예요?": "신장의 세균 감염",
        "타이레놀 먹어도 돼요?": "약사",
    }.items():
        replies += (answered := await chat.send(question))
        assert answer in answered[0].text
    shown = [reply.plain() for reply in replies] + [c.title for reply in replies for c in reply.choices]
    assert not ENGLISH.findall("\n".join([summary, *shown]))


async def test_a_corrected_age_makes_a_fever_an_emergency(start_chat):
    chat = await start_chat({"telemedicine": {}})
    await chat.send("8개월 아들이 열이 38.4도예요")
    first, *rest = await chat.send("아 8개월이 아니라 8주예요")
    assert first.urgent
    assert "119" in first.text
    assert "“8개월” → “생후 8주”" in rest[0].text


async def test_a_consultation_goes_on_in_the_other_language(start_chat):
    chat = await start_chat({"telemedicine": {}})
    await chat.send("I'm a 30 year old man and my belly has hurt since yesterday")
    replies = await chat.send("왼쪽 아래가 아파요")
    assert "왼쪽 아랫배 통증" in replies[0].text
    assert "식욕 저하" in (await chat.send("한 달 넘었어 입맛도 없고"))[0].text
    assert "진료를 받" in (await chat.send("그만 결과 보여줘"))[0].text


def test_the_job_reads_one_language_and_answers_in_either(make_skill):
    skill, complaint = (
        make_skill("telemedicine"),
        Complaint(text="네 살 아들이 어제부터 설사하고 배가 아프대요"),
    )
    with speaking("ko"):
        result = skill.run(complaint)
    assert (result.present, result.clinic) == (["설사", "복통"], "소아청소년과")
    assert skill.run(complaint).present == ["diarrhea", "belly pain"]


def test_an_operator_words_their_own_knowledge_in_korean(make_skill, tmp_path):
    (tmp_path / "medical").mkdir()
    (tmp_path / "medical/local.yml").write_text(LOCAL)
    assert "desert_dust, valley_fever" in make_skill("telemedicine", knowledge=["medical"]).check()[0]
    (tmp_path / "medical/ko").mkdir()
    (tmp_path / "medical/ko/local.yml").write_text(
        "findings:\n  desert_dust: 사막 먼지 | 모래 폭풍을 겪었나요? | 모래 폭풍\n"
        "conditions:\n  valley_fever: 계곡열 | 감염내과 | $피검사\n",
        encoding="utf-8",
    )
    with speaking("ko"):
        result = make_skill("telemedicine", knowledge=["medical"]).run(
            Complaint(text="모래 폭풍 뒤로 기침하고 열나요")
        )
    assert (result.conditions[0].name, result.clinic) == ("계곡열", "감염내과")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("findings:\n  couhg: 기침", 'no "couhg" to translate; did you mean "cough"'),
        ("findings:\n  cough: 기침 | | CHESST + 콜록", 'no group of words "CHESST"'),
        ("findings:\n  cough: 기침 | | 콜록 +", "needs words on both sides"),
        ("findings:\n  cough: 기침 | 하나 | 둘 | 셋", "should be name | ask | phrases"),
        ("conditions:\n  gout: 통풍 | 내과 | $없는말", 'no shared sentence "없는말"'),
    ],
)
def test_a_fault_in_the_korean_is_refused_with_its_line(assessor, tmp_path, line, cause):
    (tmp_path / "ko").mkdir()
    (tmp_path / "ko/local.yml").write_text(line, encoding="utf-8")
    with pytest.raises(ParlourError, match=rf"local\.yml:2: .*{re.escape(cause)}"):
        translate(assessor.knowledge, "ko", [tmp_path])


@pytest.mark.parametrize(
    ("messages", "hours"),
    [
        (["아기가 열이 나요", "남자애예요 해열제는 두시간 전에 먹였어요"], None),
        (["머리가 아파요", "어제부터 감기약 먹고 있어요"], None),
        (["이틀째 약을 먹어도 머리가 아파요"], 48),
        (["어제부터 목이 아파요", "코는 안막혀요. 아 그리고 생각해보니 어제가 아니라 3일 전부터였어요"], 72),
        (["사흘째 목이 아파요", "발진은 어제가 아니라 오늘부터예요"], 72),
    ],
)
def test_only_the_illness_gives_its_duration(korean, messages, hours):
    assert chart_of(korean, *messages).hours == hours


@pytest.mark.parametrize(
    ("text", "finding", "noted"),
    [
        ("약은 타이레놀 가끔 먹고 지병은 없어", "recurrent", None),
        ("가끔 머리가 아파서 약을 먹어요", "recurrent", True),
        ("오늘 아침에 변이 짜장처럼 까맣게 나왔어", "black_stool", True),
        ("그건 아님. 근데 오늘 아침에 변이 짜장처럼 까맣게 나왔어", "teething", None),
        ("안아주면 그치긴 해요. 지금 응급실 가야 할까요?", "crying", False),
        ("아뇨 달래진다니까요", "crying", False),
        ("잘 안 달래져요", "crying", True),
        ("안아주면 잘 안 그쳐요", "crying", None),
    ],
)
def test_a_later_message_adds_only_what_it_says(korean, text, finding, noted):
    assert chart_of(korean, "머리가 아파요", text).findings.get(finding) is noted


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("그건 아님. 근데 오늘 아침에 변이 까맣게 나왔어", False),
        ("그런 건 없고 속이 쓰려요", False),
        ("그건 아닌가?", None),
        ("그게 아니고 어제부터요", None),
    ],
)
def test_a_question_that_is_waved_away_is_answered_no(korean, text, answer):
    assert korean.reader.answer("regurgitation", text) is answer


def test_an_age_is_read_from_one_native_numeral(korean):
    korean.reader.read("스물여섯 여자", chart := Chart(), "age")
    assert (chart.age, chart.sex) == (26, "female")
