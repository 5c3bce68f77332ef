"""Circles in NVIDIA Warp, with Throng's arithmetic, over 27 cells: circles_in_warp.py cpu|cuda DUMP"""

import sys

import numpy as np
import warp as wp

from circles import P0, P1, P2, P3, P4, P5, RADIUS, REPULSE, cells_a_side, worst_error
from timing import A_TURN, Agents, measure, read

# mypy: allow-untyped-decorators

wp.set_module_options({"enable_backward": False, "fast_math": True})


@wp.func
def cell_along(length: float, side: int) -> int:
    return int(wp.clamp(wp.floor(length / RADIUS), 0.0, float(side - 1)))


@wp.func
def index_of(agent: wp.vec4, side: int) -> int:
    return int((cell_along(agent[2], side) * side + cell_along(agent[1], side)) * side + cell_along(agent[0], side))


@wp.func
def pull(own: wp.vec4, other: wp.vec4, wanted: float) -> wp.vec4:
    offset = wp.vec3(other[0] - own[0], other[1] - own[1], other[2] - own[2])
    square = wp.length_sq(offset)
    t = wp.min(square * 0.5 - 1.0, 1.0)
    counts = wp.where(square > 0.0, wanted, 0.0) * wp.where(square < RADIUS * RADIUS, 1.0, 0.0)
    force = offset * (counts * (((((P5 * t + P4) * t + P3) * t + P2) * t + P1) * t + P0))
    return wp.vec4(force[0], force[1], force[2], counts)


@wp.kernel
def count(side: int, agents: wp.array[wp.vec4], counts: wp.array[int], ranks: wp.array[int]) -> None:
    index = wp.tid()
    ranks[index] = wp.atomic_add(counts, index_of(agents[index], side), 1)


@wp.kernel
def scatter(
    side: int, agents: wp.array[wp.vec4], ranks: wp.array[int], starts: wp.array[int], in_order: wp.array[wp.vec4]
) -> None:
    index = wp.tid()
    in_order[starts[index_of(agents[index], side)] + ranks[index]] = agents[index]


@wp.kernel
def move(
    side: int,
    starts: wp.array[int],
    in_order: wp.array[wp.vec4],
    agents: wp.array[wp.vec4],
    counts: wp.array[int],
    ranks: wp.array[int],
) -> None:
    index = wp.tid()
    own, total = in_order[index], wp.vec4()
    x, y, z = cell_along(own[0], side), cell_along(own[1], side), cell_along(own[2], side)
    for plane in range(wp.max(z - 1, 0), wp.min(z + 2, side)):
        for line in range(wp.max(y - 1, 0), wp.min(y + 2, side)):
            row = (plane * side + line) * side
            end = starts[row + wp.min(x + 2, side)]
            for first in range(starts[row + wp.max(x - 1, 0)], end, A_TURN):
                for nth in range(A_TURN):
                    total += pull(own, in_order[wp.min(first + nth, end - 1)], wp.where(first + nth < end, 1.0, 0.0))
    agent = own - wp.vec4(total[0], total[1], total[2], 0.0) * (REPULSE / wp.max(total[3], 1.0))
    agents[index] = agent
    ranks[index] = wp.atomic_add(counts, index_of(agent, side), 1)


class Circles:
    def __init__(self, size: int) -> None:
        self.size, self.side = size, cells_a_side(size)
        # A position, and the agent's id.
        self.agents, self.sorted = (wp.zeros(size, dtype=wp.vec4) for _ in range(2))
        self.counts, self.starts = (wp.zeros(self.side**3 + 1, dtype=int) for _ in range(2))
        self.ranks = wp.zeros(size, dtype=int)

    def load(self, positions: Agents) -> None:
        self.agents.assign(np.column_stack([positions, np.arange(self.size)]).astype(np.float32))
        self.counts.zero_()
        wp.launch(count, self.size, [self.side, self.agents, self.counts, self.ranks])
        wp.synchronize()

    def step(self) -> None:
        wp.utils.array_scan(self.counts, self.starts, inclusive=False)
        self.counts.zero_()
        wp.launch(scatter, self.size, [self.side, self.agents, self.ranks, self.starts, self.sorted])
        wp.launch(move, self.size, [self.side, self.starts, self.sorted, self.agents, self.counts, self.ranks])

    def read(self) -> Agents:
        agents = self.agents.numpy()
        return np.asarray(agents[np.argsort(agents[:, 3]), :3], dtype=np.float64)


if __name__ == "__main__":
    wp.set_device(sys.argv[1])
    start = read(sys.argv[2], 0)
    measure(Circles(len(start)), start, worst_error)
