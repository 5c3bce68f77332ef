"""The boids model's figures, and its oracle."""

import numpy as np

from timing import CHECKED_AGENTS, Agents

RADIUS, DENSITY, COHESION, ALIGNMENT, SEPARATION, SPEED = 2.0, 2.0, 0.002, 0.05, 0.002, 0.1


def worst_error(before: Agents, after: Agents) -> float:
    """How far one step's velocities are from brute force in f64, over an even sample of the agents."""
    worst, side = 0.0, np.sqrt(len(before) / DENSITY)
    for agent in range(0, len(before), max(1, len(before) // CHECKED_AGENTS)):
        offsets = (before[:, :2] - before[agent, :2] + side / 2) % side - side / 2
        squares = (offsets**2).sum(axis=1)
        near = (squares < RADIUS**2) & (np.arange(len(before)) != agent)
        pulls = COHESION * offsets[near] + ALIGNMENT * (before[near, 2:] - before[agent, 2:])
        away = (1 / (squares[near] + 0.01)) @ offsets[near]
        wanted = before[agent, 2:] + pulls.sum(axis=0) / max(1, near.sum()) - SEPARATION * away
        error = np.abs(wanted * SPEED / max(float(np.linalg.norm(wanted)), 0.01) - after[agent, 2:]).max()
        worst = max(worst, float(np.nan_to_num(error, nan=np.inf)))
    return worst
