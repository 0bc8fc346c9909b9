"""The consultation, through a real assistant."""

import json
from contextlib import closing

import pytest
from fhir.resources.R4B.bundle import Bundle

from agent.assistant import Assistant
from agent.config import Config
from agent.testing import Chat
from dialogue.blocks import Bars, File
from dialogue.messages import Awaits
from skills.telemedicine.training.records import TrainOptions
from tests.support.assistants import write_config
from tests.support.receiver import Receiver

SKILLS = {"telemedicine": {}}
CYSTITIS = "I'm a 28 year old woman. For two days it burns when I pee, I pee often, and my urine is cloudy"


def blocks(replies, kind):
    return [block for reply in replies for block in reply.blocks if isinstance(block, kind)]


async def finish(chat, replies):
    for _ in range(20):
        if replies[-1].awaits is not Awaits.ANSWER:
            return replies
        replies = await chat.send("no")
    pytest.fail("the questions never ended")


async def test_the_result_has_a_differential_urgency_and_a_summary(start_chat):
    chat = await start_chat(SKILLS)
    replies = await finish(chat, await chat.send(CYSTITIS + " {name}"))
    text = "\n".join(reply.text for reply in replies)
    assert "within 24 hours" in text
    assert "model-written" in text
    first = blocks(replies, Bars)[0].bars[0]
    assert first.label.startswith("Urinary tract infection")
    assert "pain on passing urine" in first.note
    summary = (await chat.download(blocks(replies, File)[0])).decode()
    for part in ("Age: 28 years", "Sex: Female", "N30.00", "Absent: ", "cloudy {name}", "not a diagnosis"):
        assert part in summary


async def test_a_correction_after_the_result_changes_it(start_chat):
    chat = await start_chat(SKILLS)
    await finish(chat, await chat.send(CYSTITIS))
    replies = await finish(chat, await chat.send("actually I do have a fever, chills and pain in my flank"))
    assert blocks(replies, Bars)[0].bars[0].label.startswith("Pyelonephritis")


async def test_more_about_the_same_patient_keeps_the_emergency(start_chat):
    chat = await start_chat(SKILLS)
    assert (await chat.send("my daughter had a seizure"))[0].urgent
    replies = await chat.send("she's 3, and she has a temp of 39.5")
    assert "emergency" in replies[0].text
    assert blocks(replies, Bars)[0].bars[0].label == "Febrile seizure"


async def test_a_question_about_the_result_gets_the_advice_again(start_chat):
    chat = await start_chat(SKILLS)
    await finish(chat, await chat.send(CYSTITIS))
    before = chat.state("telemedicine").now
    [reply] = await chat.send("can I take ibuprofen?")
    assert "within 24 hours" in reply.text
    assert "pharmacist" in reply.text
    assert chat.state("telemedicine").now == before


async def test_a_symptom_inside_such_a_question_is_noted(start_chat):
    chat = await start_chat(SKILLS)
    await finish(chat, await chat.send(CYSTITIS))
    await chat.send("should I be worried that I've started vomiting")
    assert chat.state("telemedicine").now.chart.has("vomiting")


async def test_nothing_said_after_an_emergency_result_softens_it(start_chat):
    chat = await start_chat(SKILLS)
    await chat.send("my daughter has a fever")
    assert (await chat.send("5 weeks"))[0].urgent
    for text in "can it wait?", "she also has a runny nose", "is it catching?", "can I give her calpol?":
        first = (await chat.send(text))[0]
        assert (first.urgent, "emergency department now" in first.text) == (True, True), text


async def test_back_asks_the_question_again_and_forgets_the_answer(start_chat):
    chat = await start_chat(SKILLS)
    question = (await chat.send(CYSTITIS))[-1].text
    before = chat.state("telemedicine").now
    await chat.press("No")
    assert (await chat.send("/back"))[-1].text == question
    assert chat.state("telemedicine").now == before


async def test_a_denial_of_something_else_does_not_answer_the_question(start_chat):
    chat = await start_chat(SKILLS)
    await chat.send(CYSTITIS)
    asked = chat.state("telemedicine").now.question.finding
    await chat.send("no earache")
    findings = chat.state("telemedicine").now.chart.findings
    assert findings["ear_pain"] is False
    assert asked not in findings


async def test_an_answered_red_flag_ends_the_questions_with_the_local_number(start_chat):
    chat = await start_chat({**SKILLS, "safety": {"emergency_number": "000"}})
    replies = await chat.send(
        "I'm a man of 40 and for two days my lower back hurts when I bend, and it's stiff"
    )
    while "genitals" not in replies[-1].text:
        assert replies[-1].awaits is Awaits.ANSWER
        replies = await chat.send("no")
    replies = await chat.send("yes")
    assert "Call 000" in replies[0].text
    assert replies[-1].awaits is Awaits.NOTHING


async def test_a_trained_engine_asks_and_ranks_while_red_flags_still_apply(make_skill, start_chat, tmp_path):
    visits = [
        {"explicit": {"Cough": "yes"}, "implicit": {"Glimmer": "yes"}, "disease": "Lantern lung"},
        {"explicit": {"Cough": "yes"}, "implicit": {"Glimmer": "no"}, "disease": "Common cold"},
    ]
    records = tmp_path / "records.jsonl"
    records.write_text("\n".join(map(json.dumps, visits * 20)))
    make_skill("telemedicine").train(records, TrainOptions())
    chat = await start_chat({"telemedicine": {"engine": "bayes"}})
    opening = "I'm a man of 30 and I've been coughing for two days"
    await chat.send(opening)
    assert "Glimmer" in (await chat.press("Skip"))[-1].text
    replies = await finish(chat, await chat.send("yes"))
    assert blocks(replies, Bars)[0].bars[0].label == "Lantern lung"
    assert "at home" not in replies[0].text

    other = chat.other("bob")
    await other.send(opening)
    assert "emergency" in (await other.send("and I have stridor"))[0].text.lower()


async def test_the_summary_gives_what_was_said_in_the_words_that_were_used(start_chat):
    chat = await start_chat(SKILLS)
    replies = await chat.send("I'm a man of 30 with a runny nose and sneezing since yesterday")
    while "long-term conditions" not in replies[-1].text:
        replies = await chat.send("no")
    await chat.send("asthma, and I take loratadine")
    replies = await finish(chat, await chat.send("penicillin"))
    summary = (await chat.download(blocks(replies, File)[0])).decode()
    for line in (
        "Duration: since yesterday",
        "Medicines and long-term conditions: asthma, and I take loratadine",
        "Allergies: penicillin",
    ):
        assert line in summary.splitlines()
    assert "known asthma" in summary
    assert "antibiotics" not in summary

    other = chat.other("bob")
    await other.send("I'm a man of 30 with a runny nose, sneezing and a sore throat")
    await other.press("Hours")
    [file] = blocks(await other.send("that's all"), File)
    assert "Duration: Hours\n" in (await other.download(file)).decode()


async def test_a_finished_consultation_is_updated_after_a_restart(tmp_path):
    async def after_starting(*texts):
        with (
            closing(Assistant(Config.load(write_config(tmp_path, SKILLS)))) as assistant,
            assistant.manager() as manager,
        ):
            async with manager.running():
                chat = Chat(manager)
                for text in texts:
                    await chat.send(text)
                return chat.state("telemedicine").now.chart

    await after_starting(
        "my daughter is 4 and has had a runny nose, a cough and sneezing for two days", "that's all"
    )
    chart = await after_starting("now she has a rash")
    assert (chart.age, chart.has("rash"), chart.has("cough")) == (4, True, True)


async def test_only_the_button_sends_the_summary_and_its_bundle_is_valid_fhir(start_chat):
    with Receiver() as receiver:
        chat = await start_chat(SKILLS, notify=[receiver.entry(events=["consultation"])])
        await chat.send(CYSTITIS + ". My temperature is 37.1")
        await chat.press("Don't know")
        await chat.send("that's all")
        assert not await chat.manager.store.notifications.waiting()
        await chat.press("Send the summary to staff")
        [sent] = await chat.manager.store.notifications.waiting()
    event = json.loads(sent.body)
    assert "Age: 28 years" in event["summary"]
    patient, *observations, risks = (entry.resource for entry in Bundle.model_validate(event["bundle"]).entry)
    assert patient.gender == "female"
    told = {each.code.text: each.valueBoolean for each in observations}
    assert (told["pain on passing urine"], told["fever"]) == (True, False)
    assert risks.prediction[0].outcome.coding[0].code == "N30.00"
