//! What a scenario puts on the ground: its terrain, monsters, crowds, cover and pickups.

use super::{MOST_TABLES, Read};
use crate::battle::Arena;
use crate::config::{Field, Location, Table};
use crate::modes::staging::Bounds;
use crate::rules::{Breed, CommonRules, Item, Rules, Variant, names, terrain_in};
use throng_compute::limits::{MAX_BODIES, MAX_GROUPS, MAX_HALF_SIDE, MAX_TEAMS};
use throng_compute::units::{FINE_METRE, METRE};
use throng_compute::{Cover, GroupOrder, Pickup, Placement, Spawn, Tactic, Terrain, Vec2};

/// The room left round everything in an open arena.
const MARGIN: u32 = 50;
/// And round a map, whose edge is drawn as a wall.
const MAP_MARGIN: u32 = 8;
/// With no terrain.
const FURTHEST: f64 = 950.0;
const MOST_LISTED: u32 = 100_000;
const MOST_COVERS: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Ground {
    bounds: Bounds,
    terrain: Option<Terrain>,
    /// The furthest that anything is from the centre along either axis, in metres.
    extent: f64,
    pub covers: Vec<Cover>,
    pub pickups: Vec<Pickup>,
    /// The listed monsters come first, so a monster's number is its slot.
    pub spawns: Vec<(Spawn, Location)>,
    pub listed: u32,
    /// Each table with an `order` is a group of its own.
    pub orders: Vec<GroupOrder>,
}

fn pair(field: Field, limit: f64) -> Read<[f64; 2]> {
    field.array(|part| part.number(-limit..=limit))
}

fn fine(metres: [f64; 2]) -> Vec2 {
    let [x, y] = metres.map(|length| (length * f64::from(FINE_METRE)).round() as i32);
    Vec2::new(x, y)
}

impl Ground {
    pub fn read(file: &Table, rules: &Rules, bounds: Bounds) -> Read<Self> {
        let terrain = terrain_in(file)?;
        let mut ground = Self {
            bounds,
            terrain,
            extent: 0.0,
            covers: Vec::new(),
            pickups: Vec::new(),
            spawns: Vec::new(),
            listed: 0,
            orders: Vec::new(),
        };
        let mut each = |key: &'static str, most: usize, read: fn(&mut Self, &Table, &Rules) -> Read<()>| {
            file.optional(key, |tables| tables.tables(most, |table| read(&mut ground, table, rules)))
        };
        each("monster", MOST_TABLES / 2, Self::add_monsters)?;
        each("crowd", MOST_TABLES / 2, Self::add_crowd)?;
        each("cover", MOST_COVERS, Self::add_cover)?;
        each("pickup", MOST_TABLES, Self::add_pickups)?;
        Ok(ground)
    }

    /// Makes room for a disc, or says that there is none.
    fn include(&mut self, field: Field, [east, north]: [f64; 2], radius: f64) -> Read<()> {
        let extent = east.abs().max(north.abs()) + radius;
        let half =
            |terrain: &Terrain| [terrain.corner().x, terrain.corner().y].map(|end| f64::from(-end) / f64::from(METRE));
        let map = self.terrain.as_ref().map(half);
        if let Some([wide, high]) = map.filter(|[wide, high]| east.abs() > *wide || north.abs() > *high) {
            return Err(
                field.error(format!("this is outside the map, which runs from [-{wide}, -{high}] to [{wide}, {high}]"))
            );
        }
        let furthest = if map.is_some() { MAX_HALF_SIDE.into() } else { FURTHEST };
        match self.bounds {
            Bounds::Path if extent > 0.0 => {
                Err(field.error("this reaches outside the map, which ends 0 m from the centre"))
            }
            Bounds::Square(half) if extent > half => {
                Err(field.error(format!("this reaches outside the map, which ends {half} m from the centre")))
            }
            Bounds::Round(edge) if east.hypot(north) + radius > edge => {
                Err(field.error(format!("this reaches outside the arena, whose edge is {edge} m from the centre")))
            }
            Bounds::Open if extent > furthest => {
                Err(field.error(format!("this reaches outside the world, which ends {furthest} m from the centre")))
            }
            _ => {
                self.extent = self.extent.max(extent);
                Ok(())
            }
        }
    }

    fn metres(&mut self, field: Field) -> Read<[f64; 2]> {
        let at = pair(field, 1e15)?;
        self.include(field, at, 0.0)?;
        Ok(at)
    }

    /// In 1/65536 m.
    pub fn position(&mut self, field: Field) -> Read<Vec2> {
        self.metres(field).map(fine)
    }

    /// The first position and the step of a row of `count`.
    fn row(&mut self, table: &Table, count: u32) -> Read<(Vec2, Vec2)> {
        let first = self.metres(table.get("at")?)?;
        let Some(field) = table.maybe("step") else { return Ok((fine(first), Vec2::ZERO)) };
        let step = pair(field, 2.0 * FURTHEST)?;
        self.include(field, [0, 1].map(|axis| first[axis] + step[axis] * f64::from(count.saturating_sub(1))), 0.0)?;
        Ok((fine(first), fine(step)))
    }

    /// The line is `width` long, and lies across the way from `at` to `to`.
    fn march(&mut self, table: &Table) -> Read<Tactic> {
        let (field, at) = (table.get("to")?, pair(table.get("at")?, 1e15)?);
        let (to, width) = (self.metres(field)?, table.or("width", 0.0, |width| width.number(0.0..=2.0 * FURTHEST))?);
        let (east, north) = (to[0] - at[0], to[1] - at[1]);
        // Unlike `hypot`, a root is the same on every machine.
        let length = (east * east + north * north).sqrt();
        let across = if length == 0.0 { [1.0, 0.0] } else { [-north / length, east / length] };
        let [from, to] = [-0.5, 0.5].map(|side| [0, 1].map(|axis| to[axis] + across[axis] * width * side));
        [from, to].into_iter().try_for_each(|end| self.include(table.maybe("width").unwrap_or(field), end, 0.0))?;
        Ok(Tactic::March { from: fine(from).to_place(), to: fine(to).to_place() })
    }

    /// Gives the table's group.
    fn add_order(&mut self, table: &Table) -> Read<u8> {
        let Some(field) = table.maybe("order") else { return Ok(0) };
        let tactic = match field.choice(["charge", "hold", "march"])? {
            0 => return Ok(0),
            1 => Tactic::Hold,
            _ => self.march(table)?,
        };
        let lasts = table.optional("charge_after", Field::period)?;
        let known = self.orders.iter().find(|order| (order.tactic, order.lasts) == (tactic, lasts));
        let group = known.map_or(self.orders.len() as u8 + 1, |order| order.group);
        if u32::from(group) >= MAX_GROUPS {
            return Err(field.error(format!("a scenario has {} different orders at most", MAX_GROUPS - 1)));
        }
        self.orders.extend(known.is_none().then_some(GroupOrder { lasts, ..GroupOrder::new(group, tactic) }));
        Ok(group)
    }

    fn add_spawn(&mut self, table: &Table, rules: &Rules, count: u32, placement: Placement, kept: bool) -> Read<()> {
        let (tables, breeds) = (&*rules.common, rules.breeds());
        let soldiers = tables.breeds.len()..tables.breeds.len() + tables.soldiers.len();
        let plain = Vec::from_iter((0..tables.monsters.len() + rules.own.monsters().len()).chain(soldiers));
        let monster = plain[table.get("kind")?.choice(plain.iter().map(|&kind| breeds[kind].monster))?];
        let kind = table.or("elite", monster as u8, |elite| {
            let known =
                (!tables.elites.kinds.is_empty()).then(|| elite.choice(names(&tables.elites.kinds))).transpose()?;
            (known.and_then(|elite| Breed { monster, variant: Variant::Elite(elite) }.kind(tables))).ok_or_else(|| {
                elite.error("this mode has no elites, or this is a boss or a soldier, which is never one")
            })
        })?;
        let (team, group) = match placement {
            Placement::Path => (1, 0),
            _ => (table.or("team", 1, |team| team.count(0..=MAX_TEAMS - 1))? as u8, self.add_order(table)?),
        };
        let spawn = Spawn {
            team,
            group,
            health: table.optional("health", |health| health.points(0.001..=1e6))?,
            still: table.flag("still")?,
            kept,
            ..Spawn::new(kind, count, placement)
        };
        self.spawns.push((spawn, table.maybe("count").unwrap_or(table.field).node.at.clone()));
        Ok(())
    }

    fn add_monsters(&mut self, table: &Table, rules: &Rules) -> Read<()> {
        let count = table.or("count", 1, |count| count.count(0..=MOST_LISTED))?;
        self.listed += count;
        if self.listed > MOST_LISTED {
            let cause = table.maybe("count").unwrap_or(table.field);
            return Err(
                cause.error(format!("a scenario lists {MOST_LISTED} monsters at most; use `[[crowd]]` for more"))
            );
        }
        if let Bounds::Path = self.bounds {
            return self.add_spawn(table, rules, count, Placement::Path, true);
        }
        let (first, step) = self.row(table, count)?;
        self.add_spawn(table, rules, count, Placement::Line { first, step }, true)
    }

    fn add_crowd(&mut self, table: &Table, rules: &Rules) -> Read<()> {
        let count = table.get("count")?.count(0..=MAX_BODIES)?;
        let (centre, field) = (self.metres(table.get("at")?)?, table.get("radius")?);
        let radius = field.decimal(0.0..=FURTHEST)?;
        self.include(field, centre, radius.to_f64())?;
        self.add_spawn(
            table,
            rules,
            count,
            Placement::Disc { centre: fine(centre), radius: radius.fine_length() },
            false,
        )
    }

    fn add_cover(&mut self, table: &Table, _: &Rules) -> Read<()> {
        let at = self.position(table.get("at")?)?.to_place();
        self.covers.push(Cover {
            at,
            radius: table.get("radius")?.metres(0.01..=16.0)?,
            height: table.get("height")?.metres(0.0..=64.0)?,
        });
        Ok(())
    }

    fn add_pickups(&mut self, table: &Table, Rules { common: tables, .. }: &Rules) -> Read<()> {
        let kind = table.get("kind")?;
        let item = kind.one_of(&Item::NAMED)?;
        let drop = tables
            .drops
            .iter()
            .find(|drop| drop.items.contains(&item))
            .ok_or_else(|| kind.error("no drop in the rules has this item"))?;
        let count = table.or("count", 1, |count| count.count(0..=drop.pool.capacity()))?;
        let (first, step) = self.row(table, count)?;
        let value = table.or("value", drop.value[0], |value| value.count(0..=1_000_000))?.into();
        let until = (drop.lasts > 0).then_some(drop.lasts);
        let lying = (0..count as i32).map(|nth| Pickup {
            pool: drop.pool,
            item: item as u8,
            at: (first + step * nth).to_place(),
            value,
            until,
        });
        self.pickups.extend(lying);
        if self.pickups.iter().filter(|pickup| pickup.pool == drop.pool).count() > drop.pool.capacity() as usize {
            return Err(table.field.error(format!("this item's pool holds {} pickups at most", drop.pool.capacity())));
        }
        Ok(())
    }

    /// Where a listed monster starts.
    pub fn place_of(&self, slot: u32) -> Vec2 {
        let mut nth = slot;
        for (spawn, _) in &self.spawns {
            match spawn.placement {
                _ if nth >= spawn.count => nth -= spawn.count,
                Placement::Line { first, step } => return (first + step * nth as i32).to_place(),
                _ => break,
            }
        }
        Vec2::ZERO
    }

    pub fn arena(&self, tables: &CommonRules, standard: impl FnOnce(Option<&Terrain>) -> Arena) -> Arena {
        let extent = self.extent.ceil() as u32;
        let mut arena = match (self.bounds, &self.terrain) {
            (Bounds::Round(_) | Bounds::Square(_) | Bounds::Path, terrain) => standard(terrain.as_ref()),
            (Bounds::Open, Some(terrain)) => {
                let half_side = (extent.max(terrain.half_side()) + MAP_MARGIN).min(MAX_HALF_SIDE);
                let spawns_within = (half_side * 3 / 2).min(MAX_HALF_SIDE) as i32 * METRE;
                Arena { spawns_within, ..Arena::open(half_side) }.with_terrain(Some(terrain))
            }
            // A latecomer starts where the standard arena would put one.
            (Bounds::Open, None) => Arena::open(extent.max((tables.start / METRE) as u32) + MARGIN),
        };
        arena.covers.extend(&self.covers);
        arena
    }
}
