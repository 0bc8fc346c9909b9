"""Ridge regression with a penalty for each block of features, chosen by the marginal likelihood.

A bank of 200 items can't bear thousands of text features, and one of 5,000 needs them. This finds out which.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg

from dialogue.artefacts import Arrays
from skills.difficulty.engine.features import Blocks, Features, Matrix, Scaler

Numbers = NDArray[np.float64]

EVIDENCE_ITEMS = 800
"""The penalties are chosen on a sample, since the work grows with the cube of its size."""
EVIDENCE_ROUNDS = 20

_GROUPS = "groups"


@dataclass(frozen=True)
class Ridge:
    scaler: Scaler
    weights: Arrays
    mean: float

    @classmethod
    def fit(cls, features: Features, rates: Numbers, groups: NDArray[Any]) -> "Ridge":
        scaler = Scaler.fit(features)
        blocks = scaler(features)
        return cls.solve(scaler, blocks, rates, groups, variances(blocks, rates, groups))

    @classmethod
    def solve(
        cls, scaler: Scaler, blocks: Blocks, rates: Numbers, groups: NDArray[Any], shares: dict[str, float]
    ) -> "Ridge":
        """By conjugate gradients on the dual, which takes memory in proportion to the bank."""
        every = _with_groups(blocks, groups)

        def covariance(vector: Numbers) -> Any:
            single = vector.astype(np.float32)
            return vector + sum(shares[name] * (block @ (block.T @ single)) for name, block in every.items())

        operator = LinearOperator((len(rates), len(rates)), covariance, dtype=np.float64)
        dual = cg(operator, rates - rates.mean(), rtol=1e-4, maxiter=500)[0].astype(np.float32)
        return cls(
            scaler, {name: shares[name] * (block.T @ dual) for name, block in blocks.items()}, rates.mean()
        )

    def predict(self, features: Features) -> Numbers:
        blocks = self.scaler(features)
        return np.asarray(
            self.mean + sum(block @ self.weights[name] for name, block in blocks.items()), float
        )


def gram(block: Matrix) -> Any:
    products = block @ block.T
    return products.toarray() if sparse.issparse(products) else products


def variances(blocks: Blocks, rates: Numbers, groups: NDArray[Any]) -> dict[str, float]:
    """How much of the rates each block accounts for, as a multiple of the noise: its penalty's inverse."""
    sample = np.random.default_rng(0).permutation(len(rates))[:EVIDENCE_ITEMS]
    every = _with_groups(blocks, groups)
    kernels = np.stack([*(gram(block[sample]) for block in every.values()), np.eye(len(sample), dtype="f")])
    flat = kernels.reshape(len(kernels), -1)
    target = ((rates[sample] - rates.mean()) / (rates.std() or 1)).astype(np.float32)
    shares = np.full(len(kernels), 1 / len(kernels), np.float32)
    for _ in range(EVIDENCE_ROUNDS):
        precision = np.linalg.inv(np.tensordot(shares, kernels, 1))
        dual = precision @ target
        # The likelihood's gradient is zero where what a block explains equals what it was expected to.
        explained, expected = flat @ np.outer(dual, dual).ravel(), flat @ precision.ravel()
        shares *= (explained.clip(1e-9) / expected.clip(1e-9)) ** 0.7
        shares[-1] = max(shares[-1], 0.02)
    return dict(zip(every, (shares[:-1] / shares[-1]).tolist(), strict=True))


def _with_groups(blocks: Blocks, groups: NDArray[Any]) -> Blocks:
    """What items on one passage share gets its own block, or it would be credited to the passage's words."""
    if len(set(groups)) == len(groups):
        return blocks
    members = sparse.csr_matrix((np.ones(len(groups), np.float32), (np.arange(len(groups)), groups)))
    return blocks | {_GROUPS: members}
