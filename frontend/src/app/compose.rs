//! Has the screen that is up paint itself, from the part of the game that it needs.

use super::App;
use super::party::Party;
use crate::input::Layout;
use crate::platform::profiler;
use crate::presentation::progress;
use crate::render::Camera;
use crate::ui::hud::{self, performance};
use crate::ui::screens::replace::{self, AtStake};
use crate::ui::screens::{PageContext, alert, coop, help, lobby, menu, options, pause, replay_viewer, replays, stress};
use crate::ui::{HudContext, Keys, Screen, UiAction};
use glam::UVec2;
use throng_core::net::NetSession;

/// The end screen takes no press for this long, since the player may still be firing.
const END_FADES_IN: f32 = 1.2;

impl App {
    pub(super) fn compose(&mut self, input: egui::RawInput, size: UVec2, camera: Camera) -> Option<UiAction> {
        let _zone = profiler::zone!("interface");
        let (has_cursor, is_software, ended) =
            (self.wants_cursor(), self.painter.is_software(), self.end_screen_opened());
        let at_stake = if let Some(Screen::Replace(start)) = self.screens.top() {
            self.at_stake(start)
        } else {
            AtStake::default()
        };
        let (battle, view, run) = (self.session.game.battle(), &self.session.view, self.run.as_ref());
        let seen = (&view.scene, &self.session.pending.deeds);
        let hint = run.and_then(|_| self.session.hints.current(&*view.mode, battle, seen, &mut self.options));
        // A screen may change the options while it reads them.
        let (chosen, modes, player) = (self.options.clone(), &self.modes, self.player.view(&self.modes));
        let keys =
            Keys { options: &chosen, text: &self.text, is_pad: self.controls.is_pad, layout: self.session.layout() };
        let role = self.party.role(run.is_some_and(|run| run.is_over));
        let hud = HudContext {
            speed: self.session.speed,
            level: self.player.level(modes),
            members: run.map_or(&[], |run| &run.members),
            progress: run.filter(|run| run.earns).map(|run| run.progress(player)),
            ..view.hud(battle, camera, self.session.blend(), keys)
        };
        let (adapter, Party { net, form, .. }) = (self.painter.gpu.info().label(), &mut self.party);
        self.painter.canvas.compose(input, size, (&self.text, &chosen), has_cursor, |ui| {
            if let Some((title, message)) = self.alerts.queue.front() {
                return alert::paint(ui, title, message);
            }
            let Some(screen) = self.screens.top() else {
                let Some(run) = run else {
                    let can_continue = self.player.unfinished_run(&chosen, &chosen.mode).is_some();
                    return menu::paint(
                        ui,
                        &mut self.options,
                        &menu::Menu { modes, player, can_continue, is_software },
                    );
                };
                let Some(opened) = ended else {
                    let taken = chosen
                        .performance_panel
                        .then(|| performance::paint(ui, &self.stats, battle.alive(), is_software));
                    return hud::paint(ui, &hud, hint, taken);
                };
                let shown = progress(hud.now(), opened + END_FADES_IN / 2.0, END_FADES_IN / 2.0);
                return ui
                    .faded(shown, |ui| view.mode.end_screen(ui, &hud, run.progress(player), role))
                    .filter(|_| shown == 1.0);
            };
            match screen {
                Screen::Pause => {
                    let is_copied = matches!(net, NetSession::Host(host) if form.has_copied(host));
                    let (earns, is_saved) = run.map(|run| (run.earns, run.is_saved)).unwrap_or_default();
                    let state = pause::PauseState { role, earns, is_saved, paused_by: net.paused_by(), is_copied };
                    pause::paint(ui, &hud, &*view.mode, &state)
                }
                Screen::Coop => coop::paint(ui, form),
                Screen::Lobby => lobby::paint(ui, net, form, lobby::Own { modes, player, options: &mut self.options }),
                Screen::Page(kind, page) => {
                    let context = PageContext { player, plan: net.party().map(|party| &party.plan), keys, is_software };
                    modes.pages(kind).paint(ui, page, &context, &mut self.options)
                }
                Screen::Replace(start) => replace::paint(ui, start, at_stake),
                Screen::Replays => replays::paint(ui, modes, &self.player.replays),
                Screen::Watch => {
                    let viewer = self.screens.viewer.as_mut()?;
                    let (blend, (timeline, shown)) = (viewer.blend(), viewer.parts());
                    if let Some(hud) = shown.map(|(game, view)| view.hud(game.battle(), camera, blend, keys)) {
                        hud::paint(ui, &HudContext { members: &timeline.members, is_replay: true, ..hud }, None, None);
                    }
                    replay_viewer::paint(ui, timeline, Keys { layout: Layout::Warden, ..keys })
                }
                Screen::Stress => stress::paint(
                    ui,
                    &mut self.screens.stress.as_mut()?.readings,
                    Keys { layout: Layout::Warden, ..keys },
                    is_software,
                ),
                Screen::Options => {
                    let devices = options::Devices { adapters: &self.adapters, adapter: &adapter, is_pad: keys.is_pad };
                    options::paint(ui, &mut self.options, &devices)
                }
                Screen::Help => help::help(ui, modes, keys),
                Screen::Credits => help::credits(ui),
            }
        })
    }
}
