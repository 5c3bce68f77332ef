//! One frame: the screen that is up, over the world.

use super::App;
use super::watch::Watch;
use crate::draw::{Camera, Look, Picture, Quality};
use crate::input::Layout;
use crate::profiler;
use crate::show::progress;
use crate::ui::end::Earnings;
use crate::ui::home::{Home, result::Takings};
use crate::ui::hud::Seen;
use crate::ui::options::Machine;
use crate::ui::{self, Keys, Role, Sheet, Wish};
use glam::UVec2;
use throng_core::Error;
use throng_core::internal::Kept;
use throng_core::internal::coop::Company;

/// The end screen takes no press for this long, since she may still be firing.
const END_FADES_IN: f32 = 1.2;
const MOST_SHAKE: f32 = 0.022;

impl App {
    pub(super) fn camera(&self) -> Camera {
        if let Some(watch) = &self.watch {
            watch.camera
        } else if self.run.is_some() {
            self.session.camera(&self.options)
        } else {
            self.session.scene.round_the_fire(self.session.blend(), self.options.motion)
        }
    }

    fn shaken(&self, camera: Camera) -> Camera {
        let show = &self.session.scene.show;
        let time = show.time(self.session.blend());
        let felt = if show.cursor.is_some() { 0.3 } else { f32::from(self.run.is_some()) };
        let reach = MOST_SHAKE * show.feedback.trauma.powi(2) * self.options.shake * felt;
        let Look { yaw, pitch } = camera.look;
        Camera {
            look: Look { yaw: yaw + reach * (time * 53.0).sin(), pitch: pitch + reach * (1.0 + (time * 67.0).sin()) },
            ..camera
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
        let speed = self.session.speed;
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
        let role = match (&self.company, &self.run) {
            (Company::Alone, _) => Role::Alone,
            (Company::Host(_), _) => Role::Host,
            (Company::Guest(_), run) => Role::Guest { can_go_back: run.as_ref().is_some_and(|run| run.is_over) },
        };
        let machine = Machine { adapters: &self.adapters, adapter: &self.painter.gpu.info().name, is_pad: keys.is_pad };
        let (horde, today) = (self.modes.horde(), (self.today)());
        let standing = || self.career.profile.under(horde);
        self.painter.canvas.compose(input, size, (&self.text, &options), has_cursor, |pen| {
            if let Some((title, message)) = self.troubles.front() {
                return ui::menu::trouble(pen, title, message).then_some(Wish::Close);
            }
            match (self.sheets.last(), &self.run, ended) {
                (Some(Sheet::Pause), ..) => {
                    let invite = if let Company::Host(host) = &self.company {
                        Some(self.gathering.invite_to(host))
                    } else {
                        None
                    };
                    let (earns, paused_by) = (self.run.as_ref().is_some_and(|run| run.earns), self.company.paused_by());
                    let is_saved = self.run.as_ref().is_some_and(|run| run.is_saved);
                    let is_copied = invite.is_some_and(|invite| invite == self.gathering.copied);
                    ui::pause::paint(pen, &seen, &ui::pause::Standing { earns, role, paused_by, is_copied, is_saved })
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
                    let can_continue = Kept::unfinished(&self.replays, &options.player()).is_some();
                    ui::menu::paint(
                        pen,
                        &mut self.options,
                        (&self.career, self.campaign.as_deref()),
                        &self.modes,
                        (is_software, can_continue),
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

    fn measure(&mut self) -> Result<(), Error> {
        let is_shown = self.options.performance_panel && self.run.is_some();
        self.session.game.time_stages(is_shown || profiler::is_watched());
        if let Some(times) = self.session.game.poll_stage_times()? {
            self.pace.note_stages(&times);
            profiler::add_gpu_zones(&times);
        }
        if is_shown && let Some(census) = self.painter.renderer.census(&mut self.session.scene.stage)? {
            self.pace.census = census;
        }
        self.pace.draw_calls = self.painter.renderer.draw_calls();
        Ok(())
    }

    fn paint_session(
        &mut self,
        camera: Camera,
        quality: Quality,
        screen: (&wgpu::TextureView, UVec2),
    ) -> Result<(), Error> {
        let (game, scene) = (&self.session.game, &self.session.scene);
        let mut picture = scene.show.picture(game.battle(), camera, quality, self.session.blend());
        self.painter.canvas.overlay.chart(&mut picture);
        if self.run.is_none() {
            (picture.hurt, picture.faded) = (0.0, 0.0);
        }
        self.painter.paint((&scene.stage, game.world()), &picture, screen)?;
        self.measure()
    }

    fn paint_replay(&mut self, quality: Quality, screen: (&wgpu::TextureView, UVec2)) -> Result<(), Error> {
        let Some(watch) = &mut self.watch else { return Ok(()) };
        let (camera, blend) = (watch.camera, watch.blend());
        let Some((game, scene)) = watch.parts().1 else { return Ok(self.painter.paint_canvas(screen.0)?) };
        let mut picture =
            Picture { hurt: 0.0, faded: 0.0, ..scene.show.picture(game.battle(), camera, quality, blend) };
        self.painter.canvas.overlay.chart(&mut picture);
        Ok(self.painter.paint((&scene.stage, game.world()), &picture, screen)?)
    }

    /// In a game that is seen from above.
    fn follow_pointer(&mut self) {
        let (overlay, Some(cursor)) = (self.painter.canvas.overlay, &mut self.session.scene.show.cursor) else {
            return;
        };
        let before = std::mem::replace(&mut self.session.intent.pointing.pointer, overlay.pointer);
        if before.is_some() && before != overlay.pointer {
            (self.controls.is_mouse, self.controls.is_pad) = (true, false);
        }
        if self.session.game.battle().stair().is_some() {
            cursor.design = overlay.previewed;
        }
    }

    /// `input` has its events in pixels.
    pub fn frame(&mut self, input: egui::RawInput, screen: &wgpu::TextureView, size: UVec2) -> Result<(), Error> {
        let watched = self.watch.as_mut().and_then(Watch::shown_mut).map(|shown| shown.1);
        watched.unwrap_or(&mut self.session.scene).aspect = size.x as f32 / size.y as f32;
        let camera = self.shaken(self.camera());
        let wish = self.compose(input, size, camera);
        self.follow_pointer();
        self.is_cursor_free &= !std::mem::take(&mut self.has_clicked) || self.painter.canvas.focus.holds_pointer;
        let quality = self.options.quality(self.is_software(), self.pace.thinning);
        match self.stress.as_ref().map(|stress| (stress, stress.picture(quality, self.options.motion))) {
            Some((stress, Some(picture))) => self.painter.paint(stress.shown(), &picture, (screen, size))?,
            Some((_, None)) => self.painter.paint_canvas(screen)?,
            None if self.watch.is_some() => self.paint_replay(quality, (screen, size))?,
            None => self.paint_session(camera, quality, (screen, size))?,
        }
        wish.map_or(Ok(()), |wish| self.grant(wish))
    }
}
