//! The rules of Hold the Stair: the tower, its beasts, the party's attacks and the waves.

use crate::config::{Field, Read, Table, table};
use crate::exact::{Decimal, Exact};
use crate::rules::{ModeRules, named, names};
use throng_compute::limits::{MAX_CORNERS, MAX_KINDS, MAX_LABELS};
use throng_compute::units::{FINE_METRE, FineLength, Health, Length, METRE, POINT, Ticks};
use throng_compute::{Guard, PLOT, Roll, Test, Vec2};

const DAMAGE_TYPES: [&str; 8] = ["slashing", "fire", "cold", "lightning", "poison", "force", "radiant", "necrotic"];
/// In tiles, which keeps the path within the world's limit.
const LONGEST_STAIR: usize = 400;
/// A world takes a family of under 255, and a beast's is always odd.
const MOST_LAYERS: u32 = 253;

#[derive(Debug)]
pub(crate) struct StairRules {
    pub tower: Tower,
    pub beasts: Vec<Beast>,
    pub attacks: Vec<DiceAttack>,
    pub classes: Vec<Class>,
    pub waves: Vec<Vec<Group>>,
    /// The classes that a bot buys, in turn.
    pub party: Vec<usize>,
}

#[derive(Debug)]
pub(crate) struct Tower {
    pub gold: u32,
    pub lives: u32,
    pub wave_gold: u32,
    pub wave_gold_more: u32,
    pub refund: Decimal,
    /// From the centre to the floor's north-east corner.
    pub half: Vec2,
    /// From the edge of the first tile to the edge of the last.
    pub path: Vec<Vec2>,
    /// The centres of the stair's tiles, in order.
    pub steps: Vec<Vec2>,
    pub child_gap: Length,
}

#[derive(Debug)]
pub(crate) struct Beast {
    pub name: String,
    pub health: Health,
    pub guard: Guard,
    /// In a second.
    pub speed: FineLength,
    pub gold: u32,
    pub height: Length,
    pub children: Option<[u8; 2]>,
    /// Itself, and all that it holds.
    pub layers: u32,
}

#[derive(Debug)]
pub(crate) struct DiceAttack {
    pub name: String,
    pub roll: Roll,
    /// In points.
    pub plus: u32,
}

table! {
    #[derive(Debug)]
    pub(crate) struct Class[name](table, attacks: &[DiceAttack]) {
        pub price: u32 => price(),
        pub range: Length = tiles(table.get("range")?, 0.5..=20.0)?,
        pub turn: Ticks => turn(),
        pub attack: usize => choice(names(attacks)),
        pub reserve: Option<ReserveRule> = table.part("reserve", |reserve| ReserveRule::read(reserve, attacks))?,
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct ReserveRule(table, attacks: &[DiceAttack]) {
        pub attack: usize => choice(names(attacks)),
        pub shots: u32 => count(1..=8),
        pub slots: u32 => count(0..=100),
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Group(table, beasts: &[Beast]) {
        pub beast: usize => choice(names(beasts)),
        pub count: u32 => count(1..=10_000),
        gap: Decimal => decimal(0.0..=60.0),
        start: Decimal => decimal(0.0..=600.0) or Decimal::ZERO,
    }
}

fn tiles(field: Field, range: std::ops::RangeInclusive<f64>) -> Read<Length> {
    Ok((field.decimal(range)?.exact() * (PLOT / METRE) as u32).length())
}

fn way(from: Vec2, to: Vec2) -> Vec2 {
    Vec2::new((to.x - from.x).signum(), (to.y - from.y).signum())
}

impl Tower {
    fn read(tower: &Table) -> Read<Self> {
        let [columns, rows] = [tower.get("columns")?.count(2..=40)?, tower.get("rows")?.count(2..=40)?];
        let half = Vec2::new(columns as i32, rows as i32) * (PLOT / 2);
        let mut steps: Vec<Vec2> = Vec::new();
        let mut path = tower.get("corners")?.list(2..=MAX_CORNERS as usize, |field| {
            let [column, row] = field.array(|part| part.count(0..=1000))?;
            if column >= columns || row >= rows {
                return Err(field.error(format!("this corner is off the floor, which is {columns} by {rows} tiles")));
            }
            let corner = Vec2::new(column as i32 * PLOT + PLOT / 2 - half.x, half.y - row as i32 * PLOT - PLOT / 2);
            if steps.last().is_some_and(|last| (last.x == corner.x) == (last.y == corner.y)) {
                return Err(field.error("a corner must share either its column or its row with the one before"));
            }
            while steps.last() != Some(&corner) {
                steps.push(steps.last().map_or(corner, |&last| last + way(last, corner) * PLOT));
            }
            if steps.len() > LONGEST_STAIR {
                return Err(field.error(format!("the stair is over {LONGEST_STAIR} tiles long")));
            }
            Ok(corner)
        })?;
        let last = path.len() - 1;
        for (end, next) in [(0, 1), (last, last - 1)] {
            path[end] = path[end] + way(path[next], path[end]) * (PLOT / 2);
        }
        Ok(Self {
            gold: tower.get("gold")?.count(0..=1_000_000)?,
            lives: tower.get("lives")?.count(1..=1_000_000)?,
            wave_gold: tower.get("wave_gold")?.count(0..=100_000)?,
            wave_gold_more: tower.get("wave_gold_more")?.count(0..=100_000)?,
            refund: tower.get("refund")?.fraction()?,
            child_gap: tiles(tower.get("child_gap")?, 0.0..=1.0)?,
            half,
            path,
            steps,
        })
    }

    /// The centre of the tile that a place is in, if that is on the floor.
    pub fn tile_at(&self, at: Vec2) -> Option<Vec2> {
        let along =
            |at: i32, half: i32| (-half..half).contains(&at).then(|| (at + half) / PLOT * PLOT + PLOT / 2 - half);
        Some(Vec2::new(along(at.x, self.half.x)?, along(at.y, self.half.y)?))
    }

    /// The centre of every tile that is not the stair's.
    pub fn floor(&self) -> impl Iterator<Item = Vec2> {
        let centres = |half: i32| (PLOT / 2 - half..half).step_by(PLOT as usize);
        let tiles = centres(self.half.y).flat_map(move |y| centres(self.half.x).map(move |x| Vec2::new(x, y)));
        tiles.filter(|tile| !self.steps.contains(tile))
    }
}

fn damage_types(field: Field) -> Read<u8> {
    let types = field.list(0..=DAMAGE_TYPES.len(), |name| name.choice(DAMAGE_TYPES))?;
    Ok(types.into_iter().fold(0, |bits, nth| bits | 1 << nth))
}

impl Beast {
    fn read(name: &str, beast: &Table, earlier: &[Self]) -> Read<Self> {
        let children =
            beast.optional("pops_into", |field| field.array(|child| Ok(child.choice(names(earlier))? as u8)))?;
        let layers = 1 + children.iter().flatten().map(|&child| earlier[usize::from(child)].layers).sum::<u32>();
        if layers > MOST_LAYERS {
            return Err(beast.field.error(format!("`{name}` has {layers} layers, and the limit is {MOST_LAYERS}")));
        }
        let speed: Exact = beast.get("speed")?.decimal(0.05..=20.0)?.exact() * (PLOT / METRE * FINE_METRE) as u32;
        Ok(Self {
            name: name.into(),
            health: beast.get("health")?.count(1..=100_000)? * POINT,
            guard: Guard {
                armour: beast.get("armour")?.count(0..=40)? as i8,
                save: beast.get("save")?.count(0..=40)? as i8,
                resists: beast.or("resists", 0, damage_types)?,
                immune: beast.or("immune", 0, damage_types)?,
            },
            // Rounded up, so that a walk of a whole number of ticks is not one longer.
            speed: speed.ceiling() as FineLength,
            gold: beast.get("gold")?.count(0..=10_000)?,
            height: tiles(beast.get("height")?, 0.1..=2.0)?,
            children,
            layers,
        })
    }
}

impl DiceAttack {
    pub fn damage_type(&self) -> &'static str {
        DAMAGE_TYPES[self.roll.damage_types.trailing_zeros() as usize]
    }

    fn read(name: &str, attack: &Table) -> Read<Self> {
        let number = || Ok(attack.get("number")?.count(0..=40)? as i8);
        let test = match attack.get("roll")?.choice(["attack", "save", "sure"])? {
            0 => Test::Attack { bonus: number()? },
            1 => Test::Save { difficulty: number()? },
            _ => Test::Sure,
        };
        // Changes cannot take a key away, so a sure attack may be left with one.
        attack.allow(&["number"]);
        let roll = Roll {
            test,
            dice: attack.get("dice")?.count(0..=16)? as u8,
            sides: attack.get("sides")?.count(1..=100)? as u8,
            damage_types: 1 << attack.get("damage")?.choice(DAMAGE_TYPES)?,
        };
        Ok(Self { name: name.into(), roll, plus: attack.or("plus", 0, |plus| plus.count(0..=100_000))? })
    }
}

impl Group {
    /// How many it has sent in a wave's first ticks.
    pub fn sent_in(&self, ticks: Ticks) -> u32 {
        let (mut sent, mut most) = (0, self.count);
        while sent < most {
            let nth = sent.midpoint(most);
            if (self.start + self.gap * nth).ticks() < ticks { sent = nth + 1 } else { most = nth }
        }
        sent
    }
}

impl StairRules {
    pub fn read(file: &Table) -> Read<Self> {
        let mut beasts = Vec::new();
        file.get("beasts")?.rows(1..=MAX_KINDS as usize, |name, beast| {
            Beast::read(name, beast, &beasts).map(|beast| beasts.push(beast))
        })?;
        let attacks = (file.get("attacks")?).rows(1..=MAX_LABELS as usize, DiceAttack::read)?;
        let classes = file.get("classes")?.rows(1..=4, |name, class| Class::read(name, class, &attacks))?;
        let mut number = 0;
        let waves = file.get("waves")?.named(1..=100, |name, groups| {
            number += 1;
            if name != number.to_string() {
                return Err(groups.error(format!("the waves are numbered in order, so this one must be {number}")));
            }
            groups.list(1..=16, |group| group.table(|group| Group::read(group, &beasts)))
        })?;
        let party =
            file.get("bot")?.table(|bot| bot.get("party")?.list(0..=100, |class| class.choice(names(&classes))))?;
        Ok(Self { tower: file.get("tower")?.table(Tower::read)?, beasts, attacks, classes, waves, party })
    }
}

impl ModeRules for StairRules {
    fn wave_count(&self) -> u32 {
        self.waves.len() as u32
    }

    fn designs(&self) -> Vec<&str> {
        names(&self.classes)
    }

    fn labels(&self) -> Vec<&str> {
        names(&self.attacks)
    }

    fn monsters(&self) -> Vec<&str> {
        names(&self.beasts)
    }
}

named!(Beast, Class, DiceAttack);
