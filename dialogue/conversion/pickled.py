"""Reads a `pytorch_model.bin` without torch. Older models, such as KoGPT2, are published in no other form."""

import pickle
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import IO, Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

STORAGES = {
    "FloatStorage": np.float32,
    "HalfStorage": np.float16,
    "BFloat16Storage": ml_dtypes.bfloat16,
    "DoubleStorage": np.float64,
    "LongStorage": np.int64,
    "ByteStorage": np.uint8,
    "BoolStorage": np.bool_,
}
LEGACY_HEADERS = 3


class _Reader(pickle.Unpickler):
    """Builds tensors and nothing else, so that a file can run no code. Their storages are filled later."""

    def __init__(self, file: IO[bytes], storages: dict[str, NDArray[Any]]) -> None:
        super().__init__(file)
        self._storages = storages

    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch._utils", "_rebuild_tensor_v2":
                return _tensor
            case "torch", storage if storage in STORAGES:
                return storage
        raise pickle.UnpicklingError(f"it holds a {module}.{name}, and not only weights")

    def persistent_load(self, pid: Any) -> NDArray[Any]:
        _, storage, key, _, size, *_ = pid
        return self._storages.setdefault(key, np.empty(size, STORAGES[storage]))


def _tensor(storage: NDArray[Any], offset: int, shape: Any, strides: Any, *_: object) -> NDArray[Any]:
    size = storage.itemsize
    return np.ndarray(
        shape, storage.dtype, storage.view(np.uint8), offset * size, [s * size for s in strides]
    )


def read_pickled(path: Path) -> dict[str, NDArray[Any]]:
    storages: dict[str, NDArray[Any]] = {}
    with path.open("rb") as file:
        if file.peek(2)[:2] == b"PK":
            with zipfile.ZipFile(file) as archive:
                root = archive.namelist()[0].partition("/")[0]
                weights = _Reader(archive.open(f"{root}/data.pkl"), storages).load()
                for key, storage in storages.items():
                    storage[:] = np.frombuffer(archive.read(f"{root}/data/{key}"), storage.dtype)
        else:
            *_, weights, keys = (_Reader(file, storages).load() for _ in range(LEGACY_HEADERS + 2))
            for storage in map(storages.__getitem__, keys):
                storage[:] = np.frombuffer(file.read(8 + storage.nbytes), storage.dtype, offset=8)
    return dict(weights)
