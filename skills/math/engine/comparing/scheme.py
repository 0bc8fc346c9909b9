"""What every comparison goes by."""

from typing import NamedTuple

from skills.math.engine.numeric.sampling import Domain
from skills.math.engine.rules import Rules
from skills.math.engine.symbolic import Algebra


class Scheme(NamedTuple):
    rules: Rules
    domain: Domain
    algebra: Algebra
