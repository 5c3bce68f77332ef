//! All that the flow fields of one moment follow from.

use super::class::Class;
use super::errands::Errand;
use super::lattice::Lattice;
use super::plots::{Obstacle, plot_width};
use crate::content::{Gait, MAX_RADIUS};
use crate::math::Vec2;
use crate::orders::Hero;
use crate::orders::builds::Bulk;
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::units::{Length, METRE};
use serde::{Deserialize, Serialize};

/// In sixteenths of a step, for one held-up body to a square metre. A jam costs about as much as the wait in it.
const JAM_COST: u64 = 96;

/// What one class's field is worked out from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub class: Class,
    /// Each with her seat. If there are none, the ways end at structures or at `places`.
    pub heroes: Vec<(u32, Vec2)>,
    /// For an army: where its enemies were seen, or the line that it marches to. Its ways then end nowhere else.
    pub places: Vec<Vec2>,
    pub obstacles: Vec<Obstacle>,
    /// By block, without the zeros at its end.
    pub congestion: Vec<u8>,
}

impl Request {
    pub fn ends_at(&self, obstacle: &Obstacle) -> bool {
        let is_end = if self.class.gait == Gait::Climbs { obstacle.bulk.is_prey } else { obstacle.bulk.is_goal };
        is_end && self.places.is_empty()
    }

    fn fits(&self, setup: &Setup) -> bool {
        let plots = 0..plot_width(setup) as i32;
        let is_placed =
            |each: &Obstacle| plots.contains(&each.plot.x) && plots.contains(&each.plot.y) && each.bulk.detour >= 0;
        (0..=MAX_RADIUS).contains(&self.class.radius)
            && self.heroes.len() <= MAX_HEROES as usize
            && self.heroes.iter().all(|&(seat, at)| seat < MAX_HEROES && setup.check_place("", at).is_ok())
            && self.places.iter().all(|&at| setup.check_place("", at).is_ok())
            && self.obstacles.len() <= setup.structures as usize
            && self.obstacles.iter().all(|obstacle| obstacle.place < setup.structures && is_placed(obstacle))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Survey {
    pub requests: Vec<Request>,
    /// The request that serves each kind. Then the same for each team as it charges, and each group as it marches.
    pub served: Vec<Option<u8>>,
}

/// What a tick knows.
pub(crate) struct Scene<'a> {
    pub setup: &'a Setup,
    /// A bit for each kind that has been ordered to rise.
    pub kinds: u64,
    pub heroes: &'a [Hero],
    pub obstacles: &'a [Obstacle],
    pub congestion: &'a [u8],
    pub errands: Vec<Errand>,
}

/// Whether steering round one cover at a time can never be enough.
pub(crate) fn has_walls(setup: &Setup, obstacles: &[Obstacle]) -> bool {
    setup.terrain.is_some() || obstacles.iter().any(|obstacle| obstacle.bulk.detour > 0)
}

/// How many fields fit in a buffer of wgpu's default size, so that every adapter has the same ones.
fn most_fields(lattice: &Lattice) -> usize {
    ((1 << 25) / (lattice.count() + FIELD_WORDS as usize)).min(u8::MAX.into())
}

impl Scene<'_> {
    /// An errand that finds no room for its field is walked in a straight line.
    fn serve(&self, survey: &mut Survey, errand: &Errand, class_of: impl Fn(usize) -> Class) {
        let kinds = &self.setup.content.kinds;
        let walks = |nth: &usize| {
            errand.kinds >> nth & 1 == 1 && kinds[*nth].gait != Gait::Flies && kinds[*nth].path_speed.is_none()
        };
        // The heroes' side breaks none of its own structures.
        let spared =
            |obstacle: &Obstacle| Obstacle { bulk: Bulk { detour: Length::MAX, ..obstacle.bulk }, ..*obstacle };
        let obstacles =
            Vec::from_iter(self.obstacles.iter().map(|it| if errand.spares_bulks { spared(it) } else { *it }));
        for nth in (0..kinds.len()).filter(walks) {
            let request = Request {
                class: class_of(nth),
                heroes: Vec::new(),
                places: errand.places.clone(),
                obstacles: obstacles.clone(),
                congestion: self.congestion.into(),
            };
            if !survey.requests.contains(&request) && survey.requests.len() < most_fields(&Lattice::of(self.setup)) {
                survey.requests.push(request.clone());
            }
            let word = errand.row * MAX_KINDS as usize + nth;
            survey.served.resize(survey.served.len().max(word + 1), None);
            survey.served[word] = survey.requests.iter().position(|other| *other == request).map(|nth| nth as u8);
        }
    }

    /// `None` if the class can do without a field.
    fn request(&self, class: Class, meets_notches: &mut impl FnMut(Class) -> bool) -> Option<Request> {
        let mut request =
            Request { class, heroes: Vec::new(), places: Vec::new(), obstacles: Vec::new(), congestion: Vec::new() };
        let ends = Vec::from_iter(self.obstacles.iter().copied().filter(|obstacle| request.ends_at(obstacle)));
        if class.gait != Gait::Walks {
            return (!ends.is_empty()).then_some(Request { obstacles: ends, ..request });
        }
        if ends.is_empty() {
            let exposed = (0..).zip(self.heroes).filter(|(_, hero)| hero.exposed);
            request.heroes = exposed.map(|(seat, hero)| (seat, hero.at)).collect();
            if request.heroes.is_empty() || !(has_walls(self.setup, self.obstacles) || meets_notches(class)) {
                return None;
            }
        }
        Some(Request { obstacles: self.obstacles.into(), congestion: self.congestion.into(), ..request })
    }

    pub fn survey(&self, mut meets_notches: impl FnMut(Class) -> bool) -> Survey {
        let (lattice, kinds) = (Lattice::of(self.setup), &self.setup.content.kinds);
        let walks = |nth: &usize| self.kinds >> nth & 1 == 1 && kinds[*nth].path_speed.is_none();
        let present = || (0..kinds.len()).filter(walks);
        let has_prey = self.obstacles.iter().any(|obstacle| obstacle.bulk.is_prey);
        let mut survey = Survey { requests: Vec::new(), served: vec![None; kinds.len()] };
        for nth in present() {
            let class_as = |gait| Class::of(&kinds[nth], gait, present().map(|other| &kinds[other]), &lattice);
            let class = match kinds[nth].gait {
                Gait::Flies => Class::FLYERS,
                Gait::Climbs if has_prey => class_as(Gait::Climbs),
                Gait::Climbs | Gait::Walks => class_as(Gait::Walks),
            };
            let serving = |survey: &Survey| survey.requests.iter().position(|request| request.class == class);
            if serving(&survey).is_none() {
                survey.requests.extend(self.request(class, &mut meets_notches));
            }
            survey.served[nth] = serving(&survey).map(|request| request as u8);
        }
        for errand in self.errands.iter().filter(|errand| !errand.places.is_empty()) {
            self.serve(&mut survey, errand, |nth| {
                Class::of(&kinds[nth], Gait::Walks, present().map(|other| &kinds[other]), &lattice)
            });
        }
        if survey.requests.is_empty() { Survey::default() } else { survey }
    }
}

impl Survey {
    pub fn fits(&self, setup: &Setup) -> bool {
        self.requests.len() <= Class::most_in(setup).max(if setup.teams { most_fields(&Lattice::of(setup)) } else { 0 })
            && self.requests.iter().all(|request| request.fits(setup))
            && self.served.len() <= FIELD_WORDS as usize
            && self.served.iter().flatten().all(|&request| usize::from(request) < self.requests.len())
    }

    /// Only tiles and structures make doors.
    pub fn minds_jams(&self, setup: &Setup) -> bool {
        self.requests.iter().any(|request| setup.terrain.is_some() || !request.obstacles.is_empty())
    }

    /// The kinds' words, with which the fields start.
    pub fn header(&self, lattice: &Lattice) -> Vec<u32> {
        let word = |nth: u8| {
            let Request { class, heroes, .. } = &self.requests[usize::from(nth)];
            let flags = [
                (lattice.for_radius(class.radius).on_corners, FIELD_ON_CORNERS),
                (class.gait != Gait::Walks, FIELD_OVER_PLOTS),
                (!heroes.is_empty(), FIELD_TO_HEROES),
            ];
            let start = FIELD_WORDS + u32::from(nth) * lattice.count() as u32;
            flags.into_iter().fold(start, |word, (is_set, flag)| word | (u32::from(is_set) * flag))
        };
        (0..FIELD_WORDS as usize).map(|kind| self.served.get(kind).copied().flatten().map_or(0, word)).collect()
    }
}

/// Moves each block's congestion a quarter of the way to what its count of held-up bodies says. All at once would send a
/// whole queue to the other door and back.
pub(crate) fn smoothed(congestion: &[u8], jams: &[u32], lattice: &Lattice) -> Vec<u8> {
    let area = ((lattice.spacing << JAM_BLOCK_BITS) as u64).pow(2);
    let per_body = JAM_COST * (METRE as u64).pow(2) * 256 / area;
    let level = |block: usize| {
        let now = (u64::from(jams.get(block).copied().unwrap_or(0)) * per_body / 256).min(u8::MAX.into());
        ((3 * u64::from(congestion.get(block).copied().unwrap_or(0)) + now) / 4) as u8
    };
    let mut levels = Vec::from_iter((0..congestion.len().max(jams.len())).map(level));
    levels.truncate(levels.iter().rposition(|&level| level != 0).map_or(0, |last| last + 1));
    levels
}
