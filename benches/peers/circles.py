"""The Circles model's figures, its oracle, and how a peer's steps are timed."""

import json
import os
import sys
import time
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Positions = NDArray[np.float64]

RADIUS = 2.0
REPULSE = 0.05
HALF_TURN = 3.141
# Throng's polynomial for sin(HALF_TURN d) / d, in powers of d² / 2 - 1, the highest first.
P5, P4, P3, P2, P1, P0 = (term / 16384 for term in (-1766, 8511, -22679, 28364, -1290, -11157))
# The candidates that the inner loop reads in each turn. The race gives each peer the number that suits it.
A_TURN = int(os.environ.get("A_TURN", "4"))
STEPS = 200
TOLERANCE = 0.001
CHECKED_AGENTS = 1000


class Peer(Protocol):
    def load(self, positions: Positions) -> None: ...

    def step(self) -> None: ...

    def positions(self) -> Positions:
        """By id, once every step has finished."""


def read(path: str) -> Positions:
    return np.fromfile(path, dtype=np.float64).reshape(-1, 3)


def cells_a_side(count: int) -> int:
    return (round(float(np.cbrt(count))) + 1) // 2


def worst_error(before: Positions, after: Positions) -> float:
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


def measure(peer: Peer, start: Positions) -> None:
    """Prints a last line of JSON. The first step, which compiles the kernels, is checked and not timed."""
    peer.load(start)
    peer.step()
    error = worst_error(start, peer.positions())
    peer.load(start)
    began = time.perf_counter()
    for _ in range(STEPS):
        peer.step()
    peer.positions()
    json.dump({"ms": (time.perf_counter() - began) * 1000 / STEPS, "error": error}, sys.stdout)
