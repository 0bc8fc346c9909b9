"""A backup is a zip file of the database, as SQLite whatever its kind, and of `data/skills`."""

import zipfile
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from agent.config import Config
from dialogue.artefacts import replacing
from dialogue.errors import ParlourError
from dialogue.store.copying import copy
from dialogue.store.database import Database

DATABASE = "parlour.db"
LEARNED = "skills"


def back_up(config: Config, file: Path) -> None:
    data = config.data_folder()
    try:
        with replacing(file) as fresh:
            fresh.touch(mode=0o600)
            snapshot = fresh.with_name(f"{fresh.name}.db")
            _copy(config.database_url, f"sqlite:///{snapshot}")
            with zipfile.ZipFile(fresh, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
                archive.write(snapshot, DATABASE)
                for path in (data / LEARNED).rglob("*"):
                    archive.write(path, path.relative_to(data))
    except OSError as error:
        raise ParlourError(f"{file}: can't be written: {error.strerror}") from None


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


def _copy(source_url: str, target_url: str) -> None:
    with closing(Database(source_url)) as source, closing(Database(target_url)) as target:
        copy(source, target)
