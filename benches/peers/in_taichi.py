"""Circles in Taichi, with a counting sort into cells: in_taichi.py cpu|vulkan|cuda POSITIONS"""

import sys

import numpy as np
import taichi as ti

from circles import HALF_TURN, RADIUS, REPULSE, Positions, cells_a_side, measure, read

# Taichi reads a kernel's annotations as its own types, so these have none.
# mypy: allow-untyped-defs, allow-untyped-calls, allow-untyped-decorators


@ti.data_oriented
class Circles:
    def __init__(self, count: int) -> None:
        self.side = cells_a_side(count)
        self.at, self.sorted_at = (ti.Vector.field(3, ti.f32, count) for _ in range(2))
        self.id, self.sorted_id, self.rank = (ti.field(ti.i32, count) for _ in range(3))
        self.counts, self.starts = (ti.field(ti.i32, self.side**3 + 1) for _ in range(2))
        self.row_starts = ti.field(ti.i32, self.side**2)
        self.starts[self.side**3] = count

    def load(self, positions: Positions) -> None:
        self.at.from_numpy(positions.astype(np.float32))
        self.id.from_numpy(np.arange(len(positions), dtype=np.int32))
        ti.sync()

    def positions(self) -> Positions:
        return np.asarray(self.at.to_numpy()[np.argsort(self.id.to_numpy())], dtype=np.float64)

    @ti.func
    def cell_of(self, at):
        return ti.min(ti.max(ti.floor(at / RADIUS, ti.i32), 0), self.side - 1)

    @ti.func
    def index_of(self, cell):
        return (cell.z * self.side + cell.y) * self.side + cell.x

    @ti.func
    def moved(self, own):
        cell = self.cell_of(own)
        force, count = ti.Vector([0.0, 0.0, 0.0]), 0
        for z in range(ti.max(cell.z - 1, 0), ti.min(cell.z + 2, self.side)):
            for y in range(ti.max(cell.y - 1, 0), ti.min(cell.y + 2, self.side)):
                row = (z * self.side + y) * self.side
                first, end = self.starts[row + ti.max(cell.x - 1, 0)], self.starts[row + ti.min(cell.x + 2, self.side)]
                for other in range(first, end):
                    offset = self.sorted_at[other] - own
                    square = offset.norm_sqr()
                    if 0 < square < RADIUS * RADIUS:
                        distance = ti.sqrt(square)
                        force -= offset * (REPULSE * ti.sin(2 * HALF_TURN / RADIUS * distance) / distance)
                        count += 1
        return own + force / ti.max(count, 1)

    @ti.kernel
    def step(self):
        for agent in self.at:
            self.rank[agent] = ti.atomic_add(self.counts[self.index_of(self.cell_of(self.at[agent]))], 1)
        for row in self.row_starts:
            in_row = 0
            for x in range(self.side):
                in_row += self.counts[row * self.side + x]
            self.row_starts[row] = in_row
        # An inner loop is serial.
        for _ in range(1):
            earlier = 0
            for row in range(self.side**2):
                self.row_starts[row], earlier = earlier, earlier + self.row_starts[row]
        for row in self.row_starts:
            start = self.row_starts[row]
            for cell in range(row * self.side, (row + 1) * self.side):
                self.starts[cell] = start
                start += self.counts[cell]
                self.counts[cell] = 0
        for agent in self.at:
            spot = self.starts[self.index_of(self.cell_of(self.at[agent]))] + self.rank[agent]
            self.sorted_at[spot], self.sorted_id[spot] = self.at[agent], self.id[agent]
        for spot in self.at:
            self.at[spot], self.id[spot] = self.moved(self.sorted_at[spot]), self.sorted_id[spot]


if __name__ == "__main__":
    ti.init(arch=getattr(ti, sys.argv[1]), enable_fallback=False)
    start = read(sys.argv[2])
    measure(Circles(len(start)), start)
