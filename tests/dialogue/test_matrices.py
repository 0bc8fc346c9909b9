"""Our sparse products and solve, against NumPy's dense ones."""

import numpy as np
import pytest

from dialogue.nlu.matrices import Sparse, solve_positive


@pytest.mark.parametrize(("height", "width"), [(1, 1), (3, 40), (300, 200), (600, 900)])
def test_they_agree_with_dense_arithmetic(height, width):
    random = np.random.default_rng(height)
    rows, columns = random.integers(height, size=4 * height), random.zipf(1.3, 4 * height) % width
    values, dense = random.random(4 * height, np.float32), np.zeros((height, width), np.float32)
    np.add.at(dense, (rows, columns), values)
    sparse, kernel = Sparse.summing(values, rows, columns, dense.shape), np.eye(height, dtype=np.float32)
    sparse.add_products(kernel, 0.5)
    assert np.allclose(kernel, np.eye(height) + 0.5 * dense @ dense.T, atol=1e-4)
    targets = random.random((height, 3), np.float32)
    assert np.allclose(sparse.transposed().times(targets), dense.T @ targets, atol=1e-3)
    assert np.allclose(solve_positive(kernel.copy(), targets), np.linalg.solve(kernel, targets), atol=1e-3)
