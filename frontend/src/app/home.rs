//! A player's profile: what she brings to a run, what the run pays her, and what she does with it.

use super::App;
use crate::audio::Cue;
use crate::input::{Action, Control, Layout, Nav};
use crate::modes::horde::home::Page;
use crate::presentation::{RewardSounds, of_profile_action};
use crate::ui::{Screen, UiAction};
use throng_core::progress::profile::{Profile, ProfileAction, Standing};
use throng_core::{Battle, Command, Gifts, Rules, Venture};
use winit::keyboard::KeyCode;

impl App {
    /// Her own rules, so that no host's can take from her save what they do not know.
    pub fn standing(&self) -> Standing<'_> {
        self.career.profile.under(self.modes.horde())
    }

    /// In a party the host chooses the run, in the lobby.
    pub(super) fn shortcut_at_home(&self, control: Control) -> Option<UiAction> {
        let Screen::Home(page @ (Page::Hub | Page::Arenas)) = *self.screens.last()? else { return None };
        let (venture, chooses) = (self.standing().venture(), self.net.party().is_none());
        let (open, choose) = (
            |page| UiAction::Open(Screen::Home(page)),
            |terms| UiAction::ProfileAction(ProfileAction::ChooseVenture(terms)),
        );
        let is_map = self.options.bindings.action(Layout::Caster, control) == Some(Action::Map);
        match control {
            // A step through the page comes first, whatever the map is bound to.
            _ if !self.alerts.is_empty() || Nav::of(control).is_some() => None,
            Control::Key(_) if is_map && page == Page::Hub && chooses => Some(open(Page::Arenas)),
            Control::Key(KeyCode::KeyC) if page == Page::Hub => Some(open(Page::History)),
            Control::Key(KeyCode::KeyR) if chooses => Some(choose(Venture { rupture: !venture.rupture, ..venture })),
            Control::Key(KeyCode::Delete) if chooses => {
                Some(choose(Venture { rupture: false, infinity: false, ..venture }))
            }
            _ => None,
        }
    }

    fn change_profile<T>(&mut self, change: impl Fn(&mut Profile, &Rules) -> T + Send + 'static) -> T {
        let rules = self.modes.horde().clone();
        self.change_career(move |career| change(&mut career.profile, &rules))
    }

    pub(super) fn act(&mut self, action: ProfileAction) {
        let outcome = self
            .standing()
            .check(action)
            .and_then(|_| self.change_profile(move |profile, rules| profile.act(rules, action)));
        self.cue(if outcome.is_ok() { of_profile_action(action) } else { Cue::Refused });
    }

    /// `None` unless she is to be the Elementalist.
    pub(super) fn gifts_for(&self, battle: &Battle) -> Option<Gifts> {
        let rules = battle.rules();
        let is_him = rules.has_schools() && (self.options.elementalist || !rules.has_guns());
        is_him.then(|| self.career.profile.gifts(rules, self.career.profile.under(rules).signature()))
    }

    /// Tells the game what she brings, once in a run.
    pub(super) fn attune(&mut self) {
        let Some((run, hero)) = self.run.as_mut().zip(self.session.game.battle().warden(self.session.seat())) else {
            return;
        };
        let is_first_time = !std::mem::replace(&mut run.has_attuned, true);
        if let Some(gifts) = run.gifts.filter(|_| is_first_time && hero.is_undecided) {
            self.session.command(Command::Attune(gifts));
        }
    }

    /// Pays what the run has come to. It can be done any number of times.
    pub(super) fn settle(&mut self) {
        let (battle, today) = (self.battle(), (self.today)());
        let Some(id) = self.run.as_ref().map(|run| run.id.clone()) else { return };
        let spoils = battle.horde().and_then(|horde| horde.spoils(battle, self.session.seat()));
        let seconds = spoils.as_ref().map_or(0, |spoils| spoils.seconds);
        let rewards =
            spoils.map(|spoils| self.change_profile(move |profile, rules| profile.settle(rules, &id, &spoils, today)));
        if let Some(rewards) = rewards.as_ref().filter(|_| self.battle().phase().is_end()) {
            self.session.view.scene.rewards = RewardSounds::of(rewards, self.battle().tick());
        }
        self.run.iter_mut().for_each(|run| (run.rewards, run.settled_seconds) = (rewards.clone(), seconds));
    }
}
