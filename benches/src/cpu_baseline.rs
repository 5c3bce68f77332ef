//! The `crowd` step on the CPU: sorted by cell, on every core, and ending in the GPU's own state.

use rayon::prelude::*;
use throng_compute::internal::{
    CELL_LIMIT, COMMON_RADIUS, FOR_PARTING, IN_FRONT, JAM_BITS, JAMMED, MAX_PUSH, Pose, coarse_radius, scale_down,
};
use throng_compute::math::Dice;
use throng_compute::units::{Length, METRE, Ticks};
use throng_compute::{Setup, Snapshot, Vec2};

/// A body changes row by at most this much in a tick, being pushed off an emitter included.
const ROWS_A_TICK: usize = 2;

#[derive(Clone, Copy, Default)]
struct Walker {
    position: Vec2,
    facing: Vec2,
    slot: u32,
    id: u32,
    kind: u32,
    cell: u32,
}

/// What neighbours need of a body.
#[derive(Clone, Copy, Default)]
struct Neighbour {
    place: Vec2,
    coarse_radius: i32,
}

#[derive(Clone, Copy)]
struct Gait {
    radius: Length,
    coarse_radius: i32,
    speed: i32,
    hold: Length,
}

#[derive(Clone, Copy)]
struct Grid {
    half_side: Length,
    width: usize,
}

impl Grid {
    fn line(self, coordinate: Length) -> usize {
        (coordinate.clamp(-self.half_side, self.half_side) + self.half_side) as usize >> 10
    }

    fn cell(self, place: Vec2) -> usize {
        self.line(place.y) * self.width + self.line(place.x)
    }
}

#[derive(Default)]
struct Pressure {
    push: Vec2,
    jam: i32,
    stacked: u32,
    is_in_pile: bool,
}

pub(crate) struct Baseline {
    start: Snapshot,
    tick: Ticks,
    grid: Grid,
    gaits: Vec<Gait>,
    largest_radius: i32,
    /// By cell: where its emitter is.
    cell_emitters: Vec<Option<Vec2>>,
    /// Sorted by cell, as are `neighbours`.
    walkers: Vec<Walker>,
    neighbours: Vec<Neighbour>,
    starts: Vec<u32>,
    moved: Vec<Walker>,
}

fn cell_emitters(setup: &Setup, grid: Grid) -> Vec<Option<Vec2>> {
    let mut cell_emitters: Vec<Option<Vec2>> = vec![None; grid.width * grid.width];
    let lines = |at: Length| grid.line(at - setup.lure_range)..=grid.line(at + setup.lure_range);
    for emitter in &setup.emitters {
        for (row, column) in lines(emitter.at.y).flat_map(|row| lines(emitter.at.x).map(move |column| (row, column))) {
            let [x, y] = [column, row].map(|line| line as Length * METRE + METRE / 2 - grid.half_side);
            let (centre, emitter_at) = (Vec2::new(x, y), &mut cell_emitters[row * grid.width + column]);
            let offset = emitter.at - centre;
            if offset.is_within(setup.lure_range)
                && emitter_at.is_none_or(|other| offset.square() < (other - centre).square())
            {
                *emitter_at = Some(emitter.at);
            }
        }
    }
    cell_emitters
}

impl Baseline {
    pub fn new(start: Snapshot) -> Self {
        let setup = start.setup();
        let grid = Grid { half_side: setup.half_side as Length * METRE, width: setup.half_side as usize * 2 + 1 };
        let gait = |kind: &throng_compute::Kind| Gait {
            radius: kind.radius,
            coarse_radius: coarse_radius(kind.radius) as i32,
            speed: kind.speed,
            hold: kind.hold,
        };
        let gaits: Vec<Gait> = setup.content.kinds.iter().map(gait).collect();
        let mut moved: Vec<Walker> = (start.bodies())
            .map(|body| {
                let cell = grid.cell(body.position.to_place()) as u32;
                Walker {
                    position: body.position,
                    facing: body.facing,
                    slot: body.slot,
                    id: body.id,
                    kind: body.kind.into(),
                    cell,
                }
            })
            .collect();
        moved.sort_unstable_by_key(|walker| walker.cell);
        Self {
            tick: start.tick(),
            largest_radius: moved
                .iter()
                .map(|walker| gaits[walker.kind as usize].coarse_radius)
                .fold(COMMON_RADIUS as i32, i32::max),
            cell_emitters: cell_emitters(setup, grid),
            walkers: moved.clone(),
            neighbours: vec![Neighbour::default(); moved.len()],
            starts: (0..=grid.width.pow(2) as u32)
                .map(|cell| moved.partition_point(|walker| walker.cell < cell) as u32)
                .collect(),
            moved,
            grid,
            gaits,
            start,
        }
    }

    /// A counting sort, a band of rows to a thread. Bodies move little, so a band's are all near
    /// where that band was in the last order.
    fn sort(&mut self) {
        let Self { grid, moved, gaits, .. } = self;
        let band_cells = grid.width.div_ceil(rayon::current_num_threads()) * grid.width;
        let cell_count = grid.width.pow(2);
        let margin = (ROWS_A_TICK + self.largest_radius as usize / 32) * grid.width;
        let bands: Vec<_> = (0..cell_count)
            .step_by(band_cells)
            .map(|first| {
                let (low, high) = (
                    self.starts[first.saturating_sub(margin)],
                    self.starts[(first + band_cells + margin).min(cell_count)],
                );
                (first as u32, &moved[low as usize..high as usize])
            })
            .collect();
        let counts =
            self.starts[..cell_count].par_chunks_mut(band_cells).zip(&bands).map(|(counts, &(first, nearby))| {
                counts.fill(0);
                for walker in nearby {
                    if let Some(count) = counts.get_mut(walker.cell.wrapping_sub(first) as usize) {
                        *count += 1;
                    }
                }
                counts.iter().sum::<u32>() as usize
            });
        let (mut walkers, mut neighbours, mut base) = (&mut self.walkers[..], &mut self.neighbours[..], 0);
        let mut outputs = Vec::new();
        for count in counts.collect::<Vec<_>>() {
            outputs.extend(
                walkers.split_off_mut(..count).zip(neighbours.split_off_mut(..count)).map(|slices| (base, slices)),
            );
            base += count as u32;
        }
        let work = self.starts[..cell_count].par_chunks_mut(band_cells).zip(bands).zip(outputs);
        work.for_each(|((starts, (first, nearby)), (base, (walkers, neighbours)))| {
            // Each entry becomes its cell's end, and counts back down to its start.
            starts.iter_mut().fold(base, |sum, count| {
                *count += sum;
                *count
            });
            for walker in nearby {
                if let Some(start) = starts.get_mut(walker.cell.wrapping_sub(first) as usize) {
                    *start -= 1;
                    let index = (*start - base) as usize;
                    walkers[index] = *walker;
                    neighbours[index] = Neighbour {
                        place: walker.position.to_place(),
                        coarse_radius: gaits[walker.kind as usize].coarse_radius,
                    };
                }
            }
        });
    }

    fn in_cells(&self, first: usize, last: usize) -> &[Neighbour] {
        &self.neighbours[self.starts[first] as usize..self.starts[last + 1] as usize]
    }

    fn pressure_on(&self, own: Neighbour, course: Vec2) -> Pressure {
        let count_at = |place: Vec2| self.in_cells(self.grid.cell(place), self.grid.cell(place)).len() as i32;
        if count_at(own.place) > CELL_LIMIT as i32 {
            let [x, y] = [Vec2::new(METRE, 0), Vec2::new(0, METRE)]
                .map(|step| count_at(own.place - step) - count_at(own.place + step));
            return Pressure {
                push: Vec2::new(x, y).heading().unit.stretched(MAX_PUSH),
                jam: JAMMED,
                stacked: 0,
                is_in_pile: true,
            };
        }
        let mut pressure = Pressure::default();
        let reach = (own.coarse_radius + self.largest_radius) << 4;
        let (west, east) = (self.grid.line(own.place.x - reach), self.grid.line(own.place.x + reach));
        for row in self.grid.line(own.place.y - reach)..self.grid.line(own.place.y + reach) + 1 {
            let (first, last) = (row * self.grid.width + west, row * self.grid.width + east);
            let near = self.in_cells(first, last);
            if near.len() <= CELL_LIMIT as usize {
                pressure.add_bodies(own, course, near);
                continue;
            }
            for near in (first..=last).map(|cell| self.in_cells(cell, cell)) {
                if near.len() > CELL_LIMIT as usize {
                    pressure.add_pile(own, near)
                } else {
                    pressure.add_bodies(own, course, near)
                }
            }
        }
        pressure
    }

    fn walked(&self, walker: Walker, dice: Dice) -> Walker {
        let (gait, emitter_radius) = (self.gaits[walker.kind as usize], self.start.setup().emitter_radius);
        let (place, emitter_at) = (walker.position.to_place(), self.cell_emitters[walker.cell as usize]);
        let offset = emitter_at.map_or(Vec2::ZERO, |emitter_at| emitter_at - place);
        let toward = offset.heading();
        let holds = gait.hold != 0 && offset.is_within(gait.hold);
        let wanted = if holds { 0 } else { ((toward.length - gait.radius - emitter_radius) * 64).clamp(0, gait.speed) };

        let Pressure { mut push, jam, stacked, is_in_pile } =
            self.pressure_on(Neighbour { place, coarse_radius: gait.coarse_radius }, toward.unit);
        if stacked > 1 || is_in_pile {
            push += Vec2::direction(dice.draw(FOR_PARTING, walker.id)).stretched(MAX_PUSH);
        }
        let stride = toward.unit.stretched(scale_down(wanted * (JAMMED - jam).max(0), JAM_BITS));
        let position = walker.position + stride + push.bounded(MAX_PUSH);
        let position = emitter_at
            .map_or(position, |emitter_at| position.pushed_clear(emitter_at, emitter_radius + gait.radius))
            .bounded(self.grid.half_side * 64);
        let facing = if toward.length == 0 { walker.facing } else { toward.unit };
        Walker { position, facing, cell: self.grid.cell(position.to_place()) as u32, ..walker }
    }

    pub fn step(&mut self) {
        self.sort();
        let dice = Dice::new(self.start.setup().seed, self.tick);
        let mut moved = std::mem::take(&mut self.moved);
        moved
            .par_iter_mut()
            .zip(&self.walkers)
            .with_min_len(1024)
            .for_each(|(moved, &walker)| *moved = self.walked(walker, dice));
        self.moved = moved;
        self.tick += 1;
    }

    pub fn hash(self) -> u64 {
        let poses = self.moved.iter().map(|walker| Pose {
            slot: walker.slot,
            position: walker.position,
            facing: walker.facing,
        });
        let ticks = self.tick - self.start.tick();
        self.start.walked(ticks, poses).hash().total()
    }
}

impl Pressure {
    #[inline]
    fn add_bodies(&mut self, own: Neighbour, course: Vec2, others: &[Neighbour]) {
        // Which neighbours touch is too random to branch on, so they are picked out as bits first.
        let mut touching = 0u32;
        for (other, bit) in others.iter().zip(0..) {
            let (away, contact) = (own.place - other.place, (own.coarse_radius + other.coarse_radius) << 4);
            let square = away.x * away.x + away.y * away.y;
            self.stacked += u32::from(square == 0);
            touching |= u32::from((square != 0) & (square < contact * contact)) << bit;
        }
        while touching != 0 {
            let other = others[touching.trailing_zeros() as usize];
            touching &= touching - 1;
            let (away, contact) = (own.place - other.place, (own.coarse_radius + other.coarse_radius) << 4);
            let apart = away.heading();
            let overlap = contact - apart.length;
            self.push +=
                (apart.unit * overlap).scaled_down((10 + (own.coarse_radius - other.coarse_radius).signum()) as u32);
            let in_front = (other.coarse_radius >= own.coarse_radius) & (apart.unit.along(course) < -IN_FRONT);
            self.jam = self.jam.max(if in_front { overlap } else { 0 });
        }
    }

    fn add_pile(&mut self, own: Neighbour, pile: &[Neighbour]) {
        let mean = |part: fn(&Neighbour) -> Length| {
            pile.iter().map(|body| i64::from(part(body))).sum::<i64>().div_euclid(pile.len() as i64) as Length
        };
        let away = own.place - Vec2::new(mean(|body| body.place.x), mean(|body| body.place.y));
        if away.is_within((own.coarse_radius + COMMON_RADIUS as i32) << 4) {
            self.push += away.heading().unit.stretched(MAX_PUSH);
            self.jam = self.jam.max(JAMMED);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use throng_compute::{Content, Emitter, Gpu, Kind, Orders, Placement, Spawn, World};

    /// The workload has no piles, so this is the only check of that part of the step.
    #[test]
    fn the_cpu_and_the_gpu_spread_a_pile_alike() {
        let kinds = [300, 410, 768].map(|radius| Kind { radius, ..Kind::default() }).to_vec();
        let emitters = vec![Emitter { at: Vec2::new(3 * METRE, 0), ..Emitter::default() }];
        let setup =
            Setup { half_side: 12, emitters, content: Content { kinds, ..Content::default() }, ..Setup::default() };
        let mut world = World::new(&Gpu::open(&Default::default()).unwrap(), setup).unwrap();
        let spawns =
            (0..3).map(|kind| Spawn::new(kind, 500, Placement::Disc { centre: Vec2::ZERO, radius: 0 })).collect();
        world.populate(&Orders { spawns, ..Orders::default() }).unwrap();
        let mut baseline = Baseline::new(world.snapshot().unwrap());
        for _ in 0..200 {
            world.step(&Orders::default()).unwrap();
            world.drain().unwrap();
            baseline.step();
        }
        assert_eq!(baseline.hash(), world.hash().unwrap().total());
    }
}
