//! A siege's saved dawn: keeping it, forgetting it and taking it up.

use super::App;
use throng_core::Error;

impl App {
    /// Alone, she has as many bots as she had companions. A campaign that cannot be taken up is kept all the same.
    pub(super) fn resume_campaign(&mut self) -> Result<(), Error> {
        let Some(campaign) = self.campaign.clone() else { return Ok(()) };
        if self.is_alone() {
            self.options.mode = campaign.rules()?.mode().into();
        }
        let mut opening = self.opening();
        if self.is_alone() {
            opening.wardens = campaign.warden_count().max(1);
        }
        self.play_from(&opening.taking_up(&campaign)?)
    }

    /// The first seat keeps a campaign at each dawn, and forgets it when it is won or lost.
    pub(super) fn note_campaign(&mut self) {
        let (mut dawn, battle) = (self.session.pending.dawn.take(), self.session.game.battle());
        let (is_over, owed) = (battle.phase().is_final(), battle.owed(0));
        let Some(run) = self.run.as_mut().filter(|run| run.earns && self.session.seat() == 0) else { return };
        if dawn.is_some() || (is_over && run.is_saved) {
            run.is_saved = !is_over;
            dawn.iter_mut().for_each(|dawn| dawn.paid = Some((run.id.clone(), owed.bringing(run.brought).total())));
            self.pay(owed);
            self.keep_campaign(dawn.filter(|_| !is_over));
        }
    }
}
