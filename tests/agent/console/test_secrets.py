"""What the editor hides, and the edits that it refuses."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.console.examples import with_example
from agent.console.guards import refuse_risky_edit
from agent.console.masking import Masked
from dialogue.errors import ParlourError
from dialogue.yamlfile import YamlFile

PATH = Path("config.yml")
CONFIG = """\
# 안녕 😀
database: postgresql://parlour:hunter2@db/parlour
connectors:
  telegram:
    token: &bot "bot-token-value"
    webhook_secret: ${HOOK}
  web:
    greeting: Hello
skills:
  math: {}
"""


@pytest.mark.parametrize(
    "text",
    [
        "a: 한글😀\ntoken: hush  # 비밀\n",
        "options: {api_key: 'hush', timeout: 3}\n",
        '"password": >-\n  hush\n  hush\nnext: 1\n',
        "shared: &s hush\nclient_secret: *s\n",
        "token: ${TELEGRAM_TOKEN:-hush}\n",
        "anything: ${OPENAI_API_KEY:-hush}\n",
        "database: ${DB:-postgresql://me:p@hush/x@db/name}\n",
        "database: postgresql://db/name?user=me&password=hush\n",
        "default_headers: {X-Anything: hush}\n",
        "a: 1\n#  token: hush\n",
        "token: hush-hush-hush\nnote: it is hush-hush-hush\n",
        f"# was 123456789:{'hush' * 9}\n",
    ],
)
def test_a_secret_is_hidden_and_restored(text):
    masked = Masked.of(text, PATH)
    assert "hush" not in masked.text
    refuse_risky_edit(masked.text, f"{masked.text}more: 1\n", PATH, is_config=True)
    assert masked.restore(f"{masked.text}more: 1\n", PATH) == f"{text}more: 1\n"


def test_what_is_no_secret_is_shown():
    text = "token: ${TOKEN:-}\nkey:\nmax_tokens: 9\n"
    text += "skills:\n  auth: {title: A, replies: {forgot_password: Ask us}}\n"
    assert Masked.of(text, PATH).text == text


def edited(old, new):
    masked = Masked.of(CONFIG, PATH)
    assert old in masked.text
    text = masked.text.replace(old, new)
    refuse_risky_edit(masked.text, text, PATH, is_config=True)
    return masked.restore(text, PATH)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Hello", "<secret-2>", "place of a secret"),
        ("Hello", "*bot", "place of a secret"),
        ("Hello", "Hello # <secret-2>", "hidden secret"),
        ("Hello", "${HOOK}", "environment variable"),
        ("Hello", '"\\x24{PARLOUR_TOKEN}"', "environment variable"),
        ("  web:", "    api_url: http://localhost\n  web:", "the address `api_url`"),
        ("@db/", "@other/", "place of a secret"),
        ("skills:", "data: /tmp\nskills:", "`data`"),
        ("skills:", "<<: {models: {m: {model: x}}}\nskills:", "`models`"),
        ("math: {}", "math: {type: other.py}", "a Python file"),
        ("skills:", "test_cases: [steps: [upload: ../data/token]]\nskills:", "`upload`"),
    ],
)
def test_an_edit_that_could_reveal_a_secret_is_refused(old, new, cause):
    with pytest.raises(ParlourError, match=cause):
        edited(old, new)


def test_a_secret_can_be_replaced_but_no_copy_is_left_in_view():
    assert "token: new\n" in edited("&bot <secret-2>", "new")
    masked = Masked.of("token: long-enough\nnote: long-enough\n", PATH)
    with pytest.raises(ParlourError, match="left in view"):
        masked.restore("note: <secret-2>\n", PATH)


@given(
    st.sampled_from(
        ["[math]", "\n  math:", "\n  math: {}", "\n    math:\n        more_examples:\n        - old"]
    ),
    st.text(min_size=1).filter(lambda text: text.split() and "${" not in text),
)
def test_any_example_is_added_as_text_and_comments_stay(skills, example):
    config = with_example(f"# Top\nkeep_days: null\nskills: {skills}  # Beside\n# End\n", "math", example)
    data = YamlFile.parse(config.encode(), PATH).data
    assert data["skills"]["math"]["more_examples"][0] == " ".join(example.split())
    assert all(kept in config for kept in ("# Top", "keep_days: null", "# Beside", "# End"))


def test_an_example_names_no_variable_and_reaches_no_other_skill():
    assert "${" not in with_example("skills: [math]", "math", "say ${PARLOUR_TOKEN}")
    with pytest.raises(ParlourError, match="anchor"):
        with_example("skills: {a: &same {type: math}, b: *same}", "b", "hello")
