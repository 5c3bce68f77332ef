"""The Circles model's figures, and its oracle."""

import numpy as np

from timing import CHECKED_AGENTS, Agents

RADIUS = 2.0
REPULSE = 0.05
HALF_TURN = 3.141
# Throng's polynomial for sin(HALF_TURN d) / d, in powers of d² / 2 - 1, the highest first.
P5, P4, P3, P2, P1, P0 = (term / 16384 for term in (-1766, 8511, -22679, 28364, -1290, -11157))


def cells_a_side(count: int) -> int:
    return (round(float(np.cbrt(count))) + 1) // 2


def worst_error(before: Agents, after: Agents) -> float:
    """How far one step is from brute force in f64, over an even sample of the agents."""
    worst = 0.0
    for agent in range(0, len(before), max(1, len(before) // CHECKED_AGENTS)):
        offsets = before - before[agent]
        distances = np.linalg.norm(offsets, axis=1)
        near = (distances > 0) & (distances < RADIUS)
        strengths = -REPULSE * np.sin(2 * HALF_TURN * distances[near] / RADIUS) / distances[near]
        move = strengths @ offsets[near] / max(1, near.sum())
        worst = max(worst, float(np.nan_to_num(np.abs(before[agent] + move - after[agent]).max(), nan=np.inf)))
    return worst
