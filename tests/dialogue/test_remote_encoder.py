"""An encoder from a LangChain provider, against a server on loopback."""

import numpy as np
import pytest

from dialogue.errors import ParlourError
from dialogue.models import ModelSpec
from dialogue.nlu.remote import open_encoder
from tests.support.assistants import GREET
from tests.support.embeddings_server import ENCODER, EmbeddingsServer


@pytest.fixture
def server():
    with EmbeddingsServer() as server:
        yield server


def test_it_gives_unit_vectors_in_order_and_keeps_openais_key_to_itself(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-openai")
    texts = [f"text {number}" for number in range(70)]
    vectors = open_encoder(ModelSpec(**server.spec())).encode_all(texts)
    assert np.allclose(vectors, ENCODER.encode_all(texts), atol=1e-5)
    assert server.keys == ["Bearer none"] * 3


@pytest.mark.parametrize(
    ("fault", "cause"), [(429, "too many"), (401, "HTTP 401"), ("hang", "Timeout"), ("cut", "did not answer")]
)
def test_a_failure_names_its_cause_and_never_the_key(server, caplog, fault, cause):
    server.fault = fault
    encoder = open_encoder(ModelSpec(**server.spec(api_key="s3cret", timeout=0.3 if fault == "hang" else 60)))
    with pytest.raises(ParlourError, match=cause) as raised:
        encoder.encode("hello")
    assert "s3cret" not in f"{raised.value} {caplog.text} {encoder.name}"


def test_an_unknown_provider_is_named():
    with pytest.raises(ParlourError, match='"nobody" offers this kind of model'):
        open_encoder(ModelSpec(model="x", provider="nobody")).encode("hello")


async def test_the_router_can_use_it(server, start_chat, tmp_path, monkeypatch):
    ENCODER.encode("loaded before the cache moves")
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "cache"))
    chat = await start_chat({"greet": GREET}, models={"far": server.spec()}, router={"encoder": "far"})
    assert (await chat.send("may I introduce myself"))[0].skill == "greet"
    assert "may I introduce myself" in server.texts
