"""How a peer's steps are checked and timed."""

import json
import os
import sys
import time
from collections.abc import Callable
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

# A row for each agent, by id, with the columns of Throng's dump.
Agents = NDArray[np.float64]

# The candidates that the inner loop reads in each turn. The race gives each peer the number that suits it.
A_TURN = int(os.environ.get("A_TURN", "4"))
STEPS = 200
TOLERANCE = 0.001
CHECKED_AGENTS = 1000


class Peer(Protocol):
    def load(self, agents: Agents, /) -> None: ...

    def step(self) -> None: ...

    def read(self) -> Agents:
        """Once every step has finished."""


def read(path: str, tick: int) -> Agents:
    dump = np.load(path)
    rows = dump[dump["tick"] == tick]
    return np.column_stack([rows[name] for name in dump.dtype.names[2:]]).astype(np.float64)


def measure(peer: Peer, start: Agents, worst_error: Callable[[Agents, Agents], float]) -> None:
    """Prints a last line of JSON. The first step, which compiles the kernels, is checked and not timed."""
    peer.load(start)
    peer.step()
    error = worst_error(start, peer.read())
    peer.load(start)
    began = time.perf_counter()
    for _ in range(STEPS):
        peer.step()
    peer.read()
    json.dump({"ms": (time.perf_counter() - began) * 1000 / STEPS, "error": error}, sys.stdout)
