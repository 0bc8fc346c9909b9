"""What a menu offers when a message is unclear."""

from dialogue.builtin_replies import Neither
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.interpreter.choosing import offers
from dialogue.interpreter.classifier import Scores
from dialogue.interpreter.options import Option


def test_an_answer_to_the_last_menu_is_not_offered_in_the_next():
    about = Option("about")
    assert offers(Scores([(about, 0.4), (Option(BUILT_IN, Neither, resumes=True), 0.35)])) == [about]
