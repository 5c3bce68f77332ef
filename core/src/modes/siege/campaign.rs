//! A campaign as it stands at a dawn, by the rules' own names, so that any later version can take it up.

use super::rules::{Difficulty, SCRAP};
use super::{Siege, WALLS};
use crate::battle::spells::picks;
use crate::battle::{Battle, Common, MOST_WAVES, offers};
use crate::command::Gifts;
use crate::config::printable;
use crate::error::Error;
use crate::exact::Decimal;
use crate::heroes::Hero;
use crate::heroes::elementalist::Caster;
use crate::heroes::warden::loadout::{Line, Loadout};
use crate::rules::{Named, Rarity, Rules};
use crate::store::{Loaded, Store};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;
use throng_compute::Vec2;
use throng_compute::units::{Health, METRE, POINT};

const FORMAT: u32 = 1;

/// Lengths are metres, and health is in points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    pub seed: u64,
    pub difficulty: Difficulty,
    /// Its place in the campaign's own rules.
    #[serde(default)]
    pub map: u8,
    pub density: u32,
    /// The one that its day leads to.
    pub night: u32,
    /// The run that its keeper's career knows it as, and the XP that it has paid.
    #[serde(default)]
    pub paid: Option<(String, u64)>,
    scrap: f64,
    /// Of the next night's raiders, for an early clear.
    cut: f64,
    kills: u64,
    core: f64,
    /// North, east, south and west.
    walls: [f64; WALLS],
    /// Oldest first.
    structures: Vec<SavedStructure>,
    wardens: Vec<SavedHero>,
    rules: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedStructure {
    kind: String,
    tier: usize,
    at: [i32; 2],
    health: f64,
    charges: u32,
}

/// Before this dawn's card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedHero {
    /// Each with the points of its line.
    elements: Vec<(String, u32)>,
    cards: Vec<(String, Rarity)>,
    /// For an Elementalist: what it brought, and its schools in the order picked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gifts: Option<Gifts>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    schools: Vec<String>,
}

fn points(health: Health) -> f64 {
    f64::from(health) / f64::from(POINT)
}

fn health(points: f64) -> Health {
    (points * f64::from(POINT)).round() as Health
}

fn damaged(cause: &str) -> Error {
    Error::Invalid(format!("the saved campaign cannot be taken up: {}", printable(cause)))
}

fn find<T: Named>(rows: &[T], name: &str) -> Result<usize, Error> {
    rows.iter().position(|row| row.name() == name).ok_or_else(|| damaged(&format!("its rules have no `{name}`")))
}

impl Campaign {
    /// If the tick that gave these notices was a dawn.
    pub fn at_dawn(battle: &Battle, notices: &[crate::Notice]) -> Option<Self> {
        notices.iter().any(|notice| matches!(notice, crate::Notice::DayBroke(_))).then(|| Self::of(battle))?
    }

    /// Its facts are whole only in the tick of [`Notice::DayBroke`](crate::Notice::DayBroke).
    pub fn of(battle: &Battle) -> Option<Self> {
        let common = &battle.common;
        let (Siege { rules: own, state }, rules) = (battle.siege()?, &*common.rules);
        let structures = state.buildings.iter().map(|building| SavedStructure {
            kind: own.designs[building.design].name.clone(),
            tier: building.tier,
            at: [building.at.x / METRE, building.at.y / METRE],
            health: points(building.health),
            charges: building.charges,
        });
        let wardens = common.party.heroes.iter().map(|Hero { loadout, caster, .. }| SavedHero {
            gifts: caster.as_ref().map(|caster| caster.gifts),
            schools: caster
                .iter()
                .flat_map(|caster| &caster.picks)
                .map(|&school| common.rules.spell_rules().schools[school].name.clone())
                .collect(),
            elements: loadout
                .lines
                .iter()
                .map(|line| (rules.elements[line.element].name.clone(), line.points))
                .collect(),
            cards: loadout.cards.iter().map(|&(card, rarity)| (rules.cards[card].name.clone(), rarity)).collect(),
        });
        Some(Self {
            seed: common.seed,
            difficulty: state.difficulty,
            map: state.map,
            density: common.density.times,
            night: state.night,
            paid: None,
            scrap: (state.scrap + state.crew.iter().map(|crew| crew.carried).sum::<u64>()) as f64 / SCRAP as f64,
            cut: state.cut.to_f64(),
            kills: state.kills,
            core: points(state.core),
            walls: state.walls.map(|wall| points(wall.health)),
            structures: structures.collect(),
            wardens: wardens.collect(),
            rules: battle.rules.to_toml().into(),
        })
    }

    /// Those that it was played under.
    pub fn rules(&self) -> Result<Rules, Error> {
        Ok(Rules::stored("siege", "the campaign's rules", &self.rules)?)
    }

    pub fn warden_count(&self) -> u32 {
        self.wardens.len() as u32
    }

    fn restore_fort(&self, siege: &mut Siege, common: &mut Common) -> Result<(), Error> {
        let healths = self.structures.iter().map(|saved| saved.health).chain(self.walls);
        if healths.chain([self.scrap]).any(|amount| amount < 0.0) || health(self.core) == 0 {
            return Err(damaged("its core has fallen, or an amount is negative"));
        }
        let state = &mut siege.state;
        (state.night, state.cut, state.kills) = (self.night, Decimal::nearest(self.cut), self.kills);
        (state.scrap, state.core) = ((self.scrap * SCRAP as f64).round() as u64, health(self.core));
        state.walls.iter_mut().zip(self.walls).for_each(|(wall, points)| wall.health = health(points));
        for saved in &self.structures {
            let design = find(&siege.rules.designs, &saved.kind)?;
            let [x, y] = saved.at.map(|metres| metres.saturating_mul(METRE));
            let plot = siege
                .free_plot(&common.arena, Vec2::new(x, y))
                .ok()
                .filter(|_| saved.tier < siege.rules.designs[design].tiers.len());
            let building = siege.erect(
                common,
                design,
                saved.tier,
                plot.ok_or_else(|| damaged("a structure does not fit its map"))?,
            );
            (building.health, building.charges) = (health(saved.health), saved.charges);
        }
        if siege.state.fits(&siege.rules) { Ok(()) } else { Err(damaged("its fort does not fit its rules")) }
    }

    /// A hero who was not in it picks an element, and a card for each dawn that it missed.
    fn restore_heroes(&self, common: &mut Common) -> Result<(), Error> {
        let rules = common.rules.clone();
        common.party.deals = self.night.saturating_sub(2).min(MOST_WAVES);
        for (seat, hero) in common.party.heroes.iter_mut().enumerate() {
            let Some(saved) = self.wardens.get(seat).filter(|saved| saved.elements.len() + saved.schools.len() > 0)
            else {
                (hero.deals_owed, hero.shelter_until) = (common.party.deals, rules.hero.shelter.max(1));
                continue;
            };
            let lines = saved
                .elements
                .iter()
                .map(|(name, points)| Ok(Line { element: find(&rules.elements, name)?, points: *points }));
            let cards = saved.cards.iter().map(|(name, rarity)| Ok((find(&rules.cards, name)?, *rarity)));
            hero.loadout = Loadout {
                lines: lines.collect::<Result<_, Error>>()?,
                cards: cards.collect::<Result<_, Error>>()?,
                ..Loadout::default()
            };
            hero.offer = None;
        }
        if !common.state().fits(&rules, rules.breeds.len()) {
            return Err(damaged("a warden does not fit its rules"));
        }
        common.party.heroes.iter_mut().for_each(|hero| hero.heal(&rules, Health::MAX));
        Ok(())
    }

    fn restore_casters(&self, common: &mut Common) -> Result<(), Error> {
        for (seat, saved) in self.wardens.iter().enumerate().take(common.party.heroes.len()) {
            if saved.schools.is_empty() {
                continue;
            }
            let caster = Caster::new(common.rules.spell_rules(), saved.gifts.unwrap_or_default());
            common.party.heroes[seat].caster = Some(Box::new(caster));
            for school in &saved.schools {
                if !picks::pick_school(common, seat, find(&common.rules.spell_rules().schools, school)?) {
                    return Err(damaged("an Elementalist has too many schools"));
                }
            }
        }
        Ok(())
    }

    /// Turns a new run's first day into this one.
    pub(crate) fn take_up(&self, battle: &mut Battle) -> Result<(), Error> {
        battle.siege().ok_or_else(|| damaged("it is not a siege"))?;
        let (siege, common) = battle.parts_mut::<Siege>();
        self.restore_heroes(common)?;
        self.restore_casters(common)?;
        self.restore_fort(siege, common)?;
        common.clock.waves_held = (self.night - 1) * siege.rules.raids.templates.len() as u32;
        common.clock.wave = common.clock.waves_held.max(1);
        for newcomer in common.party.heroes.iter_mut().filter(|hero| hero.is_sheltered()) {
            newcomer.record.waves_missed = common.clock.waves_held;
        }
        siege.open_day(common);
        offers::deal(common, false);
        battle.refresh_content();
        Ok(())
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Campaigns {
    campaigns: BTreeMap<String, Campaign>,
}

/// A data folder's `campaigns.json`, which keeps the last dawn of each player.
#[derive(Clone, Debug)]
pub struct CampaignFile(Store);

impl CampaignFile {
    pub fn new(data_dir: &Path) -> Self {
        Self(Store::new(data_dir.join("campaigns.json"), FORMAT))
    }

    pub fn load(&self, name: &str) -> Result<Loaded<Option<Campaign>>, Error> {
        let Loaded::<Campaigns> { mut value, recovery } = self.0.load()?;
        Ok(Loaded { value: value.campaigns.remove(name), recovery })
    }

    /// With `None` this player's is forgotten.
    pub fn keep(&self, name: &str, campaign: Option<Campaign>) -> Result<Loaded<Option<Campaign>>, Error> {
        let change = |all: &mut Campaigns| match campaign.clone() {
            Some(campaign) => _ = all.campaigns.insert(name.into(), campaign),
            None => _ = all.campaigns.remove(name),
        };
        Ok(Loaded { recovery: self.0.update(change)?.recovery, value: campaign })
    }
}
