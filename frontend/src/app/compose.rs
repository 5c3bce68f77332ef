//! Has the screen that is up paint itself, from the part of the game that it needs.

use super::App;
use crate::input::Layout;
use crate::modes::horde::home::Home;
use crate::modes::horde::home::result::Takings;
use crate::platform::profiler;
use crate::presentation::progress;
use crate::render::Camera;
use crate::ui::hud::HudContext;
use crate::ui::screens::end::Earnings;
use crate::ui::screens::options::Devices;
use crate::ui::{self, Keys, Role, Screen, UiAction};
use glam::UVec2;
use throng_core::net::NetSession;

/// The end screen takes no press for this long, since she may still be firing.
const END_FADES_IN: f32 = 1.2;

impl App {
    fn role(&self) -> Role {
        match self.net {
            NetSession::Alone => Role::Alone,
            NetSession::Host(_) => Role::Host,
            NetSession::Guest(_) => Role::Guest { can_go_back: self.run.as_ref().is_some_and(|run| run.is_over) },
        }
    }

    pub(super) fn compose(&mut self, input: egui::RawInput, size: UVec2, camera: Camera) -> Option<UiAction> {
        let _zone = profiler::zone!("interface");
        let (has_cursor, is_software, ended) = (self.wants_cursor(), self.is_software(), self.end_screen_opened());
        let (battle, scene, blend) = (self.session.game.battle(), &self.session.view.scene, self.session.blend());
        let hint = self.run.as_ref().and_then(|_| self.session.hints.current(battle, scene, &mut self.options));
        let (layout, goals, landmarks) = (self.layout(), self.goals(), self.known_landmarks());
        // A screen may change the options while it reads them.
        let options = self.options.clone();
        let keys = Keys { options: &options, text: &self.text, is_pad: self.controls.is_pad, layout };
        let (level, members) = (self.level(), self.run.as_ref().map_or(&[][..], |run| &run.members));
        let (speed, role, can_continue) = (self.session.speed, self.role(), self.unfinished_run().is_some());
        let hud = HudContext {
            battle,
            scene,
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
        let devices = Devices { adapters: &self.adapters, adapter: &adapter, is_pad: keys.is_pad };
        let at_stake = match self.screens.last() {
            Some(&Screen::Replace(start)) => self.at_stake(start),
            _ => Default::default(),
        };
        let (horde, today) = (self.modes.horde(), (self.today)());
        let standing = || self.career.profile.under(horde);
        self.painter.canvas.compose(input, size, (&self.text, &options), has_cursor, |ui| {
            if let Some((title, message)) = self.alerts.front() {
                return ui::screens::alert::paint(ui, title, message).then_some(UiAction::Close);
            }
            match (self.screens.last(), &self.run, ended) {
                (Some(Screen::Pause), ..) => {
                    let standing = ui::screens::pause::PauseState {
                        role,
                        earns: self.run.as_ref().is_some_and(|run| run.earns),
                        is_saved: self.run.as_ref().is_some_and(|run| run.is_saved),
                        paused_by: self.net.paused_by(),
                        is_copied: matches!(&self.net, NetSession::Host(host) if self.form.has_copied(host)),
                    };
                    ui::screens::pause::paint(ui, &hud, &standing)
                }
                (Some(Screen::Coop), ..) => ui::screens::coop::paint(ui, &mut self.form),
                (Some(Screen::Lobby), ..) => {
                    let (modes, has_campaign) = (&self.modes, self.campaign.is_some());
                    let own = ui::screens::lobby::Own {
                        modes,
                        standing: standing(),
                        options: &mut self.options,
                        has_campaign,
                    };
                    ui::screens::lobby::paint(ui, &mut self.net, &mut self.form, own)
                }
                (Some(&Screen::Home(page)), ..) => {
                    let plan = self.net.party().map(|party| &party.plan);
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
                    crate::modes::horde::home::paint(ui, page, &home, &mut self.options)
                }
                (Some(&Screen::Replace(start)), ..) => ui::screens::replace::paint(ui, start, at_stake),
                (Some(Screen::Replays), ..) => ui::screens::replays::paint(ui, &self.replays),
                (Some(Screen::Watch), ..) => {
                    let viewer = self.viewer.as_mut()?;
                    let (blend, (timeline, shown)) = (viewer.blend(), viewer.parts());
                    if let Some((game, view)) = shown {
                        let (battle, scene, members) = (game.battle(), &view.scene, &timeline.members[..]);
                        ui::hud::paint_over_replay(
                            ui,
                            &HudContext { battle, scene, blend, members, is_replay: true, ..hud },
                        );
                    }
                    ui::screens::replay_viewer::paint(ui, timeline, Keys { layout: Layout::Warden, ..keys })
                }
                (Some(Screen::Stress), ..) => {
                    ui::screens::stress::paint(ui, &mut self.stress.as_mut()?.readings, is_software)
                }
                (Some(Screen::Options), ..) => ui::screens::options::paint(ui, &mut self.options, &devices),
                (Some(Screen::Help), ..) => ui::screens::help::help(ui, keys),
                (Some(Screen::Credits), ..) => ui::screens::help::credits(ui),
                (None, None, _) => {
                    let (modes, career, campaign) = (&self.modes, &self.career, self.campaign.as_deref());
                    ui::screens::menu::paint(
                        ui,
                        &mut self.options,
                        &ui::screens::menu::Menu { modes, career, campaign, can_continue, is_software },
                    )
                }
                (None, Some(run), Some(opened)) => {
                    let shown = progress(hud.now(), opened + END_FADES_IN / 2.0, END_FADES_IN / 2.0);
                    let earnings = Earnings { career: &self.career, xp: run.xp, level_before: run.level_before };
                    let paint = |ui: &mut _| match battle.horde().and_then(|horde| horde.hero(battle, scene.seat)) {
                        Some(hero) => {
                            let takings =
                                Takings { rewards: run.rewards.as_ref(), standing: standing(), today, xp: run.xp };
                            crate::modes::horde::home::result::paint(ui, &hud, &hero, &takings, role)
                        }
                        None => ui::screens::end::paint(ui, &hud, &earnings, role),
                    };
                    ui.faded(shown, paint).filter(|_| shown == 1.0)
                }
                (None, Some(_), None) => {
                    let taken = options
                        .performance_panel
                        .then(|| ui::hud::performance::paint(ui, &self.stats, battle.alive(), is_software));
                    ui::hud::paint(ui, &hud, hint, taken)
                }
            }
        })
    }
}
