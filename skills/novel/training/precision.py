"""The number format that trains fastest on this processor."""

from functools import cache

import torch


@cache
def fast_precision() -> torch.dtype:
    """bfloat16 where the processor has it. Elsewhere it is emulated, and far slower than float32."""
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
