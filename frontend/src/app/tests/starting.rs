//! The loading screen, and a game on a driver that failed its check.

use super::rig::{GPU, SMALL, with_rig};
use super::screens::misfits;
use crate::app::WarmUp;
use crate::platform::adapter::CheckCache;
use crate::render::Offscreen;
use crate::text::{Language, Text};
use crate::ui::screens::loading;
use crate::ui::{PartyAction, UiAction};
use throng_core::Rules;

#[test]
fn a_driver_that_failed_its_check_is_named_and_plays_alone() {
    with_rig(|rig| {
        rig.app.warn_of_adapters(&["Abacus (vulkan) adds wrongly".into()], false);
        for (action, words) in [(None, "Abacus (vulkan) adds wrongly"), (Some(PartyAction::Host), "needs a driver")] {
            action.into_iter().for_each(|action| rig.app.perform(UiAction::Party(action)).unwrap());
            rig.frame();
            assert!(rig.says(words) && rig.app.party.is_alone());
            assert_eq!(misfits(rig), [""; 0]);
            rig.app.perform(UiAction::Close).unwrap();
        }
        rig.app.perform(UiAction::Play).unwrap();
        rig.until(|rig| rig.app.is_in_control() && rig.battle().tick() > 5);
    });
}

#[test]
fn the_loading_screen_fits_in_each_language() {
    with_rig(|rig| {
        for language in Language::ALL {
            let (text, options) = (Text::new(language), rig.app.options.clone());
            let canvas = &mut rig.app.painter.canvas;
            canvas.compose(Default::default(), SMALL, (&text, &options), false, |ui| loading::paint(ui, 0.5, 1.0));
            let title = text.get("loading-title").to_lowercase();
            assert!(rig.texts().any(|shown| shown.galley.text().to_lowercase().contains(&title)));
            assert_eq!(misfits(rig), [""; 0]);
        }
    });
}

#[test]
fn a_warm_up_only_moves_forward_and_leaves_the_game_no_pipeline_to_build() {
    let folder = tempfile::tempdir().unwrap();
    let cache = CheckCache::new(Some(folder.path()));
    cache.remember(GPU.info(), false);
    let mut warm_up = WarmUp::start(vec![GPU.info().clone()], cache, vec![Rules::horde()], Offscreen::FORMAT);
    let mut shares = Vec::new();
    let mut choice = loop {
        shares.push(warm_up.share_done());
        match warm_up.outcome() {
            Some(outcome) => break outcome.unwrap(),
            None => std::thread::sleep(std::time::Duration::from_millis(20)),
        }
    };
    assert!(shares.is_sorted() && warm_up.share_done() > 0.9 && !choice.is_trusted);
    let built = choice.gpu.gpu.pipelines_built();
    choice.gpu.prepare(&Rules::horde()).unwrap();
    assert_eq!(choice.gpu.gpu.pipelines_built(), built);
}
