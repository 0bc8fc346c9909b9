"""Lists whatever in a project Parlour ignores, can't do, or does in a way of its own."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel

from dialogue.errors import did_you_mean
from dialogue.yamlfile import Location
from skills.rasa.engine.core.domain import DEFAULT_ACTIONS, INFLUENTIAL_TYPES, Domain
from skills.rasa.engine.core.forms import question_for
from skills.rasa.engine.core.policies import contradictions
from skills.rasa.engine.core.stories import is_end_to_end
from skills.rasa.engine.nlu.interpreter import DIMENSIONS, dimensions, learns_entities, matched_types
from skills.rasa.engine.project import FILES, FOLDERS, SUFFIXES, Project, Source, named
from skills.rasa.engine.schema import Component, Document, Step

NEWEST_FORMAT = (3, 1)
OWN_CLASSIFIER = "is replaced by Parlour's classifier, whose confidences differ"
COMPONENTS = {
    r"FallbackClassifier|EntitySynonymMapper|RegexEntityExtractor": "",
    r"RulePolicy|(Augmented)?MemoizationPolicy": "",
    r"DIETClassifier": "is replaced by Parlour's classifier and entity tagger, whose confidences differ",
    r"\w+IntentClassifier|LogisticRegressionClassifier|ResponseSelector": OWN_CLASSIFIER,
    r"(CRF|Mitie)EntityExtractor": "is replaced by Parlour's entity tagger",
    r"DucklingEntityExtractor": "is replaced by built-in extractors, which read fewer wordings",
    r"SpacyEntityExtractor": "is not run, so its entities are found only if examples annotate them",
    r"TEDPolicy": "is replaced by a smaller learned policy, which may choose otherwise where no story fits",
    r"UnexpecTEDIntentPolicy": "is ignored, so action_unlikely_intent is never predicted",
    r"\w+(Tokenizer|Featurizer|NLP)": "is ignored; Parlour has features of its own",
}
COMMANDS = ("cancel", "forget")

Finding = tuple[Location, str]


def check_project(project: Project, domain: Domain, *, has_action_server: bool, encoder: str) -> list[str]:
    """Raises for a rule or a story that could not run."""
    warnings = []
    for source in project.sources:
        document = source.document
        findings = [
            *_unknown_keys(document, []),
            *_config(document, project, encoder),
            *_slots_and_forms(document, project, domain),
            *_responses(document, project),
            *_examples(document),
            *_dialogues(source, project, domain),
        ]
        if not has_action_server and (remote := [a for a in document.actions if a in domain.custom_actions]):
            findings.append((["actions"], _unserved(remote)))
        findings += [
            (
                ["intents"],
                f"a typed /{name} is Parlour's own command, though a button can send it as an intent",
            )
            for name in COMMANDS
            if name in document.intents
        ]
        findings.sort(key=lambda finding: source.file.line(finding[0]))
        warnings += [str(source.file.error(place, cause)) for place, cause in findings]
    warnings += [f"{project.path}: {clash}" for clash in contradictions(project, domain)]
    return [*warnings, *_other_files(project.path)] if project.path.is_dir() else warnings


def _unserved(actions: list[str]) -> str:
    defaults = [name for name in actions if name in DEFAULT_ACTIONS]
    cause = f"no action server is set, so these can't run: {', '.join(actions)}; set action_url"
    return cause + (f" (until then, the built-in {', '.join(defaults)} will stand in)" if defaults else "")


def _unknown_keys(part: object, place: list[str | int]) -> Iterator[Finding]:
    if isinstance(part, BaseModel):
        fields = type(part).model_fields
        if (extra := list(part.model_extra or ())) and isinstance(part, Component):
            yield place, f"these options of {part.name} are ignored: {', '.join(extra)}"
        for key in extra if not isinstance(part, Component) else ():
            hint = did_you_mean(key, (field.alias or name for name, field in fields.items()))
            yield [*place, key], f'"{key}" is ignored{hint if hint.endswith("?") else ""}'
        for name in (name for name in fields if name in part.model_fields_set):
            yield from _unknown_keys(getattr(part, name), [*place, fields[name].alias or name])
    elif isinstance(part, dict | list):
        for step, inner in part.items() if isinstance(part, dict) else enumerate(part):
            yield from _unknown_keys(inner, [*place, step])


def _config(document: Document, project: Project, encoder: str) -> Iterator[Finding]:
    if tuple(map(int, re.findall(r"\d{1,9}", document.version or "")[:2])) > NEWEST_FORMAT:
        yield ["version"], "this format is newer than 3.1; Rasa 3.6 skips the file, and Parlour reads it"
    if (document.language or "en")[:2] != "en" and "multilingual" not in encoder:
        yield (
            ["language"],
            "the sentence encoder knows only English; set router.encoder to a multilingual one",
        )
    if document.recipe not in (None, "default.v1"):
        yield ["recipe"], "only the recipe default.v1 is understood, so the default pipeline is assumed"
    if document.recipe and not document.pipeline:
        yield ["pipeline"], f"the default pipeline {OWN_CLASSIFIER}"
    if document.recipe and not document.policies:
        yield (
            ["policies"],
            f"the default TEDPolicy {COMPONENTS['TEDPolicy']}, and UnexpecTEDIntentPolicy is ignored",
        )
    for key, components in ("pipeline", document.pipeline), ("policies", document.policies):
        for at, component in enumerate(components):
            fates = (fate for pattern, fate in COMPONENTS.items() if re.fullmatch(pattern, component.name))
            if fate := next(fates, "is not run; to keep it, hand the turns to a Rasa server with `url`"):
                yield [key, at], f"{component.name} {fate}"
            if component.name.startswith("Duckling") and (
                lost := set(component.dimensions or ()) - set(DIMENSIONS)
            ):
                yield (
                    [key, at, "dimensions"],
                    f"these dimensions are not extracted: {', '.join(sorted(lost))}",
                )
            if not component.use_word_boundaries:
                yield [key, at, "use_word_boundaries"], "lookup tables always match whole tokens"
    if (document.rules or document.forms) and not named(project.policies, "RulePolicy"):
        yield (
            ["rules" if document.rules else "forms"],
            "these are ignored, since `policies` has no RulePolicy",
        )


def _slots_and_forms(document: Document, project: Project, domain: Domain) -> Iterator[Finding]:
    found = {*dimensions(project, domain), *matched_types(project, domain)}
    found |= project.training.annotated_types() if learns_entities(project) else set()
    for name, slot in document.slots.items():
        if slot.type not in (*INFLUENTIAL_TYPES, "any"):
            yield (
                ["slots", name, "type"],
                f'the slot type {slot.type} is taken as "any", which policies don\'t see',
            )
        if "mappings" not in slot.model_fields_set:
            yield ["slots", name], f"{name} has no `mappings`, so only an action can fill it"
        for entity in {mapping.entity for mapping in slot.mappings if mapping.entity} - found:
            yield (
                ["slots", name],
                f"nothing extracts the entity {entity} from text, so only a payload can give it",
            )
    for name, form in document.forms.items():
        for at, wanted in enumerate(form.required_slots):
            place: Location = ["forms", name, "required_slots", at]
            if wanted not in domain.slots:
                yield place, f'there is no slot "{wanted}"{did_you_mean(wanted, domain.slots)}'
            elif not question_for(name, wanted, domain):
                yield place, f"nothing asks for {wanted}; add the response utter_ask_{wanted}"


def _responses(document: Document, project: Project) -> Iterator[Finding]:
    for name, variations in document.responses.items():
        if project.merged.responses[name] != variations:
            yield ["responses", name], f"{name} is also in an earlier file, whose wording is used"
        for at, variation in enumerate(variations):
            if variation.attachment:
                yield (
                    ["responses", name, at, "attachment"],
                    'an attachment is sent as custom: {"attachment": ...}',
                )
            if variation.channel not in (None, "collector", "socketio", "web", "telegram", "terminal"):
                yield (
                    ["responses", name, at],
                    f'no connector goes by "{variation.channel}", so this is never said',
                )


def _examples(document: Document) -> Iterator[Finding]:
    for at, block in enumerate(document.nlu):
        lines = block.examples.splitlines() if isinstance(block.examples, str) else []
        if stray := next((line.strip() for line in lines if line.strip()[:1] not in ("", "-")), None):
            yield ["nlu", at, "examples"], f'"{stray[:40]}" is skipped, since it has no dash before it'


def _dialogues(source: Source, project: Project, domain: Domain) -> Iterator[Finding]:
    document = source.document
    exits = {step.checkpoint for story in project.merged.stories for step in story.steps[1:]}
    told = [("rules", [r.steps for r in document.rules]), ("stories", [s.steps for s in document.stories])]
    for key, dialogues in told:
        for at, steps in enumerate(dialogues):
            if is_end_to_end(steps):
                yield (
                    [key, at],
                    "this is skipped: end-to-end steps, `user` with no intent or `bot`, are not supported",
                )
            elif steps and steps[0].checkpoint and steps[0].checkpoint not in exits:
                yield [key, at], f"no story leads to the checkpoint {steps[0].checkpoint}"
            else:
                yield from _steps(steps, [key, at, "steps"], source, domain)
    for at, rule in enumerate(document.rules):
        yield from _steps(rule.condition, ["rules", at, "condition"], source, domain)


def _steps(steps: Sequence[Step], place: Location, source: Source, domain: Domain) -> Iterator[Finding]:
    for at, step in enumerate(steps):
        here = [*place, at]
        if step.action and step.action not in domain.actions:
            hint = did_you_mean(step.action, domain.actions)
            raise source.file.error(here, f'there is no response, form or action "{step.action}"{hint}')
        if step.intent and (intent := step.intent.strip().removeprefix("/")) not in domain.intents:
            yield here, f'there is no intent "{intent}"{did_you_mean(intent, domain.intents)}'
        for name in (
            name for each in step.slot_was_set for name in ([each] if isinstance(each, str) else each)
        ):
            if name not in domain.slots:
                yield here, f'there is no slot "{name}"{did_you_mean(name, domain.slots)}'
        yield from _steps(step.alternatives, [*here, "or"], source, domain)


def _other_files(folder: Path) -> Iterator[str]:
    for path in sorted(folder.iterdir()):
        if path.stem == "credentials":
            yield f"{path}: is ignored; channels are set under `connectors` in Parlour's config"
        elif path.suffix in SUFFIXES and path.stem not in FILES and not path.name.startswith("."):
            yield f"{path}: is not read; training data belongs in data/, and parts of the domain in domain/"
    for path in sorted(path for name in FOLDERS for path in (folder / name).rglob("*")):
        if path.is_file() and path.suffix not in SUFFIXES and not path.name.startswith("."):
            yield f"{path}: is not read, since it is not YAML"
    for path in sorted([*folder.glob("actions.py"), *(folder / "actions").rglob("*.py")]):
        if b"ReminderScheduled" in path.read_bytes():
            yield f"{path}: reminders are not supported, so ReminderScheduled does nothing"
