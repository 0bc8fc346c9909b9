"""Correction with no dictionary, on a small collection of lab reports."""

import pytest
from gensim.models import FastText
from gensim.models.fasttext import save_facebook_model

from dialogue.errors import ParlourError
from skills.spelling.engine.merges import read_merges
from skills.spelling.job import Text
from skills.spelling.training.options import Training

REPORTS = {
    "Zorbactia quellensis isolated from blood": 40,
    "Zorbactia quelensis isolated from blood": 1,
    "Enterococcus faecis isolated from urine": 40,
    "Enterococcus faecium isolated from urine": 1,
    "Vibrantia morlanae grown in sputum": 40,
    "Vibrantia morlanai grown in sputum": 9,
    "sensitive to vancomycin": 40,
    "sensitive to vancomicin": 1,
}
LINES = [report for report, count in REPORTS.items() for _ in range(count)]


@pytest.fixture
def propose(make_skill, tmp_path):
    def propose(**options):
        (tmp_path / "reports.csv").write_text("id,Result\n" + "".join(f"1,{line}\n" for line in LINES))
        options = Training(column="result", out=tmp_path / "merges.csv", **options)
        make_skill("spelling").train(tmp_path / "reports.csv", options)
        return read_merges(tmp_path / "merges.csv")

    return propose


def test_a_typo_of_a_word_in_no_dictionary_is_merged_once_reviewed(propose, make_skill):
    merges = propose()
    assert {word: merge.correction for word, merge in merges.items() if merge.apply} == {
        "quelensis": "quellensis"
    }
    assert "too often" in merges["morlanai"].caution
    assert "drug" in merges["vancomicin"].caution
    skill = make_skill("spelling", merges="merges.csv")
    assert skill.run(Text(text="Z. QUELENSIS, V. morlanai")).corrected == "Z. QUELLENSIS, V. morlanai"


def test_a_rare_right_word_that_the_terminology_lacks_is_protected(propose, tmp_path):
    (tmp_path / "terms.txt").write_text("Enterococcus faecis\n")
    merge = propose(terminology=tmp_path / "terms.txt")["faecium"]
    assert (merge.correction, merge.apply) == ("faecis", False)


@pytest.mark.parametrize("form", ["fasttext", "word2vec binary", "word2vec text"])
def test_embeddings_are_read_from_a_file(propose, tmp_path, form):
    model = FastText(
        [line.lower().split() for line in LINES], vector_size=16, min_count=1, bucket=2000, workers=1
    )
    if form == "fasttext":
        save_facebook_model(model, str(tmp_path / "vectors"))
    else:
        model.wv.save_word2vec_format(str(tmp_path / "vectors"), binary=form.endswith("binary"))
    assert propose(embeddings=tmp_path / "vectors")["quelensis"].correction == "quellensis"


def test_a_file_that_holds_no_embeddings_is_named(propose, tmp_path):
    (tmp_path / "vectors").write_text("these are no vectors")
    with pytest.raises(ParlourError, match="vectors: can't be read as a fastText or word2vec file"):
        propose(embeddings=tmp_path / "vectors")


def test_a_reviewed_table_is_never_overwritten(propose, tmp_path):
    (tmp_path / "merges.csv").write_text("reviewed")
    with pytest.raises(ParlourError, match="may hold a review"):
        propose()
    assert (tmp_path / "merges.csv").read_text() == "reviewed"
