"""What a person can ask of the speller."""

from dialogue.commands import (
    Command,
    Explain,
    Feelings,
    FreeText,
    No,
    OtherLanguage,
    OutOfScope,
    Skip,
    Value,
    Yes,
)


class Spell(Command):
    """Asks how a word or a short phrase is spelled, or whether it is spelled right."""

    opens = True
    word: str = ""
    sentence: str = ""
    """A sentence that shows which word is meant."""


class SpellOut(Command):
    """Asks for a word letter by letter, or which or how many letters it has."""

    opens = True
    word: str = ""


class ChooseSpelling(Command):
    """Asks which of two or three spellings, or like-sounding words, is right, perhaps in a given sentence."""

    opens = True
    first: str = ""
    second: str = ""
    third: str = ""
    sentence: str = ""


class RegionalSpelling(Command):
    """Asks for the British or American spelling of a word, or which of the two a spelling is."""

    opens = True
    word: str = ""


class DefineWord(Command):
    """Asks what an English word means, as one would ask a dictionary."""

    opens = True
    includes = (Explain,)
    word: str = ""


class WordForms(Command):
    """Asks for the plural, the past tense or another form of a word."""

    opens = True
    word: str = ""


class SpellingTest(Command):
    """Asks for a spelling test, a quiz or words to practise."""

    opens = True


class UseInSentence(Command):
    """Asks for an example sentence that uses a word."""

    opens = True
    word: str = ""


class CompareWords(Command):
    """Asks for the difference between two words that are easily confused, or when to use each."""

    opens = True
    first: str = ""
    second: str = ""


class AnotherWord(Command):
    """After a word was looked up, names one more word, with no other request: "and rythm?"."""

    any_language = True
    word: str = ""


class Proofread(FreeText):
    """Asks to have a text checked for spelling or grammar. The text may come before, after or later."""

    any_language = True
    opens = True
    passage: str = ""


class AnotherText(FreeText):
    """After a text was proofread, offers one more, with no other request: "here's the next bit: ..."."""

    any_language = True
    passage: str = ""


class TextToCheck(FreeText):
    """After being asked for it, sends the text to proofread, on any topic, with no request around it."""

    any_language = True
    includes = (FreeText, OutOfScope, Value, Feelings, OtherLanguage)


class ProofreadStory(Command):
    """Asks to proofread the story that they have been writing with the assistant, without pasting it."""

    opens = True


class CheckGrammar(Command):
    """Asks whether the grammar or punctuation of the text that was just checked is right too."""

    opens = True


class AcceptChanges(Command):
    """Accepts all of the proofreader's suggested changes, or some of them."""

    which: str = ""
    """Numbers or words that name the changes."""
    but: str = ""
    """The same for the exceptions."""


class RejectChanges(Command):
    """Rejects all or some of the proofreader's suggested changes, to keep their own word as written."""

    which: str = ""
    but: str = ""


class SwapChange(Command):
    """Wants another word than the proofreader suggested, or to replace a word of the proofread text."""

    which: str = ""
    replacement: str = ""


class PickSuggestion(Command):
    """Picks one of the numbered suggestions for a change, as its button does."""

    change: int | None = None
    option: int | None = None
    """0 is the word as it was written."""


class ListChanges(Command):
    """Asks what the proofreader changed or found."""


class OneByOne(Command):
    """Asks to go through the proofreader's changes one at a time, or for the next one."""


class ShowText(Command):
    """Asks to see the corrected text in the chat, clean and ready to copy."""


class DownloadText(Command):
    """Asks for the corrected text or document as a file."""


class AddWord(Command):
    """Says that a flagged word is a real word or a name, or asks to add a word to their own dictionary."""

    opens = True
    word: str = ""


class RemoveWord(Command):
    """Asks to take a word out of their own dictionary."""

    opens = True
    word: str = ""


class ListWords(Command):
    """Asks which words are in their own dictionary."""

    opens = True


class Reword(Command):
    """Asks to have the proofread text rephrased, shortened, restyled or judged, beyond its mistakes."""


class LanguageQuestion(Command):
    """Asks for a word's sound, origin, synonyms, rhymes or translation, or for a lesson in grammar."""


OF_A_REVIEW = (
    *(AcceptChanges, RejectChanges, SwapChange, PickSuggestion),
    *(ListChanges, OneByOne, ShowText, DownloadText),
)
OF_ONE_CHANGE = (Yes, No, Skip, Value)
COMMANDS = (
    *(Spell, SpellOut, ChooseSpelling, RegionalSpelling, DefineWord, UseInSentence, CompareWords),
    *(AnotherWord, Proofread, AnotherText, TextToCheck, ProofreadStory, CheckGrammar),
    *OF_A_REVIEW,
    *(WordForms, SpellingTest, AddWord, RemoveWord, ListWords, Reword, LanguageQuestion),
)
