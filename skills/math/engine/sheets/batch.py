"""Marks a file for `parlour batch`, where nothing can be asked."""

import gc
from collections.abc import Callable
from functools import partial

from dialogue.errors import ParlourError, did_you_mean
from dialogue.languages import current_language, speaking
from dialogue.skill import FileRequest, FileResult
from skills.common import sheets
from skills.math.engine.grader import Grader
from skills.math.engine.sheets import report
from skills.math.engine.sheets.gradebook import Gradebook
from skills.math.engine.sheets.reading import read_class
from skills.math.job import Attempt

_FIELDS = (*Attempt.model_fields, "marks")


def mark_file(
    request: FileRequest, grader: Grader, likeness: report.Likeness, language_of: Callable[[str], str]
) -> FileResult:
    for names, fields in ((request.columns, (*_FIELDS, "learner")), (request.defaults, _FIELDS)):
        for name in names.keys() - set(fields):
            raise ParlourError(f'The math job has no field "{name}"{did_you_mean(name, fields)}')
    if request.out:
        sheets.require_format(request.out, sheets.FORMATS)
    read = partial(
        read_class,
        request.file,
        request.key,
        request.columns,
        {},
        grader.marker.reference_for,
        request.defaults,
    )
    sheet = read()
    if not sheet.responses:
        raise ParlourError(
            f'{request.file.name}: needs a column "reference", a row or a tab called "Key", or --key FILE, '
            "since I can't work out the answers from its questions"
            + "".join(
                f". {grader.phrases(note.key, **note.values)}"
                for note in sheet.notes
                if note.key == "note_key_unmatched"
            )
        )
    first = sheet.responses[0]
    headings = [
        *(title for title in first.cells if title not in _FIELDS),
        *(each.text for each in sheet.items[:20]),
    ]
    language = request.language or language_of(" ".join(headings))
    is_reworded = language != current_language()
    with speaking(language):
        sheet = read() if is_reworded else sheet  # Its rows hold the labels of its questions.
        gc.freeze()  # Or each full collection would look through every row.
        return report.tabs(Gradebook(sheet, grader, lambda _: None), likeness)
