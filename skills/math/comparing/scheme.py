"""What every comparison goes by."""

from typing import NamedTuple

from skills.math.numeric.sampling import Domain
from skills.math.rules import Rules
from skills.math.symbolic import Algebra


class Scheme(NamedTuple):
    rules: Rules
    domain: Domain
    algebra: Algebra
