"""The sparse products and the one solve that serving needs. SciPy would be a seventh of the install."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Places = NDArray[np.integer[Any]]

BLOCK = 256
COMMON = 1 / 25
"""A column that more than this share of the rows have is quicker to multiply as a dense one."""


@dataclass(frozen=True)
class Sparse:
    """Compressed rows: row `n` has `values[starts[n] : starts[n + 1]]`, in those `columns`."""

    values: Floats
    columns: Places
    starts: Places
    width: int

    @classmethod
    def summing(cls, values: Floats, rows: Places, columns: Places, shape: tuple[int, int]) -> "Sparse":
        """From cells in any order. Those in one place are added up."""
        places, which = np.unique(rows.astype(np.int64) * shape[1] + columns, return_inverse=True)
        starts = np.searchsorted(places, np.arange(shape[0] + 1) * shape[1])
        sums = np.bincount(which, values).astype(np.float32)
        return cls(sums, (places % max(shape[1], 1)).astype(np.int32), starts, shape[1])

    def __len__(self) -> int:
        return len(self.starts) - 1

    @property
    def rows(self) -> Places:
        """The row of each value."""
        return np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.starts))

    def row(self, number: int) -> tuple[Floats, Places]:
        span = slice(*self.starts[number : number + 2])
        return self.values[span], self.columns[span]

    def transposed(self) -> "Sparse":
        order = np.argsort(self.columns, kind="stable")
        starts = np.append(0, np.bincount(self.columns, minlength=self.width).cumsum()).astype(np.int32)
        return Sparse(self.values[order], self.rows[order], starts, len(self))

    def combine(self, weights: Floats, rows: Places) -> Floats:
        """The weighted sum of some rows."""
        firsts = self.starts[rows]
        sizes = self.starts[rows + 1] - firsts
        cells = np.repeat(firsts - sizes.cumsum() + sizes, sizes) + np.arange(sizes.sum())
        products = self.values[cells] * np.repeat(weights, sizes)
        return np.bincount(self.columns[cells], products, self.width).astype(np.float32)

    def times(self, dense: Floats) -> Floats:
        product = np.empty((len(self), dense.shape[1]), np.float32)
        for number in range(len(self)):
            values, columns = self.row(number)
            product[number] = values @ dense[columns]
        return product

    def add_products(self, kernel: Floats, weight: float = 1) -> None:
        """Adds the dot product of each pair of rows to `kernel`."""
        by_column = self.transposed()
        common = np.diff(by_column.starts) > COMMON * len(self)
        dense, kept = np.zeros((len(self), common.sum()), np.float32), common[self.columns]
        dense[self.rows[kept], (common.cumsum() - 1)[self.columns[kept]]] = self.values[kept]
        for start in range(0, len(self), BLOCK):
            kernel[start : start + BLOCK] += weight * dense[start : start + BLOCK] @ dense.T
        for number in range(len(self)):
            values, columns = self.row(number)
            rare = ~common[columns]
            kernel[number] += by_column.combine(weight * values[rare], columns[rare])


def solve_positive(matrix: Floats, targets: Floats) -> Floats:
    """Cholesky's method, in blocks, which overwrites `matrix`. NumPy's own would copy it twice as doubles."""
    solution, inverses = targets.astype(np.float32), []
    blocks = [slice(start, start + BLOCK) for start in range(0, len(matrix), BLOCK)]
    for block in blocks:
        before, onward = slice(block.start), slice(block.start, None)
        matrix[onward, block] -= matrix[onward, before] @ matrix[block, before].T
        inverses.append(np.linalg.inv(np.linalg.cholesky(matrix[block, block])))
        matrix[block.stop :, block] = matrix[block.stop :, block] @ inverses[-1].T
        solution[block] = inverses[-1] @ (solution[block] - matrix[block, before] @ solution[before])
    for block, inverse in zip(reversed(blocks), reversed(inverses), strict=True):
        after = slice(block.stop, None)
        solution[block] = inverse.T @ (solution[block] - matrix[after, block].T @ solution[after])
    return solution
