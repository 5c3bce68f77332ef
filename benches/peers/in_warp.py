"""Circles in NVIDIA Warp, on its own hash grid: in_warp.py cpu|cuda POSITIONS"""

import sys

import numpy as np
import warp as wp

from circles import HALF_TURN, RADIUS, REPULSE, Positions, cells_a_side, measure, read

# mypy: allow-untyped-decorators


@wp.kernel(enable_backward=False)
def move(grid: wp.uint64, before: wp.array[wp.vec3], after: wp.array[wp.vec3]) -> None:
    agent = wp.hash_grid_point_id(grid, wp.tid())
    own = before[agent]
    force = wp.vec3()
    # Warp takes a bare literal for a constant.
    count = float(0)
    for other in wp.hash_grid_query(grid, own, RADIUS):
        offset = before[other] - own
        square = wp.length_sq(offset)
        if square > 0.0 and square < RADIUS * RADIUS:
            distance = wp.sqrt(square)
            force -= offset * (REPULSE * wp.sin(2.0 * HALF_TURN / RADIUS * distance) / distance)
            count += 1.0
    after[agent] = own + force / wp.max(count, 1.0)


class Circles:
    def __init__(self, count: int) -> None:
        # Its cells wrap, so one more keeps the cube's far side from sharing the near side's.
        side = cells_a_side(count) + 1
        self.grid = wp.HashGrid(side, side, side)
        self.before, self.after = (wp.zeros(count, dtype=wp.vec3) for _ in range(2))

    def load(self, positions: Positions) -> None:
        self.before.assign(positions.astype(np.float32))
        wp.synchronize()

    def step(self) -> None:
        self.grid.build(self.before, RADIUS)
        wp.launch(move, dim=len(self.before), inputs=[self.grid.id, self.before, self.after])
        self.before, self.after = self.after, self.before

    def positions(self) -> Positions:
        return np.asarray(self.before.numpy(), dtype=np.float64)


if __name__ == "__main__":
    wp.set_device(sys.argv[1])
    start = read(sys.argv[2])
    measure(Circles(len(start)), start)
