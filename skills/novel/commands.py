"""What a writer can ask for."""

from dialogue.commands import Command, FreeText, GoBack, Help, Stop, Why


class NewStory(Command):
    """Wants to start writing a new story, perhaps giving its genre, premise, first event or opening lines."""

    opens = True
    title: str = ""
    premise: str = ""
    prose: str = ""
    """The writer's own opening."""


class ListStories(Command):
    """Asks for the list of their saved stories."""

    opens = True


class OpenStory(Command):
    """Wants to reopen one of their saved stories, named by its number or title, or else the latest."""

    opens = True
    number: int | None = None
    title: str = ""


class DeleteStory(Command):
    """Wants the whole story deleted."""


class Finish(Command):
    """Has finished writing for now."""

    includes = (Stop,)


class Direction(FreeText):
    """Says what happens next in the story, or asks for a new scene, conversation or description in it."""

    lasting = True


class Continue(Command):
    """Asks for more of the story, perhaps a number of words, without saying what happens."""

    lasting = True


class AddProse(Command):
    """Wants their own prose added to the story exactly as they wrote it."""

    lasting = True
    prose: str = ""


class NewChapter(Command):
    """Starts a new chapter, perhaps giving its title."""

    lasting = True
    title: str = ""


class Ideas(Command):
    """Asks for ideas or suggestions for what could happen next, without having anything written."""


class SuggestName(Command):
    """Asks for suggestions for the story's title, or for the name of a character or a place in it."""


class Outline(Command):
    """Asks for an outline or a plan of the whole book, or of chapters that are not written yet."""


class Pick(Command):
    """Picks one of the numbered ideas or versions on offer."""

    lasting = True
    number: int | None = None


class Retry(Command):
    """Dislikes the last passage and wants another try at it, without saying what to change."""

    lasting = True


class Alternatives(Command):
    """Asks to see several versions of a passage, or its earlier versions, to choose between."""

    number: int | None = None


class Revision(Command):
    """Changes a passage: the one with this number, the one about something, or else the last."""

    lasting = True
    number: int | None = None
    about: str = ""


class Rewrite(Revision):
    """Asks for an existing passage to be rewritten, in another manner or with something else happening."""

    wish: str = ""


class Expand(Revision):
    """Asks for an existing passage to be made longer."""


class Shorten(Revision):
    """Asks for an existing passage to be made shorter."""


class Describe(Revision):
    """Asks for more description or sensory detail within an existing passage."""


class Edit(Revision):
    """Gives their own words to put in place of a whole passage."""

    prose: str = ""


class ChangeWords(Command):
    """Wants one word or name changed to another throughout the story."""

    lasting = True
    old: str = ""
    new: str = ""


class Remove(Revision):
    """Wants a character taken off the cast list, a piece of lore dropped, or a passage or sentence cut."""

    character: str = ""
    lore: int | None = None


class Roles(Command):
    """Asks what was checked or corrected in the last passage, or who does what to whom in it."""

    includes = (Why,)


class Cast(Command):
    """Asks for the list of characters, or names or describes a character for it."""

    lasting = True
    entry: str = ""


class Lore(Command):
    """Asks for the list of facts about the story's world, or gives a fact to be remembered."""

    lasting = True
    fact: str = ""


class Note(Command):
    """Gives a standing wish about the style or tone of everything to come, or asks to see that note."""

    lasting = True
    note: str = ""


class ClearNote(Command):
    """Wants the author's note about style removed."""

    lasting = True


class SetVoice(Command):
    """Sets, or asks about, the tense or the point of view in which the story is told."""

    lasting = True
    voice: str = ""


class Title(Command):
    """Gives the story a title, or asks about its title."""

    lasting = True
    title: str = ""


class Genre(Command):
    """Changes the genre of the current story, or asks which genres there are."""

    lasting = True
    genre: str = ""


class Read(Command):
    """Asks to be shown the story's text, or a numbered passage of it."""

    number: int | None = None


class Summary(Command):
    """Asks for a summary or recap of the story so far."""


class WordCount(Command):
    """Asks how long the story is, in words or pages, or which chapter it is at."""


class StoryQuestion(Command):
    """Asks a question about the story's characters or events, to be answered from what is written."""


class Opinion(Command):
    """Asks whether the story is any good, or for criticism or advice on writing or publishing."""


class Export(Command):
    """Wants the story as a file to download, perhaps naming a format."""

    format: str = ""


class StoryHelp(Command):
    """Asks which commands there are for writing a story."""

    includes = (Help,)


OPENING = (NewStory, ListStories, OpenStory, GoBack)
FIRST_STEPS = (Direction, AddProse, Pick, Cast, Lore, Note, SetVoice, Title, Genre, Ideas)
"""What may answer the invitation to begin."""
IN_A_STORY = (
    *(DeleteStory, Finish, Direction, Continue, AddProse, NewChapter, Ideas, Pick, Retry, Alternatives),
    *(Rewrite, Expand, Shorten, Describe, Edit, ChangeWords, Remove, Roles),
    *(Cast, Lore, Note, ClearNote, SetVoice, Title, Genre),
    *(Read, Summary, WordCount, StoryQuestion, Opinion, Outline, SuggestName, Export, StoryHelp),
)
COMMANDS: tuple[type[Command], ...] = (*OPENING, *IN_A_STORY)
