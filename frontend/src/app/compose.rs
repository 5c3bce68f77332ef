//! Has the screen that is up paint itself, from the part of the game that it needs.

use super::App;
use crate::input::Layout;
use crate::platform::profiler;
use crate::presentation::progress;
use crate::render::Camera;
use crate::ui::end::Earnings;
use crate::ui::home::Home;
use crate::ui::home::result::Takings;
use crate::ui::hud::Seen;
use crate::ui::options::Machine;
use crate::ui::{self, Keys, Role, Sheet, Wish};
use glam::UVec2;
use throng_core::net::NetSession;

/// The end screen takes no press for this long, since she may still be firing.
const END_FADES_IN: f32 = 1.2;

impl App {
    fn role(&self) -> Role {
        match self.company {
            NetSession::Alone => Role::Alone,
            NetSession::Host(_) => Role::Host,
            NetSession::Guest(_) => Role::Guest { can_go_back: self.run.as_ref().is_some_and(|run| run.is_over) },
        }
    }

    pub(super) fn compose(&mut self, input: egui::RawInput, size: UVec2, camera: Camera) -> Option<Wish> {
        let _zone = profiler::zone!("interface");
        let (has_cursor, is_software, ended) = (self.wants_cursor(), self.is_software(), self.end_screen_opened());
        let (battle, show, blend) = (self.session.game.battle(), &self.session.scene.show, self.session.blend());
        let hint = self.run.as_ref().and_then(|_| self.session.hints.current(battle, show, &mut self.options));
        let (layout, goals, landmarks) = (self.layout(), self.goals(), self.known_landmarks());
        // A screen may change the options while it reads them.
        let options = self.options.clone();
        let keys = Keys { options: &options, text: &self.text, is_pad: self.controls.is_pad, layout };
        let (level, members) = (self.level(), self.run.as_ref().map_or(&[][..], |run| &run.members));
        let (speed, role, can_continue) = (self.session.speed, self.role(), self.unfinished_run().is_some());
        let seen = Seen {
            battle,
            show,
            camera,
            blend,
            speed,
            options: &options,
            keys,
            level,
            members,
            is_replay: false,
            goals: &goals,
            landmarks: landmarks.as_ref(),
        };
        let adapter = self.painter.gpu.info().label();
        let machine = Machine { adapters: &self.adapters, adapter: &adapter, is_pad: keys.is_pad };
        let at_stake = match self.sheets.last() {
            Some(&Sheet::Replace(start)) => self.at_stake(start),
            _ => Default::default(),
        };
        let (horde, today) = (self.modes.horde(), (self.today)());
        let standing = || self.career.profile.under(horde);
        self.painter.canvas.compose(input, size, (&self.text, &options), has_cursor, |pen| {
            if let Some((title, message)) = self.troubles.front() {
                return ui::trouble::paint(pen, title, message).then_some(Wish::Close);
            }
            match (self.sheets.last(), &self.run, ended) {
                (Some(Sheet::Pause), ..) => {
                    let standing = ui::pause::Standing {
                        role,
                        earns: self.run.as_ref().is_some_and(|run| run.earns),
                        is_saved: self.run.as_ref().is_some_and(|run| run.is_saved),
                        paused_by: self.company.paused_by(),
                        is_copied: matches!(&self.company, NetSession::Host(host) if self.gathering.has_copied(host)),
                    };
                    ui::pause::paint(pen, &seen, &standing)
                }
                (Some(Sheet::Coop), ..) => ui::coop::paint(pen, &mut self.gathering),
                (Some(Sheet::Lobby), ..) => {
                    let (modes, has_campaign) = (&self.modes, self.campaign.is_some());
                    let own = ui::lobby::Own { modes, standing: standing(), options: &mut self.options, has_campaign };
                    ui::lobby::paint(pen, &mut self.company, &mut self.gathering, own)
                }
                (Some(&Sheet::Home(page)), ..) => {
                    let plan = self.company.party().map(|party| &party.plan);
                    let usual = options.density_among(&horde.densities(), is_software);
                    let (density, party) = (plan.map_or(usual, |plan| plan.density), plan.map(|plan| plan.venture));
                    let home = Home {
                        standing: standing(),
                        rules: horde,
                        today,
                        density,
                        party,
                        keys: Keys { layout: Layout::Caster, ..keys },
                    };
                    ui::home::paint(pen, page, &home, &mut self.options)
                }
                (Some(&Sheet::Replace(start)), ..) => ui::replace::paint(pen, start, at_stake),
                (Some(Sheet::Replays), ..) => ui::replays::paint(pen, &self.replays),
                (Some(Sheet::Watch), ..) => {
                    let watch = self.watch.as_mut()?;
                    let (blend, (deck, shown)) = (watch.blend(), watch.parts());
                    if let Some((game, scene)) = shown {
                        let (battle, show, members) = (game.battle(), &scene.show, &deck.members[..]);
                        ui::hud::paint_over_replay(
                            pen,
                            &Seen { battle, show, blend, members, is_replay: true, ..seen },
                        );
                    }
                    ui::watch::paint(pen, deck, Keys { layout: Layout::Warden, ..keys })
                }
                (Some(Sheet::Stress), ..) => ui::stress::paint(pen, &mut self.stress.as_mut()?.readings, is_software),
                (Some(Sheet::Options), ..) => ui::options::paint(pen, &mut self.options, &machine),
                (Some(Sheet::Help), ..) => ui::pages::help(pen, keys),
                (Some(Sheet::Credits), ..) => ui::pages::credits(pen),
                (None, None, _) => {
                    let (modes, career, campaign) = (&self.modes, &self.career, self.campaign.as_deref());
                    ui::menu::paint(
                        pen,
                        &mut self.options,
                        &ui::menu::Menu { modes, career, campaign, can_continue, is_software },
                    )
                }
                (None, Some(run), Some(opened)) => {
                    let shown = progress(seen.now(), opened + END_FADES_IN / 2.0, END_FADES_IN / 2.0);
                    let earnings = Earnings { career: &self.career, xp: run.xp, level_before: run.level_before };
                    let paint = |pen: &mut _| match battle.horde().and_then(|horde| horde.hero(battle, show.seat)) {
                        Some(hero) => {
                            let takings =
                                Takings { reckoning: run.reckoning.as_ref(), standing: standing(), today, xp: run.xp };
                            ui::home::result::paint(pen, &seen, &hero, &takings, role)
                        }
                        None => ui::end::paint(pen, &seen, &earnings, role),
                    };
                    pen.faded(shown, paint).filter(|_| shown == 1.0)
                }
                (None, Some(_), None) => {
                    let taken = options
                        .performance_panel
                        .then(|| ui::performance::paint(pen, &self.pace, battle.alive(), is_software));
                    ui::hud::paint(pen, &seen, hint, taken)
                }
            }
        })
    }
}
