"""A backup is a zip file of the database, as SQLite whatever its kind, and of `data/skills`."""

import zipfile
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from agent.config import Config
from dialogue.artefacts import replacing
from dialogue.errors import ParlourError
from dialogue.store.copying import copy
from dialogue.store.database import Database
from dialogue.store.engines import describe

DATABASE = "parlour.db"
LEARNED = "skills"
CHECK_DATABASE = "Check `database` and $PARLOUR_DATABASE"


class Label(BaseModel):
    """The zip file's comment. Version 0.1.0 wrote none."""

    source: str | None = None
    """The database, without a user or a password."""
    has_rows: bool = True


def back_up(config: Config, file: Path) -> str:
    """Returns the database's name. A forgotten setting must never cost a good backup."""
    data, url = config.data_folder(), config.database_url
    learned, earlier = list((data / LEARNED).rglob("*")), _label_of(file)
    label = Label(source=describe(url))
    if earlier and earlier.source not in (None, label.source):
        raise ParlourError(
            f"{file} is a backup of {earlier.source}, but the config names {label.source}. "
            f"{CHECK_DATABASE}, or choose another file."
        )
    try:
        with replacing(file) as fresh:
            fresh.touch(mode=0o600)
            snapshot = fresh.with_name(f"{fresh.name}.db")
            label.has_rows = _copy(url, f"sqlite:///{snapshot}") > 0
            if not label.has_rows and (not learned or (earlier and earlier.has_rows)):
                raise ParlourError(
                    f"The database {label.source} is empty, so nothing was saved. {CHECK_DATABASE}."
                )
            with zipfile.ZipFile(fresh, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
                archive.comment = label.model_dump_json().encode()
                archive.write(snapshot, DATABASE)
                for path in learned:
                    archive.write(path, path.relative_to(data))
    except OSError as error:
        raise ParlourError(f"{file}: can't be written: {error.strerror}") from None
    return str(label.source)


def _label_of(file: Path) -> Label | None:
    if not (file.is_file() and file.stat().st_size):
        return None
    with suppress(zipfile.BadZipFile, OSError, ValueError), zipfile.ZipFile(file) as archive:
        if DATABASE in archive.namelist():
            return Label.model_validate_json(archive.comment or "{}")
    raise ParlourError(
        f"{file} exists and is not a backup; choose another name, so that it isn't overwritten."
    )


def restore_from(config: Config, file: Path) -> None:
    data = config.data_folder()
    try:
        with zipfile.ZipFile(file) as archive, TemporaryDirectory(dir=data) as scratch:
            _copy(f"sqlite:///{archive.extract(DATABASE, scratch)}", config.database_url)
            archive.extractall(data, [name for name in archive.namelist() if name.startswith(f"{LEARNED}/")])
    except (zipfile.BadZipFile, KeyError):
        raise ParlourError(f"{file} is not a backup that `parlour backup` made.") from None
    except OSError as error:
        raise ParlourError(f"{error.filename or file}: {error.strerror}") from None


def _copy(source_url: str, target_url: str) -> int:
    with closing(Database(source_url)) as source, closing(Database(target_url)) as target:
        return copy(source, target)
