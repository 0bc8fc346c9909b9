"""Turns the differential's overconfident odds into percentages that can be taken at their word."""

import numpy as np

from skills.telemedicine.engine.bayes import Vector

POWER = 0.85
"""Findings repeat each other more than the differential allows for."""
UNKNOWN, UNKNOWN_WITH_NOTHING, FADE = 0.08, 0.5, 0.7
"""The chance that it is none of the conditions as described: at the least, and more while little is known."""


def calibrated(probabilities: Vector, findings: int) -> Vector:
    tempered = probabilities**POWER
    return np.asarray(tempered / tempered.sum() * (1 - UNKNOWN - UNKNOWN_WITH_NOTHING * FADE**findings))
