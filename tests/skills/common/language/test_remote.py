"""A LangChain chat model, against an OpenAI-compatible server on loopback."""

from contextlib import closing

import pytest

from dialogue.errors import BusyError, ParlourError
from dialogue.models import ModelSpec
from skills.common.language import Example, Prompt, Sampling, open_model, remote
from tests.skills.common.language.chat_server import ChatServer
from tests.support.llama_server import LlamaServer

PROMPT = Prompt("Be brief.", "Greet me.", [Example("Count.", "One.")])


@pytest.fixture
def server():
    with ChatServer() as server:
        yield server


async def ask(server, prompt=PROMPT, sampling=None, on_draft=print, **options):
    with closing(open_model(ModelSpec(**server.spec(**options)))) as model:
        return await model.generate(prompt, sampling or Sampling(), on_draft=on_draft)


async def test_samples_are_streamed_and_the_first_is_drafted(server):
    drafts = []
    samples = await ask(server, sampling=Sampling(count=2, temperature=0.5, seed=7), on_draft=drafts.append)
    assert [(each.text, each.finished) for each in samples] == [("Hello there, writer.", True)] * 2
    assert drafts[:3] == ["Hello", "Hello there,", "Hello there, writer."]
    assert sorted(request["seed"] for request in server.requests) == [7, 8]
    assert [m["role"] for m in server.requests[0]["messages"]] == ["system", "user", "assistant", "user"]


async def test_an_opening_that_the_model_repeats_is_left_out(server):
    [sample] = await ask(server, Prompt("", "Greet me.", opening="Hello there,"))
    assert sample.text == " writer."


async def test_a_sample_ends_when_the_caller_has_enough(server):
    [sample] = await ask(server, sampling=Sampling(until=lambda text: "," in text))
    assert sample.text == "Hello there,"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("cut", "broke off"), ("unfinished", "broke off"), (500, "HTTP 500"), (401, "refused our key")],
)
async def test_a_failure_names_its_cause_and_never_the_key(server, caplog, fault, cause):
    server.fault = fault
    with pytest.raises(ParlourError, match=cause) as failure:
        await ask(server, api_key="sk-secret")
    assert "sk-secret" not in str(failure.value) + caplog.text


async def test_a_silent_server_times_out(server):
    server.fault = "hang"
    with pytest.raises(ParlourError, match="took too long"):
        await ask(server, timeout=0.3)


async def test_too_many_requests_are_retried_and_then_reported(server):
    server.fault, server.faults_left = 429, 2
    with pytest.raises(BusyError):
        await ask(server)
    [sample] = await ask(server, max_retries=1)
    assert (sample.text, len(server.requests)) == ("Hello there, writer.", 3)


async def test_a_server_that_has_stopped_is_unreachable():
    with ChatServer() as server:
        pass
    with pytest.raises(ParlourError, match="could not be reached"):
        await ask(server)


async def test_the_environments_key_is_not_sent_to_another_server(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    await ask(server)
    assert server.keys == ["Bearer none"]


def test_an_unknown_provider_is_named():
    with pytest.raises(ParlourError, match="opnai"):
        open_model(ModelSpec(provider="opnai", model="tiny")).fetch()


@pytest.mark.parametrize("thoughts", ["<think> hm , well </think>\n\n", "\n<think></think>", "</think> "])
async def test_reasoning_is_never_shown(server, thoughts):
    server.answer, drafts = lambda _: f"{thoughts}Hello there.", []
    [sample] = await ask(server, on_draft=drafts.append)
    assert sample.text == "Hello there."
    assert all("Hello there.".startswith(draft) for draft in drafts)


@pytest.mark.parametrize("words", [6, 50])
async def test_reasoning_does_not_use_up_the_reply(server, words):
    server.answer = lambda _: f"<think>{' hm' * words} </think> One two three four five."
    [sample] = await ask(server, sampling=Sampling(max_tokens=10))
    assert (sample.text, sample.finished) == ("One two three four five.", True)


async def test_reasoning_without_end_is_named(server, monkeypatch):
    monkeypatch.setattr(remote, "THINKING_TOKENS", 20)
    server.answer = lambda _: "<think>" + " hm" * 100
    with pytest.raises(ParlourError, match="on reasoning"):
        await ask(server, sampling=Sampling(max_tokens=10))


@pytest.mark.parametrize("limit_key", ["max_tokens", "none at all"])
async def test_the_limit_holds_whichever_name_the_server_knows(server, limit_key):
    server.limit_key = limit_key
    [sample] = await ask(server, sampling=Sampling(max_tokens=2))
    assert (sample.text, sample.finished, server.requests[0]["max_tokens"]) == ("Hello there,", False, 2)


@pytest.fixture(scope="module")
def llama():
    with LlamaServer(context=256) as server:
        yield server


async def test_llama_cpp_answers_within_the_limit(llama):
    [sample] = await ask(llama, Prompt("", "What is the capital of France?"), Sampling(max_tokens=20))
    assert "Paris" in sample.text
    [sample] = await ask(llama, Prompt("", "Tell me a long story."), Sampling(max_tokens=5))
    assert (0 < len(sample.text.split()) <= 5, sample.finished) == (True, False)


async def test_llama_cpp_overflowing_its_context_is_named(llama):
    with pytest.raises(ParlourError, match="can't read that much"):
        await ask(llama, Prompt("", "word " * 400))


@pytest.mark.parametrize("parsing", ["none", "deepseek"])
async def test_llama_cpp_reasoning_is_left_out(parsing):
    """A grammar makes the small model reason, for longer than the reply may be."""
    grammar = r'root ::= "<think>one two three four five six seven eight nine</think>Paris."'
    with LlamaServer("--reasoning-format", parsing, context=256) as server:
        [sample] = await ask(server, sampling=Sampling(max_tokens=8), extra_body={"grammar": grammar})
    assert sample.text == "Paris."
