//! The tower, its party and its beasts.

use super::rules::DiceAttack;
use super::{Defender, Stair};
use crate::command::Refusal;
use crate::view::{in_metres, metres, place, points, seconds};
use throng_compute::{Strike, Test, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct TowerView {
    /// From the centre to the floor's north-east corner.
    pub half: [f32; 2],
    pub corners: Vec<[f32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackView<'a> {
    pub name: &'a str,
    pub test: Test,
    pub dice: u8,
    pub sides: u8,
    pub plus: u32,
    pub damage_type: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClassView<'a> {
    pub name: &'a str,
    pub price: u32,
    pub refund: u32,
    pub range: f32,
    pub turn: f32,
    pub attack: AttackView<'a>,
    /// With its shots, and its slots a wave.
    pub reserve: Option<(AttackView<'a>, u32, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BeastView<'a> {
    pub name: &'a str,
    pub armour: i32,
    pub health: f32,
    pub layers: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RollView<'a> {
    pub attack: AttackView<'a>,
    pub beast: &'a str,
    /// 0 for a sure attack.
    pub d20: u8,
    /// The attacker's bonus or the beast's save, and the armour class or difficulty that it met.
    pub bonus: i32,
    pub against: i32,
    pub verdict: Verdict,
    pub damage: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DefenderView<'a> {
    /// In the world's reports.
    pub place: u32,
    pub class: usize,
    pub at: [f32; 2],
    pub slots: u32,
    pub hits: u32,
    pub misses: u32,
    pub pops: u32,
    pub last: Option<RollView<'a>>,
}

impl DiceAttack {
    fn view(&self) -> AttackView<'_> {
        let Self { name, roll, plus } = self;
        AttackView {
            name,
            test: roll.test,
            dice: roll.dice,
            sides: roll.sides,
            plus: *plus,
            damage_type: self.damage_type(),
        }
    }
}

impl Stair {
    pub fn gold(&self) -> u64 {
        self.state.gold
    }

    /// From pops and waves, in the whole run.
    pub fn earned(&self) -> u64 {
        self.state.earned
    }

    pub fn pops(&self) -> u64 {
        self.state.pops
    }

    /// Those left, and those that it began with.
    pub fn lives(&self) -> (u32, u32) {
        (self.state.lives, self.rules.tower.lives)
    }

    pub fn tower(&self) -> TowerView {
        let tower = &self.rules.tower;
        TowerView { half: in_metres(tower.half), corners: tower.path.iter().copied().map(in_metres).collect() }
    }

    /// The centre of the tile that a place is in, if that is on the floor or the stair.
    pub fn tile(&self, at: [f32; 2]) -> Option<[f32; 2]> {
        self.rules.tower.tile_at(place(at)).map(in_metres)
    }

    /// Why this class could not be bought for this place now.
    pub fn objection(&self, class: usize, at: [f32; 2]) -> Option<Refusal> {
        self.check_purchase(class, place(at)).err()
    }

    pub fn classes(&self) -> Vec<ClassView<'_>> {
        let attack = |nth: usize| self.rules.attacks[nth].view();
        let classes = self.rules.classes.iter().enumerate().map(|(nth, class)| ClassView {
            name: &class.name,
            price: class.price,
            refund: self.refund(nth),
            range: metres(class.range),
            turn: seconds(class.turn),
            attack: attack(class.attack),
            reserve: class.reserve.map(|rule| (attack(rule.attack), rule.shots, rule.slots)),
        });
        classes.collect()
    }

    /// By kind.
    pub fn beast(&self, kind: usize) -> BeastView<'_> {
        let beast = &self.rules.beasts[kind];
        BeastView {
            name: &beast.name,
            armour: beast.guard.armour.into(),
            health: points(beast.health),
            layers: beast.layers,
        }
    }

    /// How many of each beast a wave sends, the strongest first.
    pub fn wave(&self, wave: u32) -> Vec<(BeastView<'_>, u32)> {
        let sent = |kind: usize| {
            self.groups(wave.max(1)).iter().filter(|group| group.beast == kind).map(|group| group.count).sum()
        };
        (0..self.rules.beasts.len())
            .rev()
            .map(|kind| (self.beast(kind), sent(kind)))
            .filter(|sent| sent.1 > 0)
            .collect()
    }

    /// What a defender's strike in a report was.
    pub fn roll(&self, class: usize, strike: &Strike) -> RollView<'_> {
        let (class, beast) = (&self.rules.classes[class], &self.rules.beasts[usize::from(strike.kind)]);
        let attack = class.reserve.filter(|_| strike.reserve_shot > 0).map_or(class.attack, |rule| rule.attack);
        let attack = self.rules.attacks[attack].view();
        let (bonus, against) = match attack.test {
            Test::Attack { bonus } => (bonus, beast.guard.armour),
            Test::Save { difficulty } => (beast.guard.save, difficulty),
            _ => (0, 0),
        };
        let &Strike { d20, verdict, amount, .. } = strike;
        RollView {
            attack,
            beast: &beast.name,
            d20,
            bonus: bonus.into(),
            against: against.into(),
            verdict,
            damage: points(amount),
        }
    }

    /// The earliest placed first.
    pub fn defenders(&self) -> Vec<DefenderView<'_>> {
        let view = |&Defender { class, at, place, slots, hits, misses, pops, last, .. }: &Defender| DefenderView {
            last: last.map(|strike| self.roll(class, &strike)),
            at: in_metres(at),
            place,
            class,
            slots,
            hits,
            misses,
            pops,
        };
        self.state.defenders.iter().map(view).collect()
    }
}
