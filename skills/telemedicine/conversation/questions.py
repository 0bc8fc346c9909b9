"""Asks the open question, and says why it is asked or what it means."""

from dialogue.skill import Choice, Reply, Turn
from skills.telemedicine.conversation.wording import listing
from skills.telemedicine.engine.assessor import Assessor
from skills.telemedicine.state import Step

DURATIONS = {"for_hours": 6, "for_days": 72, "for_weeks": 500, "for_months": 3000}
"""The hours that each button stands for."""
YES_OR_NO = ("confirm", "finding", "warning", "rule_out", "term")
MAX_BUTTONS = 8
_NONE = ("nothing", "skip")
_CHOICES = {"sex": ("female", "male"), "duration": tuple(DURATIONS), "history": _NONE, "allergies": _NONE}


def ask(turn: Turn, assessor: Assessor, step: Step) -> Reply:
    assert step.question
    kind, key = step.question.kind, step.question.finding
    if kind in YES_OR_NO:
        wording = {"term": "ask_term", "confirm": "ask_confirm"}.get(kind, "ask_finding")
        question = key if kind == "term" else assessor.knowledge.findings[key].ask
        return turn.ask(wording, choices=("yes", "no", "unsure"), question=question)
    if kind == "describe":
        prompt = assessor.knowledge.findings[key].describe if key else ""
        return turn.ask("ask_describe" if prompt else "ask_more", choices=("skip",), question=prompt)
    wording = f"ask_{kind}"
    if kind == "complaint" and step.vague_openings:
        wording = "ask_complaint_again"
    elif step.chart.person and kind in ("age", "sex"):
        wording = f"ask_their_{kind}"
    return turn.ask(wording, choices=_CHOICES.get(kind, ()))


def why(turn: Turn, assessor: Assessor, step: Step) -> Reply:
    assert step.question
    if step.question.kind not in ("finding", "rule_out"):
        return turn.say(f"why_{step.question.kind}")
    rows = assessor.interview.at_stake(
        step.question.finding, step.chart, assessor.differential.belief(step.chart)
    )
    yes, no = ([assessor.differential.conditions[row].name for row in side] for side in rows)
    if not yes:
        return turn.say("why_term")
    key = "why_rule_out" if step.question.kind == "rule_out" else "why_either" if no else "why_yes"
    return turn.say(key, yes=listing(turn.phrases, yes, "or"), no=listing(turn.phrases, no or yes, "or"))


def explain(turn: Turn, assessor: Assessor, step: Step) -> Reply:
    assert step.question
    finding = assessor.knowledge.findings.get(step.question.finding)
    if step.question.kind not in YES_OR_NO:
        return turn.say(f"explain_{step.question.kind}")
    if not finding:
        return why(turn, assessor, step)
    return turn.say(
        "explain_meaning" if finding.means else "explain_finding", meaning=finding.means, finding=finding.name
    )


def removals(turn: Turn, assessor: Assessor, keys: list[str]) -> list[Choice]:
    """A button for each finding, which takes it off the chart."""
    names = zip(keys[:MAX_BUTTONS], assessor.names(keys), strict=False)
    return [Choice(title=turn.phrases("remove", finding=name), value=f"remove: {key}") for key, name in names]
