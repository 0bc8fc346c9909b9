"""What `benchmarks.interfaces` sends: each feature's usual input, or a larger one, new each time."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import yaml

from tests.support.word_files import paragraph, run, word_file

COMPLAINT = (
    "I have had a sore throat and a cough for {n} days, with no fever. It started after a weekend away, and "
    "my daughter had the same last week. I take ramipril, and paracetamol helps a bit. "
)
PROSE = "The comittee met on day {n} and recieved the report with intrest. "
CLEAN_PROSE = (
    "Its members then spent {n} minutes on the plans for the new library, and agreed to meet again. "
)
EVENT = "The sailor hid {n} coins from the captain. "
FORM_SLOTS = 4

unique = count(2)


class Given(NamedTuple):
    text: str
    record: dict | None = None
    """The same for the skill's job, if it has one."""
    before: Sequence[str] = ()
    """Turns that lead up to it, and are not timed."""
    file: tuple[str, bytes] | None = None


def repeated(sentence, times):
    return "".join(sentence.format(n=next(unique) % 90 + 2) for _ in range(times)) + f"({next(unique)})"


def consultation(size):
    return Given(f"/telemedicine {(text := repeated(COMPLAINT, size))}", {"text": text})


def answer(size):
    n, terms = next(unique), range(1, size + 1)
    reference = "+".join(f"{n + term}(x+{term})" for term in terms)
    given = "+".join(f"{n + term}x+{(n + term) * term}" for term in terms)
    return Given(f"is {reference} the same as {given}?", {"reference": reference, "answer": given})


def tutoring(size):
    """A learner's working, of three lines for each `size`."""
    n = next(unique)
    lines = [f"3x + {left} = {3 * n + left}" for left in range(3 * size - 2, 0, -1)]
    return Given("; ".join([*lines, f"3x = {3 * n}", f"x = {n}"]), before=["/math check my working"])


def class_sheet(size):
    """30 learners for each `size`, and 10 questions. One answer in seven is wrong."""
    n, questions = next(unique), range(2, 12)
    rows = [["Name", *(f"Q{q - 1}" for q in questions)], ["Key", *(f"{n + q}(x+{q})" for q in questions)]]
    for learner in range(30 * size):
        slips = [learner * ((learner + q) % 7 == 0) for q in questions]
        answers = (f"{n + q}x+{(n + q) * q + slip}" for q, slip in zip(questions, slips, strict=True))
        rows.append([f"Learner {learner}", *answers])
    return Given("/math", file=("class.csv", "\n".join(map(",".join, rows)).encode()))


def proofreading(size):
    return Given(f"/spelling proofread this: {(text := repeated(PROSE, size))}", {"text": text})


def document(size):
    """A Word file of about 500 words for each `size`."""
    texts = (repeated(PROSE, 1) + repeated(CLEAN_PROSE, 5) for _ in range(5 * size))
    return Given("/spelling", file=("report.docx", word_file(*(paragraph(run(text)) for text in texts))))


def question(size):
    return Given(f"/about {(text := repeated('How do I install Parlour {n}? ', size))}", {"text": text})


def form(size):
    """The last answer to a form of four slots for each `size`."""
    *answers, last = (f"room {next(unique)}" for _ in range(FORM_SLOTS * size))
    return Given(last, before=[f"/begin_{size}", *answers])


def story(size):
    text = repeated(EVENT, size)
    if size == 1:
        return Given(f"/novel {text}", {"text": text})
    # A note has a few sentences at most; the rest is the story so far.
    return Given(f"/novel continue this story: {text}", {"story": text, "text": repeated(EVENT, 1)})


def forms_project(folder, sizes):
    project = {key: {} for key in ("slots", "forms", "responses")} | {"nlu": [], "rules": [], "intents": []}
    for size in sizes:
        name, intent = f"form_{size}", f"begin_{size}"
        slots = [f"{name}_{number}" for number in range(FORM_SLOTS * size)]
        project["intents"].append(intent)
        project["nlu"].append({"intent": intent, "examples": f"- fill in form {size}"})
        project["forms"][name] = {"required_slots": slots}
        steps = [{"intent": intent}, {"action": name}, {"active_loop": name}]
        project["rules"].append({"rule": name, "steps": steps})
        for slot in slots:
            asked = {"type": "from_text", "conditions": [{"active_loop": name, "requested_slot": slot}]}
            project["slots"][slot] = {"type": "text", "mappings": [asked]}
            project["responses"][f"utter_ask_{slot}"] = [{"text": f"Which room is {slot}?"}]
    (path := folder / "forms.yml").write_text(yaml.dump(project))
    return path


SKILLS = {
    consultation: "telemedicine",
    answer: "math",
    tutoring: "math",
    class_sheet: "math",
    proofreading: "spelling",
    document: "spelling",
    question: "about",
    form: "forms",
    story: "novel",
}
