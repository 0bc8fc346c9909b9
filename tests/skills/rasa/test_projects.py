"""Reading, checking, testing and scoring a project, and what its stories generalise to."""

import shutil

import pytest

from dialogue.errors import ParlourError
from skills.rasa.skill import Scoring

CONCERTS = """
intents: [greet, find_bands, find_halls, compare, thanks, dance]
slots:
  bands: {type: list, mappings: [type: custom]}
  halls: {type: list, mappings: [type: custom]}
responses: {utter_hi: [text: Hi], utter_bye: [text: Bye]}
actions: [action_bands, action_halls, action_compare_bands, action_compare_halls]
stories:
  - {story: greet, steps: [intent: greet, action: utter_hi]}
  - {story: thank, steps: [intent: thanks, action: utter_bye]}
  - story: bands
    steps: [intent: find_bands, action: action_bands, slot_was_set: [bands: [a]], intent: compare,
            action: action_compare_bands]
  - story: halls
    steps: [intent: find_halls, action: action_halls, slot_was_set: [halls: [b]], intent: compare,
            action: action_compare_halls]
"""


async def outcomes(skill, folder, stories):
    (path := folder / "test_it.yml").write_text(f"stories:\n{stories}")
    return [tested.failure for tested in await skill.test([path])]


@pytest.mark.parametrize(("name", "count"), [("financial-demo", 48), ("helpdesk-assistant", 12)])
async def test_real_projects_pass_their_test_stories(make_skill, shared_data, name, count):
    results = await make_skill("bot", type="rasa", project=shared_data / "rasa" / name).test(None)
    assert [tested.failure for tested in results] == [None] * count


async def test_a_failing_story_names_its_line(make_skill, bike_shop, tmp_path):
    skill = make_skill("shop", type="rasa", project=bike_shop)
    assert [tested.failure for tested in await skill.test(None)] == [None, None]
    action, intent = await outcomes(
        skill,
        tmp_path,
        "- story: a\n  steps:\n  - intent: thanks\n  - action: utter_goodbye\n"
        "- story: b\n  steps:\n  - {user: hello, intent: thanks}\n  - action: utter_no_problem\n",
    )
    assert "test_it.yml:5: expected utter_goodbye, but a rule chose utter_no_problem" in action
    assert "test_it.yml:8: expected the intent thanks, but understood greet" in intent


async def test_entities_are_tested_on_request(make_skill, bike_shop, tmp_path):
    story = "- steps: [{user: 'fix my [road](part) bike', intent: book_repair}, action: repair_form]"
    skill = make_skill("shop", type="rasa", project=bike_shop, tests_check="entities")
    assert "found ['bike=road']" in (await outcomes(skill, tmp_path, story))[0]


async def test_stories_generalise_and_an_intent_in_none_falls_back(make_skill, one_file, tmp_path):
    unseen = """
- steps: [intent: thanks, action: utter_bye, intent: greet, action: utter_hi, intent: greet, action: utter_hi]
- steps: [intent: greet, action: utter_hi, intent: find_halls, action: action_halls,
          slot_was_set: [halls: [c]], intent: thanks, action: utter_bye, intent: compare,
          action: action_compare_halls]
- steps: [intent: find_bands, action: action_bands, slot_was_set: [bands: [c]], intent: greet,
          action: utter_hi, intent: thanks, action: utter_bye, intent: compare, action: action_compare_bands]
- steps: [intent: dance, action: utter_hi]
"""
    *passed, failed = await outcomes(make_skill("gigs", **one_file(CONCERTS)), tmp_path, unseen)
    assert passed == [None] * 3
    assert "the fallback chose action_default_fallback" in failed


async def test_checkpoints_may_form_a_cycle_and_have_conditions(make_skill, one_file, tmp_path):
    project = """
intents: [start, again, done]
slots: {vip: {type: bool, mappings: []}}
responses: {utter_ask: [text: a], utter_bow: [text: b], utter_nod: [text: c]}
policies: [name: MemoizationPolicy]
stories:
  - steps: [intent: start, or: [slot_was_set: [vip: true], slot_was_set: [vip: false]], checkpoint: ask]
  - steps: [checkpoint: ask, action: utter_ask, checkpoint: asked]
  - steps: [checkpoint: asked, intent: again, checkpoint: ask]
  - steps: [{checkpoint: asked, slot_was_set: [vip: true]}, intent: done, action: utter_bow]
  - steps: [{checkpoint: asked, slot_was_set: [vip: false]}, intent: done, action: utter_nod]
"""
    story = "- steps: [intent: start, slot_was_set: [vip: {}], action: utter_ask, intent: again, "
    story += "action: utter_ask, intent: done, action: {}]\n"
    stories = story.format("true", "utter_bow") + story.format("false", "utter_nod")
    assert await outcomes(make_skill("bot", **one_file(project)), tmp_path, stories) == [None, None]


def test_check_lists_what_is_ignored_or_differs(make_skill, one_file):
    project = """version: "2.0"
language: de
pipeline: [name: my.Sentiment, {name: DucklingEntityExtractor, dimensions: [volume]}]
intents: [greet]
slots: {mood: {type: my.MoodSlot, mappings: [], auto_fill: true}}
forms: {survey: {required_slots: [mood]}}
responses: {utter_a: [txt: a], utter_b: [text: b]}
actions: [action_save]
rules: [{rule: r, steps: [intent: greet, action: utter_a]}]
stories:
  - {story: s, steps: [intent: greet, action: utter_b, intent: gret, action: utter_a]}
  - {story: t, steps: [user: hi, bot: hello]}
"""
    warnings = "\n".join(make_skill("bot", **one_file(project)).check())
    for expected in (
        "bot.yml:2: the sentence encoder knows only English",
        "bot.yml:3: my.Sentiment is not run",
        "not extracted: volume",
        "bot.yml:5: the slot type my.MoodSlot",
        '"auto_fill" is ignored',
        "nothing asks for mood",
        'bot.yml:7: "txt" is ignored; did you mean "text"?',
        "can't run: action_save",
        'the story "s" calls for utter_b where the rule "r" chooses utter_a',
        'there is no intent "gret"; did you mean "greet"?',
        "bot.yml:12: this is skipped",
    ):
        assert expected in warnings
    assert "bot.yml:1:" not in warnings


@pytest.mark.parametrize(
    ("project", "cause"),
    [
        ("responses: {}", "has no intents"),
        ("intents: [a]\nrules: [steps: [intent: a, action: utter_x]]", "bot.yml:2: there is no response"),
        ("intents: [a]\nslots: {s: {mappings: [type: from_entiy]}}", 'did you mean "from_entity"'),
        ("intents: [a]\nforms: {f: {required_slots: {s: []}}}", "rasa data migrate"),
        ("intents: [a]\nnlu: [{regex: r, examples: ['(']}]", "bot.yml:2: not a regular expression"),
        ("nlu: [{intent: a, examples: ['[x]{entity: y}']}]", "should be like"),
        ("intents: [a]\naction_endpoint: {url: '${NOT_SET_ANYWHERE}'}", "should be set"),
        ("intents: [a]\npipeline: [{name: DucklingEntityExtractor, timezone: Mars}]", "time zone"),
    ],
)
def test_a_fault_names_its_cause(make_skill, one_file, project, cause):
    with pytest.raises(ParlourError) as error:
        make_skill("bot", **one_file(project)).check()
    assert cause in str(error.value)


async def test_a_domain_may_be_a_folder_saved_on_windows(make_skill, bike_shop, tmp_path):
    copy = shutil.copytree(bike_shop, tmp_path / "copy")
    first, key, second = (copy / "domain.yml").read_text().partition("responses:")
    (copy / "domain.yml").unlink()
    (copy / "domain").mkdir()
    for name, text in {"a.yml": first, "b.yaml": key + second}.items():
        (copy / "domain" / name).write_text(text, "utf-8-sig", newline="\r\n")
    results = await make_skill("shop", type="rasa", project=copy).test(None)
    assert [tested.failure for tested in results] == [None, None]


def test_eval_scores_examples_that_it_was_not_taught(make_skill, bike_shop, tmp_path):
    skill = make_skill("shop", type="rasa", project=bike_shop)
    (path := tmp_path / "nlu.yml").write_text(
        "nlu: [{intent: book_repair, examples: ['please repair my [road](bike) bike', 'hello hello']}]"
    )
    report = skill.evaluate(path, Scoring(picture=tmp_path / "confusion.png"))
    assert (report["method"], report["intent_accuracy"], report["entities"]["f1"]) == (
        "held-out examples",
        0.5,
        1,
    )
    assert (tmp_path / "confusion.png").read_bytes().startswith(b"\x89PNG")
    crossed = skill.evaluate(bike_shop, Scoring(folds=2))
    assert crossed["method"] == "2-fold cross-validation"
    assert 0.4 < crossed["intent_accuracy"] < 1
