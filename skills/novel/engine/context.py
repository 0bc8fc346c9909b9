"""Gathers the part of a story that bears on one passage: for the prompt, and for the checks."""

import asyncio
from collections.abc import Sequence

from dialogue.text.words import plain_words
from skills.novel.engine import casting, prose, recall
from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.continuity import Canon
from skills.novel.engine.checks.events import Reader, Reading, Role
from skills.novel.engine.checks.referents import Referents
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.plan import Brief
from skills.novel.engine.prompts import Scene, phrases
from skills.novel.engine.settings import Genre, Settings, Sizes
from skills.novel.engine.story import Bible, Character
from skills.novel.engine.voice import Voice

CAST_SHOWN = 6
WORDS_FOR_PRONOUNS = 120
WORDS_A_PASSAGE = 8
"""The fewest that are reckoned with, when deciding how many passages to fetch."""


def genre_of(manuscript: Manuscript, settings: Settings) -> Genre:
    return settings.genres.get(manuscript.bible.genre) or settings.genres[settings.genre]


async def recent(manuscript: Manuscript, position: int, most: int) -> str:
    """The text before `position`. Its start moves on in jumps, so that a model can reuse what it has read."""
    if position == len(manuscript) and manuscript.story.words > most:
        most -= (most - manuscript.story.words) % (most // 3)
    passages = await manuscript.passages(position - most // WORDS_A_PASSAGE, position)
    return prose.last_words("\n\n".join(each.text for each in passages if not each.heading), most)


async def gather(
    manuscript: Manuscript,
    settings: Settings,
    sizes: Sizes,
    note: str,
    position: int,
    *,
    after: str = "",
    before: str = "",
    voice: Voice,
    established: Sequence[Reading] = (),
) -> Scene:
    bible, encoder = manuscript.bible, manuscript.encoder
    text = f"{await recent(manuscript, position, sizes.context_words)}\n\n{after}".strip()
    ending = prose.last_words(text, 150)
    query = note or prose.last_words(text, 30) or bible.premise
    things, mentioned = casting.things(bible), set(plain_words(f"{ending} {note}"))
    lore = bible.lore
    if len(lore) > sizes.recalled:
        defining = [fact for fact in lore if things & mentioned.intersection(plain_words(fact))]
        nearest = await asyncio.to_thread(recall.best, encoder, lore, query, sizes.recalled)
        lore = [*dict.fromkeys([*defining[: sizes.recalled], *(fact for _, fact in nearest)])]
    objects = [
        each for each in bible.cast if each.keys <= things and each.keys & mentioned and each.description
    ]
    replaced = " ".join(each.text for each in await manuscript.passages(position, position + 1))
    out_of_view = query and manuscript.story.words > len(f"{text} {replaced}".split())
    found = await manuscript.search(query, sizes.recalled, f"{text} {replaced}") if out_of_view else []
    premise = phrases(settings.wording)("premise", premise=bible.premise) if bible.premise else ""
    return Scene(
        genre=genre_of(manuscript, settings),
        recent=text,
        sequel=before,
        cast=_in_view(bible, things, note, ending),
        names=frozenset(word for each in bible.cast for word in plain_words(each.name)),
        dead=frozenset(key for each in bible.cast if each.dead for key in each.keys)
        - {key for each in bible.cast if not each.dead for key in each.keys},
        things=things,
        lore=[*lore, *(f"{each.name} is {each.description}." for each in objects)],
        memories=[each.text for each in found],
        established=established,
        guidance=f"{premise} {bible.note}".strip(),
        voice=voice,
        thread=manuscript.thread,
    )


def _in_view(bible: Bible, things: frozenset[str], note: str, ending: str) -> list[Character]:
    people = [each for each in bible.cast if not each.keys <= things]
    asked, lately = set(plain_words(note)), set(plain_words(ending))
    present = [each for each in people if each.keys & asked]
    if len(present) < 2 or asked & lexicon.SEXES.keys():
        present += [each for each in people if each.keys & lately and each not in present]
    return (present or [each for each in people if not each.dead])[:CAST_SHOWN]


def canon(reader: Reader, scene: Scene, brief: Brief, note: str, newcomers: bool) -> tuple[Canon, Referents]:
    """What the passage is held to, and whom its pronouns may mean."""
    described = [f"{each.name} is {each.description}." for each in scene.cast if each.description]
    lore = [sentence for fact in scene.lore for sentence in prose.sentences(fact)]
    in_view = " ".join([*described, *lore, *scene.memories, scene.guidance, scene.recent, note])
    doers = [(event, each) for beat in brief.beats for event in beat.events if (each := event.get(Role.WHO))]
    named = [beat.quote(name) for beat in brief.beats for name in beat.names]
    newcomer = (Character(name=name) for name in dict.fromkeys(named))
    people = [*scene.cast, *(each for each in newcomer if not each.keys & (scene.names | scene.things))]
    narrator = Character(name=scene.voice.narrator).keys if scene.voice.person == "first" else frozenset()
    referents = Referents(((each.keys, f"{each.name} {each.description}") for each in people), narrator)
    for sentence in prose.sentences(prose.last_words(scene.recent, WORDS_FOR_PRONOUNS)):
        referents.observe(reader.read(sentence))
    referents.skim(scene.recent)
    referents.expect(brief.beats, note)
    held_to = Canon(
        known=scene.names.union(plain_words(in_view)),
        facts=[*map(reader.read, [*lore, *described]), *scene.established],
        beats=[*dict.fromkeys(brief.beats)],
        names=scene.names,
        # The writer may raise the dead, and give a boat a voice.
        dead=scene.dead.difference(*(each.keys for _, each in doers)),
        things=scene.things.difference(
            *(each.keys for event, each in doers if event.verb.lemma in lexicon.PERSONAL)
        ),
        voice=scene.voice,
        open_cast=newcomers or not (people or scene.recent),
    )
    return held_to, referents
