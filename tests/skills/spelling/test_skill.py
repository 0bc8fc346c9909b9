"""The skill as people and operators use it."""

import json

import pytest

from dialogue.blocks import File, MarkedText
from dialogue.yamlfile import Strict
from skills.spelling.job import Text
from tests.support.assistants import parlour, write_config


async def test_changes_are_marked(start_chat):
    chat = await start_chat({"spelling": {}})
    [reply] = await chat.send("proofread this: I beleive {text}")
    assert reply.text == "I believe {text}"
    [block] = reply.blocks
    assert isinstance(block, MarkedText)
    assert [(block.text[mark.start : mark.end], mark.label) for mark in block.marks] == [
        ("beleive", "believe")
    ]


async def test_a_persons_word_is_theirs_alone(start_chat):
    chat = await start_chat({"spelling": {}})
    await chat.send("proofread this: we recieve teh post")
    await chat.send("that's a word")
    await chat.press("teh")
    assert (await chat.send("proofread this: we recieve teh post"))[0].text == "we receive teh post"
    assert (await chat.other("bob").send("proofread this: we recieve teh post"))[
        0
    ].text == "we receive the post"


def test_an_operators_words_are_accepted_and_suggested(make_skill, tmp_path):
    (tmp_path / "words.txt").write_bytes("# ours\r\nrecieve, flumberwick\r\n".encode("utf-16"))
    (tmp_path / "drugs.txt").write_text("Zorvantix\n")
    skill = make_skill("spelling", word_lists=["words.txt"], drug_lists=["drugs.txt"])
    proof = skill.run(Text(text="we recieve flumberwik and zorvantx"))
    assert [finding.suggestions[0] for finding in proof.findings] == ["flumberwick", "Zorvantix"]
    assert proof.corrected.startswith("we recieve") and proof.corrected.endswith("zorvantx")


def test_an_empty_word_list_gets_a_warning(make_skill, tmp_path):
    (tmp_path / "words.txt").write_text("# nothing yet\n")
    [warning] = make_skill("spelling", word_lists=["words.txt"]).check()
    assert "has no words" in warning


def test_a_sheet_gets_a_list_of_changes(make_skill):
    skill = make_skill("spelling")
    rows = [skill.run(Text(text=text)).model_dump(mode="json") for text in ("fine", "teh dose of metforman")]
    assert [tuple(change.values()) for change in skill.summarise([*rows, {"error": "bad"}])["Changes"]] == [
        (2, "teh", "the", "changed"),
        (2, "metforman", "metformin", "not changed, as it may be a drug name"),
    ]


def test_batch_corrects_each_line_of_a_text_file(tmp_path):
    (tmp_path / "notes.txt").write_text("come wiht me\n\nGive 0.5 mg\n")
    result = parlour(
        "batch", "spelling", tmp_path / "notes.txt", "--config", write_config(tmp_path, {"spelling": {}})
    )
    rows = list(map(json.loads, result.stdout.splitlines()))
    assert [row["corrected"] for row in rows] == ["come with me", "", "Give 0.5 mg"]
    assert (rows[0]["findings"][0]["start"], rows[0]["findings"][0]["end"]) == (5, 9)


def test_batch_gives_a_document_back_as_the_same_kind(tmp_path):
    (tmp_path / "notes.md").write_bytes(b"Come wiht me.\r\n\r\n```\r\nteh\r\n```\r\nTake metforman.")
    config, out = write_config(tmp_path, {"spelling": {}}), tmp_path / "out.md"
    parlour("batch", "spelling", tmp_path / "notes.md", "--out", out, "--config", config)
    assert out.read_bytes() == b"Come with me.\r\n\r\n```\r\nteh\r\n```\r\nTake metforman."
    assert "metforman,metformin" in (tmp_path / "out-changes.csv").read_text("utf-8")


def test_evaluation_scores_the_users_own_typos(make_skill, tmp_path):
    (tmp_path / "typos.csv").write_text("typo,correct\nrecieve,receive\nmetforman,metformin\nrecieve,zebra\n")
    figures = make_skill("spelling").evaluate(tmp_path / "typos.csv", Strict())
    assert (figures["top_1"], figures["corrected"]) == pytest.approx((2 / 3, 1 / 3))


async def test_an_uploaded_text_comes_back_corrected(start_chat):
    chat = await start_chat({"spelling": {}})
    *_, reply = await chat.send("proofread this", files={"notes.txt": b"come wiht me\nGive 0.5 mg\n"})
    [file] = [block for block in reply.blocks if isinstance(block, File) and block.name.endswith(".txt")]
    assert await chat.download(file) == b"come with me\nGive 0.5 mg\n"
    assert "wiht → with" in reply.plain()
