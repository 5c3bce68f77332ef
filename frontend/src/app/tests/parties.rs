//! Two copies of the game, from the menu to a party and back.

use super::continuing::short_rules;
use super::rig::{GPU, Rig};
use crate::app::Hosting;
use crate::input::Control::Key;
use crate::ui::{Screen, UiAction};
use throng_core::net::{Code, NetSession};
use throng_core::progress::CareerFile;
use throng_core::{Command, Rules};
use winit::keyboard::KeyCode::{ArrowLeft, Digit1, KeyP, KeyQ, KeyR, Space};

#[track_caller]
pub fn until(rigs: &mut [&mut Rig; 2], holds: impl Fn(&[&mut Rig; 2]) -> bool) {
    for _ in 0..2400 {
        if holds(rigs) {
            return;
        }
        rigs.iter_mut().for_each(|rig| rig.wait(1.0 / 60.0));
    }
    panic!("it did not happen in 40 s");
}

pub fn open_lobby(host: &mut Rig) {
    open_lobby_of(host, "night");
}

pub fn open_lobby_of(host: &mut Rig, mode: &'static str) {
    let code = Code::parse("K7QM-2XRD-9FWB").unwrap();
    host.app
        .host(Hosting {
            danger: 1,
            address: ([127, 0, 0, 1], 0).into(),
            code,
            bots: 1,
            density: Some(1),
            mode,
            difficulty: Default::default(),
            map: 0,
            venture: Default::default(),
        })
        .unwrap();
}

pub fn toast(host: &Rig, guest: &mut Rig) {
    let NetSession::Host(hosting) = &host.app.party.net else { panic!() };
    guest.app.party.form.invite = host.app.party.form.invite_to(hosting);
    guest.app.perform(UiAction::Party(crate::ui::PartyAction::Join)).unwrap();
}

/// Both are left in the lobby.
pub fn gather(host: &mut Rig, guest: &mut Rig) {
    open_lobby(host);
    toast(host, guest);
    until(&mut [host, guest], |rigs| rigs[1].app.party.net.party().is_some_and(|party| party.members.len() == 2));
}

#[test]
fn a_horde_party_is_paid_as_it_goes() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let rules = Rules::horde().with_changes("brisk", "run.wave_lasts = 2").unwrap();
    let (mut host, mut guest) = (Rig::on(&GPU, folders[0].path(), rules), Rig::new(folders[1].path()));
    open_lobby_of(&mut host, "horde");
    toast(&host, &mut guest);
    let rigs = &mut [&mut host, &mut guest];
    until(rigs, |rigs| rigs[1].app.party.net.party().is_some_and(|party| party.members.len() == 2));
    rigs[0].click("Start");
    until(rigs, |rigs| rigs.iter().all(|rig| rig.app.run.is_some()));
    rigs.iter_mut().for_each(|rig| rig.app.session.command(Command::Choose { place: 0 }));
    until(rigs, |rigs| rigs.iter().all(|rig| rig.battle().waves_held() > 0));
    for (rig, folder) in rigs.iter_mut().zip(&folders) {
        rig.app.player.saves.catch_up();
        let saved = CareerFile::new(folder.path(), "Warden").unwrap().load().unwrap().value;
        assert!(saved.xp > 0 && saved.profile.history()[0].1.seconds >= 2 && !rig.battle().phase().is_end());
    }
}

#[test]
fn a_party_plays_pings_pauses_returns_to_its_lobby_and_loses_its_host() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut host, mut guest) = (Rig::on(&GPU, folders[0].path(), short_rules()), Rig::new(folders[1].path()));
    (host.app.options.name, guest.app.options.name) = ("Hana".into(), "Gil".into());
    gather(&mut host, &mut guest);
    assert!(guest.says("Hana") && host.says("Gil"));
    let rigs = &mut [&mut host, &mut guest];
    rigs[0].click("Start");
    until(rigs, |rigs| rigs[1].app.run.is_some());
    assert!(
        rigs[1].battle().rules().to_toml() == short_rules().to_toml()
            && short_rules().to_toml() != Rules::night().to_toml()
    );

    rigs[1].tap(&[Key(KeyQ), Key(KeyP)]);
    until(rigs, |rigs| rigs[0].app.screens.open == [Screen::Pause]);
    assert!(rigs[0].says("Paused by Gil"));
    rigs[0].click("Resume");
    until(rigs, |rigs| rigs[1].app.screens.open.is_empty() && rigs[0].app.session.view.scene.feedback.pings[1].1 > 0.0);
    rigs[1].app.interrupt();
    assert!(rigs[1].app.screens.open.is_empty() && rigs[1].says(" ms"));

    rigs[0].app.perform(UiAction::GiveUp).unwrap();
    until(rigs, |rigs| {
        rigs.iter().all(|rig| rig.app.end_screen_opened().is_some_and(|at| rig.app.session.view.scene.now > at + 1.3))
    });
    assert!(rigs[1].says("Waiting for the host"));
    rigs[0].click("Back to the lobby");
    until(rigs, |rigs| rigs[1].app.run.as_ref().unwrap().is_over);
    rigs[1].click("Back to the lobby");
    assert!(rigs.iter().all(|rig| rig.app.screens.open == [Screen::Lobby]));

    rigs[0].click("Start");
    until(rigs, |rigs| rigs[1].app.run.is_some());
    rigs.iter_mut().for_each(|rig| rig.tap(&[Key(Digit1), Key(KeyR)]));
    [Space, ArrowLeft].into_iter().for_each(|key| rigs[1].app.press(Key(key)).unwrap());
    until(rigs, |rigs| rigs[1].warden().kills > 0);
    let xp = guest.warden().xp;
    host.app.close();
    // The host says its farewell on a thread, by the real clock.
    while guest.app.alerts.queue.is_empty() {
        std::thread::sleep(std::time::Duration::from_millis(17));
        guest.wait(1.0 / 60.0);
    }
    assert!(guest.says("The host has left"));
    guest.settle();
    assert!(CareerFile::new(folders[1].path(), "Gil").unwrap().load().unwrap().value.xp >= xp);
    assert!(
        guest.app.player.replays.len() == 2 && guest.app.player.replays.iter().all(|kept| kept.replay.result.is_some())
    );
}
