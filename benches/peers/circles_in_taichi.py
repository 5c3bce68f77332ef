"""Circles in Taichi, with Throng's arithmetic: circles_in_taichi.py cpu|vulkan|cuda DUMP [cut]

It reads the 27 cells round an agent. With `cut` it has Throng's search too.
"""

import sys

import numpy as np
import taichi as ti

from circles import P0, P1, P2, P3, P4, P5, RADIUS, REPULSE, cells_a_side, worst_error
from timing import A_TURN, Agents, measure, read

# Taichi reads a kernel's annotations as its own types, so these have none.
# mypy: allow-untyped-defs, allow-untyped-calls, allow-untyped-decorators


@ti.data_oriented
class Circles:
    def __init__(self, count: int, is_cut: bool) -> None:
        self.side, self.is_cut = cells_a_side(count), is_cut
        self.finer = 8 if is_cut else 1
        self.length = self.side * self.finer
        cells = self.length * self.side**2
        # A position, and the agent's id.
        self.agents, self.sorted = (ti.Vector.field(4, ti.f32, count) for _ in range(2))
        self.ranks = ti.field(ti.i32, count)
        self.counts, self.starts = (ti.field(ti.i32, cells + 1) for _ in range(2))
        self.rows, self.planes = ti.field(ti.i32, self.side**2), ti.field(ti.i32, self.side)
        self.starts[cells] = count

    def load(self, positions: Agents) -> None:
        self.agents.from_numpy(np.column_stack([positions, np.arange(len(positions))]).astype(np.float32))
        self.counts.fill(0)
        self.count()
        ti.sync()

    def read(self) -> Agents:
        agents = self.agents.to_numpy()
        return np.asarray(agents[np.argsort(agents[:, 3]), :3], dtype=np.float64)

    @ti.func
    def cell_of(self, agent):
        cell = ti.floor(agent.xyz * ti.Vector([self.finer / RADIUS, 1 / RADIUS, 1 / RADIUS]), ti.i32)
        return ti.min(ti.max(cell, 0), ti.Vector([self.length - 1, self.side - 1, self.side - 1]))

    @ti.func
    def index_of(self, agent):
        cell = self.cell_of(agent)
        return (cell.z * self.side + cell.y) * self.length + cell.x

    @ti.func
    def place(self, index, agent):
        self.agents[index] = agent
        self.ranks[index] = ti.atomic_add(self.counts[self.index_of(agent)], 1)

    @ti.func
    def pull(self, own, other, is_wanted):
        offset = self.sorted[other].xyz - own.xyz
        square = offset.norm_sqr()
        t = square * 0.5 - 1.0
        counts = ti.select((square > 0) & (square < RADIUS * RADIUS) & is_wanted, 1.0, 0.0)
        force = offset * ti.select(counts > 0, ((((P5 * t + P4) * t + P3) * t + P2) * t + P1) * t + P0, 0.0)
        return ti.Vector([force.x, force.y, force.z, counts])

    @ti.func
    def some_pulls(self, own, first, end):
        total = self.pull(own, first, True)
        for nth in ti.static(range(1, A_TURN)):
            total += self.pull(own, ti.min(first + nth, end - 1), first + nth < end)
        return total

    @ti.func
    def pulls_of_27_cells(self, own):
        cell, total = self.cell_of(own), ti.Vector([0.0, 0.0, 0.0, 0.0])
        for z in range(ti.max(cell.z - 1, 0), ti.min(cell.z + 2, self.side)):
            for y in range(ti.max(cell.y - 1, 0), ti.min(cell.y + 2, self.side)):
                row = (z * self.side + y) * self.side
                other, end = self.starts[row + ti.max(cell.x - 1, 0)], self.starts[row + ti.min(cell.x + 2, self.side)]
                while other < end:
                    total += self.some_pulls(own, other, end)
                    other += A_TURN
        return total

    @ti.func
    def row_in_reach(self, own, cell, step):
        row, span = cell.yz + step, ti.Vector([0, 0])
        spare = RADIUS * RADIUS - (step * ((cell.yz + ti.max(step, 0)) * RADIUS - own.yz)).norm_sqr()
        if (spare > 0) & (row.min() >= 0) & (row.max() < self.side):
            half_chord = ti.sqrt(spare) + 0.001
            ends = ti.floor((own.x + ti.Vector([-half_chord, half_chord])) * (self.finer / RADIUS), ti.i32)
            cells = (row.y * self.side + row.x) * self.length + ti.min(ti.max(ends, 0), self.length - 1)
            span = ti.Vector([self.starts[cells.x], self.starts[cells.y + 1]])
        return span

    @ti.func
    def pulls_of_cut_rows(self, own):
        cell, total = self.cell_of(own), ti.Vector([0.0, 0.0, 0.0, 0.0])
        waiting, top = ti.Vector([0] * 16), 0
        for row in ti.static([0, 1, 2, 3, 5, 6, 7, 8]):
            span = self.row_in_reach(own, cell, ti.Vector([row % 3 - 1, row // 3 - 1]))
            waiting[top], waiting[top + 1] = span.x, span.y
            top += ti.select(span.x < span.y, 2, 0)
        span = self.row_in_reach(own, cell, ti.Vector([0, 0]))
        while span.x < span.y:
            total += self.some_pulls(own, span.x, span.y)
            span.x += A_TURN
            if (span.x >= span.y) & (top > 0):
                top -= 2
                span = ti.Vector([waiting[top], waiting[top + 1]])
        return total

    @ti.func
    def moved(self, own):
        total = ti.Vector([0.0, 0.0, 0.0, 0.0])
        if ti.static(self.is_cut):
            total = self.pulls_of_cut_rows(own)
        else:
            total = self.pulls_of_27_cells(own)
        at = own.xyz - total.xyz * (REPULSE / ti.max(total.w, 1.0))
        return ti.Vector([at.x, at.y, at.z, own.w])

    @ti.kernel
    def count(self):
        for index in self.agents:
            self.place(index, self.agents[index])

    @ti.kernel
    def step(self):
        # A scan in three parallel passes, in which no thread adds much more than a row's worth of numbers.
        for row in self.rows:
            in_row = 0
            for x in range(self.length):
                in_row += self.counts[row * self.length + x]
            self.rows[row] = in_row
        for plane in self.planes:
            in_plane = 0
            for row in range(plane * self.side, (plane + 1) * self.side):
                self.rows[row], in_plane = in_plane, in_plane + self.rows[row]
            self.planes[plane] = in_plane
        for row in self.rows:
            start = self.rows[row]
            for plane in range(row // self.side):
                start += self.planes[plane]
            for cell in range(row * self.length, (row + 1) * self.length):
                self.starts[cell] = start
                start += self.counts[cell]
                self.counts[cell] = 0
        for index in self.agents:
            self.sorted[self.starts[self.index_of(self.agents[index])] + self.ranks[index]] = self.agents[index]
        for index in self.agents:
            self.place(index, self.moved(self.sorted[index]))


if __name__ == "__main__":
    ti.init(arch=getattr(ti, sys.argv[1]), enable_fallback=False)
    start = read(sys.argv[2], 0)
    measure(Circles(len(start), sys.argv[3:] == ["cut"]), start, worst_error)
