//! What `maze` adds to `battle`: a map of rooms, heroes who walk, and gates that fall.

use super::Fight;
use super::scene::{Arrangement, Switches};
use throng_compute::limits::MAX_STRUCTURES;
use throng_compute::math::Dice;
use throng_compute::units::{Length, METRE, SECOND, Ticks};
use throng_compute::{Build, Bulk, Orders, PLOT, Seek, Structure, Terrain, Tile, Vec2};
use throng_core::{Error, Rules};

/// In tiles of one plot, with its west and south walls.
const ROOM: i32 = 6;
/// The rooms and their openings are about this share of the map.
const OPEN_PERCENT: i64 = 85;
/// One in this many of the walls that a maze would have is left out, so that there is a choice of ways.
const LEFT_OUT: u32 = 4;
const GATES: usize = 8;
/// Longer than most ways round.
const GATE_DETOUR: Length = 60 * METRE;
/// A hero paces this many rooms to either side, at 5 m/s.
const PACED_ROOMS: i32 = 2;
const PACE: Length = 5 * METRE / SECOND as i32;
const FOR_WALL: u32 = 3010;

impl Fight {
    /// [`battle`](Self::battle) in a maze, with heroes who walk, and a built wall that falls each second.
    pub fn maze(rules: &Rules) -> Self {
        Self::new("maze", rules, Arrangement::Maze, Switches::ALL)
    }
}

pub(super) struct Maze {
    pub terrain: Terrain,
    rooms: i32,
    /// Each closes a room's south side, and is given by its west tile.
    gates: Vec<Vec2>,
    first_gate_place: u32,
}

fn hero_room(rooms: i32, seat: usize) -> Vec2 {
    let [x, y] = [seat & 1, seat >> 1].map(|half| rooms * (1 + 2 * half as i32) / 4);
    Vec2::new(x, y)
}

impl Maze {
    /// With as much open ground as a plain field of this half side. Every room opens to the west or to the south.
    pub fn new(plain_half_side: Length, seed: u64) -> Result<Self, Error> {
        let across = ((2 * i64::from(plain_half_side)).pow(2) * 100 / OPEN_PERCENT).isqrt() as i32;
        let rooms = ((across + ROOM * PLOT / 2) / (ROOM * PLOT)).max(2);
        let draw =
            |room: Vec2, purpose, bound| Dice::new(seed, room.x as u32).below(FOR_WALL + purpose, room.y as u32, bound);
        let is_paced = |room: Vec2| {
            (0..4).map(|seat| room - hero_room(rooms, seat)).any(|from| from.y == 0 && from.x.abs() <= PACED_ROOMS)
        };
        let is_walled = |room: Vec2, side: u32| {
            room.x.min(room.y) > 0
                && draw(room, 0, 2) == side
                && draw(room, 1, LEFT_OUT) != 0
                && !(side == 0 && is_paced(room))
        };
        let tile = |nth: i32| {
            let (x, y) = (nth % (rooms * ROOM), rooms * ROOM - 1 - nth / (rooms * ROOM));
            let room = Vec2::new(x / ROOM, y / ROOM);
            let is_wall = match (x % ROOM, y % ROOM) {
                (0, 0) => true,
                (0, _) => is_walled(room, 0),
                (_, 0) => is_walled(room, 1),
                _ => false,
            };
            if is_wall { Tile::Wall } else { Tile::Open }
        };
        let terrain = Terrain::new((rooms * ROOM) as u32, PLOT, (0..(rooms * ROOM).pow(2)).map(tile).collect())?;
        // Beside the heroes, where the ways of the whole crowd depend on them.
        let beside =
            (0..=PACED_ROOMS).flat_map(|out| (0..4).map(move |seat| hero_room(rooms, seat) + Vec2::new(out, 0)));
        let mut gates = Vec::new();
        for gate in beside.flat_map(|room| [room, room + Vec2::new(0, 1)]).map(|room| room * ROOM + Vec2::new(1, 0)) {
            if terrain.tile(gate) == Tile::Open && !gates.contains(&gate) && gates.len() < GATES {
                gates.push(gate);
            }
        }
        Ok(Self { terrain, rooms, gates, first_gate_place: 0 })
    }

    /// This place, or one beside it if it is in line with the walls.
    fn in_room(&self, at: Vec2) -> Vec2 {
        let at = at.bounded(self.terrain.half_side() as i32 * METRE - 1);
        let square = self.terrain.square_at(at);
        at + Vec2::new((square.x % ROOM == 0).into(), (square.y % ROOM == 0).into()) * PLOT
    }

    fn gate(&self, nth: usize, stands: bool) -> impl Iterator<Item = Build> {
        let bulk = Some(Bulk { detour: GATE_DETOUR, ..Bulk::default() });
        (0..ROOM - 1).map(move |part| Build {
            place: self.first_gate_place + (nth as i32 * (ROOM - 1) + part) as u32,
            structure: stands.then(|| Structure {
                at: self.terrain.centre_of(self.gates[nth] + Vec2::new(part, 0)),
                bulk,
                ..Structure::default()
            }),
            wait: None,
        })
    }

    /// Moves a field's structures out of the walls, and adds the gates.
    pub fn furnish(&mut self, builds: &mut Vec<Build>) {
        builds.truncate(MAX_STRUCTURES as usize - GATES * ROOM as usize);
        builds
            .iter_mut()
            .flat_map(|build| &mut build.structure)
            .for_each(|structure| structure.at = self.in_room(structure.at));
        self.first_gate_place = builds.len() as u32;
        builds.extend((0..self.gates.len()).flat_map(|nth| self.gate(nth, true)));
    }

    fn hero_place(&self, seat: usize, tick: Ticks) -> Vec2 {
        let home = hero_room(self.rooms, seat);
        let middle = |x: i32| {
            self.terrain.centre_of(Vec2::new(x.clamp(0, self.rooms - 1), home.y) * ROOM + Vec2::new(ROOM / 2, ROOM / 2))
        };
        let (west, east) = (middle(home.x - PACED_ROOMS), middle(home.x + PACED_ROOMS));
        let length = i64::from(east.x - west.x);
        let walked = (i64::from(tick) * i64::from(PACE) + length / 2) % (2 * length);
        west + Vec2::new(walked.min(2 * length - walked) as i32, 0)
    }

    /// Walks the heroes with all that starts beside them. Each second the next gate falls, and the last is built again.
    pub fn adapt(&self, orders: &mut Orders, tick: Ticks) {
        let places = [0, 1, 2, 3].map(|seat| self.hero_place(seat, tick));
        let shift = |seat: u8| places[usize::from(seat)] - orders.heroes[usize::from(seat)].at;
        for cast in &mut orders.casts {
            let shift = if cast.seek == Seek::None { Vec2::ZERO } else { shift(cast.seat) };
            (cast.from, cast.at) = (self.in_room(cast.from + shift), self.in_room(cast.at + shift));
        }
        for summoned in orders.summons.iter_mut().flat_map(|summons| &mut summons.summoned) {
            summoned.at = self.in_room(summoned.at + shift(summoned.seat));
        }
        orders.heroes.iter_mut().zip(places).for_each(|(hero, place)| hero.at = place);
        if tick.is_multiple_of(SECOND) && !self.gates.is_empty() {
            let nth = (tick / SECOND) as usize;
            orders
                .builds
                .extend(self.gate(nth % self.gates.len(), true).chain(self.gate((nth + 1) % self.gates.len(), false)));
        }
    }
}
