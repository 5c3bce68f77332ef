"""Boids in Taichi, with Throng's arithmetic: boids_in_taichi.py cpu|vulkan|cuda DUMP [cut]

It reads the nine cells round an agent. With `cut` it has Throng's search too.
"""

import sys

import numpy as np
import taichi as ti

from boids import ALIGNMENT, COHESION, DENSITY, RADIUS, SEPARATION, SPEED, worst_error
from timing import A_TURN, Agents, measure, read

# Taichi reads a kernel's annotations as its own types, so these have none.
# mypy: allow-untyped-defs, allow-untyped-calls, allow-untyped-decorators


@ti.data_oriented
class Boids:
    def __init__(self, count: int, is_cut: bool) -> None:
        self.side, self.is_cut = float(np.sqrt(count / DENSITY)), is_cut
        self.height = int(self.side / RADIUS)
        self.length = self.height * (8 if is_cut else 1)
        # A position, a velocity and an id.
        self.agents, self.sorted = (ti.Vector.field(5, ti.f32, count) for _ in range(2))
        self.ranks, self.rows = ti.field(ti.i32, count), ti.field(ti.i32, self.height)
        self.counts, self.starts = (ti.field(ti.i32, self.length * self.height + 1) for _ in range(2))
        self.starts[self.length * self.height] = count

    def load(self, agents: Agents) -> None:
        self.agents.from_numpy(np.column_stack([agents, np.arange(len(agents))]).astype(np.float32))
        self.counts.fill(0)
        self.count()
        ti.sync()

    def read(self) -> Agents:
        agents = self.agents.to_numpy()
        return np.asarray(agents[np.argsort(agents[:, 4]), :4], dtype=np.float64)

    @ti.func
    def cell_of(self, agent):
        cells = ti.Vector([self.length, self.height])
        return ti.min(ti.max(ti.floor(agent[:2] * cells * (1 / self.side), ti.i32), 0), cells - 1)

    @ti.func
    def index_of(self, agent):
        cell = self.cell_of(agent)
        return cell.y * self.length + cell.x

    @ti.func
    def place(self, index, agent):
        self.agents[index] = agent
        self.ranks[index] = ti.atomic_add(self.counts[self.index_of(agent)], 1)

    @ti.func
    def some_sums(self, index, own, first, end):
        """The offsets, the differences in velocity, the pushes away and the count."""
        total = ti.Vector([0.0] * 7)
        for nth in ti.static(range(A_TURN)):
            other = self.sorted[ti.min(first + nth, end - 1)]
            offset = other[:2] - own[:2]
            offset -= ti.select(ti.abs(offset) > self.side / 2, ti.select(offset < 0, -self.side, self.side), 0.0)
            square = offset.norm_sqr()
            is_near = (square < RADIUS * RADIUS) & (first + nth != index) & (first + nth < end)
            heading, away = other[2:4] - own[2:4], offset * (-1.0 / (square + 0.01))
            total += ti.select(is_near, ti.Vector([offset.x, offset.y, heading.x, heading.y, away.x, away.y, 1.0]), 0.0)
        return total

    @ti.func
    def runs_of_row(self, own, cell, step):
        """The second is the part beyond the wrapping end."""
        ends = cell.x + ti.Vector([-1, 1])
        if ti.static(self.is_cut):
            gap = step * ((cell.y + ti.max(step, 0)) * (self.side / self.height) - own[1])
            half_chord = ti.sqrt(ti.max(RADIUS * RADIUS - gap * gap, 0.0)) + 0.001
            ends = ti.floor((own[0] + ti.Vector([-half_chord, half_chord])) * (self.length / self.side), ti.i32)
        row = cell.y + step
        first = (row + ti.select(row < 0, self.height, 0) - ti.select(row >= self.height, self.height, 0)) * self.length
        runs = ti.Vector(
            [self.starts[first + ti.max(ends.x, 0)], self.starts[first + ti.min(ends.y + 1, self.length)], 0, 0]
        )
        if ends.x < 0:
            runs.z, runs.w = self.starts[first + ends.x + self.length], self.starts[first + self.length]
        elif ends.y >= self.length:
            runs.z, runs.w = self.starts[first], self.starts[first + ends.y + 1 - self.length]
        return runs

    @ti.func
    def sums(self, index, own):
        cell, total = self.cell_of(own), ti.Vector([0.0] * 7)
        if ti.static(self.is_cut):
            waiting, top = ti.Vector([0] * 12), 0
            for step in ti.static([-1, 1, 0]):
                runs = self.runs_of_row(own, cell, step)
                for part in ti.static([2, 0]):
                    waiting[top], waiting[top + 1] = runs[part], runs[part + 1]
                    top += ti.select(runs[part] < runs[part + 1], 2, 0)
            top -= 2
            other, end = waiting[top], waiting[top + 1]
            while other < end:
                total += self.some_sums(index, own, other, end)
                other += A_TURN
                if (other >= end) & (top > 0):
                    top -= 2
                    other, end = waiting[top], waiting[top + 1]
        else:
            for step in range(-1, 2):
                runs = self.runs_of_row(own, cell, step)
                while runs.x < runs.y:
                    total += self.some_sums(index, own, runs.x, runs.y)
                    runs.x += A_TURN
                while runs.z < runs.w:
                    total += self.some_sums(index, own, runs.z, runs.w)
                    runs.z += A_TURN
        return total

    @ti.kernel
    def count(self):
        for index in self.agents:
            self.place(index, self.agents[index])

    @ti.kernel
    def step(self):
        for row in self.rows:
            in_row = 0
            for x in range(self.length):
                in_row += self.counts[row * self.length + x]
            self.rows[row] = in_row
        for row in self.rows:
            start = 0
            for earlier in range(row):
                start += self.rows[earlier]
            for cell in range(row * self.length, (row + 1) * self.length):
                self.starts[cell] = start
                start += self.counts[cell]
                self.counts[cell] = 0
        for index in self.agents:
            self.sorted[self.starts[self.index_of(self.agents[index])] + self.ranks[index]] = self.agents[index]
        for index in self.agents:
            own = self.sorted[index]
            total = self.sums(index, own)
            steering = (COHESION * total[:2] + ALIGNMENT * total[2:4]) / ti.max(total[6], 1.0) + SEPARATION * total[4:6]
            wanted = own[2:4] + steering
            velocity = wanted * (SPEED / ti.max(wanted.norm(), 0.01))
            at = own[:2] + velocity
            at -= ti.floor(at / self.side) * self.side
            self.place(index, ti.Vector([at.x, at.y, velocity.x, velocity.y, own[4]]))


if __name__ == "__main__":
    ti.init(arch=getattr(ti, sys.argv[1]), enable_fallback=False)
    start = read(sys.argv[2], 0)
    measure(Boids(len(start), sys.argv[3:] == ["cut"]), start, worst_error)
