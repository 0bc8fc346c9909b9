"""How a message is cut up to be read."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from skills.safety.engine.passages import WHOLE_WORDS, passages


@given(st.lists(st.sampled_from([" ", " ", " ", " ", ". ", "\n", "? ", ' "']), min_size=1, max_size=300))
def test_every_word_is_read_and_none_more_than_three_times(gaps):
    text = "".join(f"w{number}{gap}" for number, gap in enumerate(gaps))
    read = [[word.strip('.?"') for word in passage.text.split()] for passage in passages(text)]
    counts = Counter(word for words in read for word in words if word)
    assert len(counts) == len(gaps) and max(counts.values()) <= 3
    assert max(map(len, read)) <= WHOLE_WORDS


def test_one_sentence_is_read_once_as_it_was_typed():
    assert passages("Is  this right?") == [("Is  this right?", "Is  this right?")]


def test_a_quotation_stays_with_its_speaker():
    text = 'She wrote: "I am sorry. I cannot stay." Then she left for Paris.'
    assert "I cannot stay." not in [passage.text.strip('"') for passage in passages(text)]
