//! The arena: its pillars and landmarks, its sites, and what lies about in it.

use super::Horde;
use super::rules::Curse;
use crate::battle::{Arena, Common};
use crate::command::{Occasion, Prize};
use crate::notice::Notice;
use crate::rules::Pillar;
use serde::{Deserialize, Serialize};
use throng_compute::limits::MAX_HALF_SIDE;
use throng_compute::math::Dice;
use throng_compute::units::{Length, METRE, TURN, Ticks};
use throng_compute::{Cover, Placement, Spawn, Terrain, Tile, Vec2};

const FOR_SITE: u32 = 1740;
const FOR_PILLAR: u32 = 1742;
const FOR_WEAPON: u32 = 1744;
const FOR_FORGE: u32 = 1746;
const TOUCH: Length = 3 * METRE / 2;
/// Between a pillar and anything else, so that none makes a trap.
const CLEARANCE: Length = 3 * METRE;
/// From the edge of the site that they seal.
const INSCRIPTIONS_OUT: Length = 3 * METRE;
pub(super) const MOST_FINDS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub enum Find {
    Weapon(usize),
    Chest,
    Inscription,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Site {
    pub at: Vec2,
    pub stayed: Ticks,
    pub is_used: bool,
}

/// The map with this many metres of open ground on every side, if that is not too large for a map.
pub(super) fn widened(terrain: &Terrain, margin: u32) -> Terrain {
    let (size, tiles) = (terrain.size(), margin as Length * METRE / terrain.tile_size());
    let tile = |x: i32, y: i32| {
        let is_own = (0..size.x).contains(&x) && (0..size.y).contains(&y);
        if is_own { terrain.tile(Vec2::new(x, y)) } else { Tile::Open }
    };
    let rows = (-tiles..size.y + tiles).rev().flat_map(|y| (-tiles..size.x + tiles).map(move |x| tile(x, y)));
    Terrain::new((size.x + 2 * tiles) as u32, terrain.tile_size(), rows.collect()).unwrap_or_else(|_| terrain.clone())
}

impl Horde {
    /// Each site has a slice of the circle, and the seed says whose is whose.
    fn site_places(&self, arena: &Arena, seed: u64) -> Vec<Vec2> {
        let (sites, dice) = (&self.rules.sites, Dice::new(seed, 0));
        let count = sites.kinds.len() as u32;
        let mut slices: Vec<u32> = (0..count).collect();
        slices.sort_by_key(|&slice| dice.draw(FOR_SITE, slice));
        let out = |slice: u32| {
            sites.nearest + dice.below(FOR_SITE + 1, slice, (sites.furthest - sites.nearest) as u32) as i32
        };
        slices
            .into_iter()
            .map(|slice| Vec2::direction((2 * slice + 1) * TURN / (2 * count)).stretched(out(slice)))
            .map(|at| arena.open_ground(at, sites.radius))
            .collect()
    }

    fn weapon_place(&self, arena: &Arena, seed: u64) -> Vec2 {
        let bearing = Vec2::direction(Dice::new(seed, 0).draw(FOR_WEAPON, 0));
        arena.open_ground(bearing.stretched(self.rules.sites.nearest * 2 / 3), TOUCH)
    }

    pub(super) fn lay_out(&self, half_side: u32, seed: u64, terrain: Option<&Terrain>) -> Arena {
        let (grounds, dice) = (&self.rules.grounds, Dice::new(seed, 0));
        let pillars = self.ground().pillars * half_side / self.rules.run.half_side;
        let bare = Arena::open(half_side).with_terrain(terrain);
        let cover = |at: Vec2, pillar: Pillar| Cover { at, radius: pillar.radius, height: pillar.height };
        let mut covers: Vec<Cover> =
            self.ground().landmarks.iter().map(|mark| cover(mark.1, grounds.landmark)).collect();
        let clearings: Vec<(Vec2, Length)> = (self.site_places(&bare, seed).into_iter())
            .map(|site| (site, self.rules.sites.radius + INSCRIPTIONS_OUT))
            .chain([(Vec2::ZERO, 8 * METRE), (self.weapon_place(&bare, seed), 0)])
            .collect();
        let (wanted, span) = (covers.len() + pillars as usize, half_side as i32 * METRE - 2 * CLEARANCE);
        for attempt in 0..20 * pillars {
            let [x, y] = [0, 1].map(|axis| dice.below(FOR_PILLAR + axis, attempt, 2 * span as u32) as i32 - span);
            let mut others = covers.iter().map(|cover| (cover.at, cover.radius)).chain(clearings.iter().copied());
            let is_clear =
                others.all(|(at, size)| !(at - Vec2::new(x, y)).is_within(size + grounds.pillar.radius + CLEARANCE));
            let has_room =
                terrain.is_none_or(|terrain| terrain.fits(Vec2::new(x, y), grounds.pillar.radius + CLEARANCE));
            if is_clear && has_room && covers.len() < wanted {
                covers.push(cover(Vec2::new(x, y), grounds.pillar));
            }
        }
        Arena {
            covers,
            spawns_within: (bare.half_side as i32 * METRE * 3 / 2).min(MAX_HALF_SIDE as i32 * METRE),
            ..bare
        }
    }

    fn inscriptions(&self, arena: &Arena, kind: usize) -> impl Iterator<Item = Vec2> {
        let (sites, centre) = (&self.rules.sites, self.state.sites[kind].at);
        let (count, limit) = (sites.kinds[kind].inscriptions, self.rules.run.half_side as i32 * METRE);
        (0..count).map(move |nth| {
            let out = Vec2::direction(TURN / 4 + nth * TURN / count).stretched(sites.radius + INSCRIPTIONS_OUT);
            arena.open_ground((centre + out).bounded(limit), TOUCH)
        })
    }

    pub(crate) fn scatter_sites(&mut self, Common { arena, seed, .. }: &Common) {
        let seed = *seed;
        self.state.sites = self.site_places(arena, seed).into_iter().map(|at| Site { at, ..Site::default() }).collect();
        let inscriptions = (0..self.state.sites.len()).flat_map(|kind| self.inscriptions(arena, kind));
        self.state.finds = inscriptions.map(|at| (Find::Inscription, at)).collect();
        let weapons = &self.rules.weapons;
        let others = Vec::from_iter((1..weapons.len()).filter(|&weapon| weapons[weapon].evolves.is_none()));
        if let Some(&weapon) = others.get(Dice::new(seed, 0).below(FOR_WEAPON + 1, 0, others.len() as u32) as usize) {
            self.state.finds.push((Find::Weapon(weapon), self.weapon_place(arena, seed)));
        }
    }

    pub(crate) fn is_sealed(&self, arena: &Arena, kind: usize) -> bool {
        self.inscriptions(arena, kind).any(|at| self.state.finds.contains(&(Find::Inscription, at)))
    }

    /// Of all the sites used.
    pub(super) fn curse(&self) -> Curse {
        let used = self.state.sites.iter().zip(&self.rules.sites.kinds).filter(|(site, _)| site.is_used);
        (used.filter_map(|(_, kind)| kind.curse))
            .fold(Curse::default(), |sum, curse| Curse { health: sum.health + curse.health, xp: sum.xp + curse.xp })
    }

    pub(super) fn drop_chests(&mut self, at: Vec2, count: u32) {
        let room = MOST_FINDS.saturating_sub(self.state.finds.len());
        self.state.finds.extend(std::iter::repeat_n((Find::Chest, at), room.min(count as usize)));
    }

    /// The first seat that is this near.
    fn visitor(common: &Common, at: Vec2, reach: Length) -> Option<usize> {
        common.party.heroes.iter().position(|hero| hero.is_exposed() && (hero.place() - at).is_within(reach))
    }

    /// A chest opens for the whole party. A weapon that the hero has no room for is left lying.
    pub(super) fn take_finds(&mut self, common: &mut Common) {
        for (find, at) in std::mem::take(&mut self.state.finds) {
            match (find, Self::visitor(common, at, TOUCH)) {
                (Find::Weapon(weapon), Some(seat))
                    if self.state.heroes[seat].build.has_room_for(&self.rules, Prize::Weapon(weapon)) =>
                {
                    self.give(common, seat, Prize::Weapon(weapon))
                }
                (Find::Chest, Some(_)) => {
                    self.state.heroes.iter_mut().for_each(|progress| progress.choices.push(Occasion::Chest))
                }
                (Find::Inscription, Some(_)) => common.notices.push(Notice::InscriptionTouched { at }),
                _ => self.state.finds.push((find, at)),
            }
        }
        for landmark in 0..self.ground().landmarks.len() {
            let is_near =
                Self::visitor(common, self.ground().landmarks[landmark].1, self.rules.grounds.found_within).is_some();
            if is_near && !self.state.found.contains(&landmark) {
                self.state.found.push(landmark);
                common.notices.push(Notice::LandmarkFound(landmark as u8));
            }
        }
    }

    fn forge(&mut self, common: &mut Common, seat: usize, nth: u32) {
        let build = &self.state.heroes[seat].build;
        let held = build.weapons.iter().map(|held| Prize::Weapon(held.weapon));
        let open: Vec<Prize> = held.filter(|&weapon| build.has_room_for(&self.rules, weapon)).collect();
        let drawn = open.get(common.dice().below(FOR_FORGE, nth, open.len() as u32) as usize);
        self.give(common, seat, drawn.copied().unwrap_or(Prize::Transcendence));
    }

    fn use_site(&mut self, common: &mut Common, kind: usize, seat: usize) -> Vec<Spawn> {
        let rules = self.rules.clone();
        let rule = &rules.sites.kinds[kind];
        common.notices.push(Notice::SiteUsed { seat: seat as u8, site: kind as u8 });
        self.gain_xp(common, rule.xp.into());
        self.state.sites[kind].is_used = true;
        self.state.curses += u32::from(rule.curse.is_some());
        let (hero, progress) = (&mut common.party.heroes[seat], &mut self.state.heroes[seat]);
        hero.heal(&common.rules, rule.heal.exact().health());
        hero.purse.add(rule.coins.into());
        progress.build.dust += rule.dust;
        progress.choices.extend(rule.opens);
        (0..rule.weapon_levels).for_each(|nth| self.forge(common, seat, nth));
        let limit = common.arena.half_side as i32 * METRE;
        let rise = |nth: u32| {
            let at =
                self.state.sites[kind].at + Vec2::direction(nth * TURN / rule.elites).stretched(2 * rules.sites.radius);
            let place = Placement::Line { first: at.bounded(limit).to_position(), step: Vec2::ZERO };
            Spawn::new(self.draw_kind(common, &self.weights(common), !nth, true), 1, place)
        };
        (0..rule.elites).map(rise).collect()
    }

    /// A stay starts again when the last hero leaves.
    pub(super) fn visit_sites(&mut self, common: &mut Common) -> Vec<Spawn> {
        let mut spawns = Vec::new();
        for kind in 0..self.state.sites.len() {
            let site = self.state.sites[kind];
            let visitor = Self::visitor(common, site.at, self.rules.sites.radius)
                .filter(|_| !site.is_used && !self.is_sealed(&common.arena, kind));
            self.state.sites[kind].stayed = visitor.map_or(0, |_| site.stayed + 1);
            if let Some(seat) = visitor.filter(|_| site.stayed + 1 >= self.rules.sites.stay) {
                spawns.extend(self.use_site(common, kind, seat));
            }
        }
        spawns
    }
}
