//! Scenarios that start bots late in each mode, where the numbers are largest.

use throng_core::Rules;

/// A warden with all that a long night can give. Each seat has another gun and pair of elements.
fn veteran(seat: u64) -> String {
    let (guns, elements) = (["blaster", "scattergun", "rail"], ["storm", "ember", "frost"]);
    let [first, second] = [0, 1].map(|next| elements[(seat + next) as usize % 3]);
    format!(
        "[[hero]]\nbot = true\nat = [{}, 7]\ngun = '{}'\ntier = 3\nelements = {{ {first} = 3, {second} = 3 }}\n\
        cards = {{ heavy_rounds = 14, hair_trigger = 14, attunement = 14, iron_heart = 8, lance = 1 }}\n",
        seat % 4,
        guns[(seat + seat / 3) as usize % 3]
    )
}

/// An Elementalist with an ultimate. The schools go round by seat.
fn master(seat: u64, more: &str) -> String {
    let school = ["fire", "nature", "ice", "lightning", "holy", "shadow"][seat as usize % 6];
    format!("[[hero]]\nbot = true\nat = [{}, 7]\nschools = {:?}\n{more}\n", seat % 4, [school; 4])
}

fn armed(seat: u64) -> String {
    let rules = Rules::horde();
    let signatures = rules.catalogue().expect("a horde has a catalogue").signatures;
    let signature = signatures[seat as usize % signatures.len()];
    let build = format!(
        "signature = '{signature}'\ntier = 7\narsenal = 2\npassives = {{ power = 5, fury = 5, vitality = 5, reach = 5 }}\n\
        weapons = {{ darts = 7, orbital_blades = 7, patchwork_sigil = 7, crimson_tether = 7, kinetic_trail = 7, gust = 7 }}"
    );
    master(seat, &build)
}

fn fort(seed: u64) -> String {
    let places = [[7, -7], [-7, -7], [-7, 7], [7, 7], [7, -1], [-7, 1], [-1, -7], [15, 1], [-15, 1], [1, 15]];
    let kinds = [("turret", 1), ("turret", 0), ("trap", 1), ("beacon", 2)].into_iter().cycle().skip(seed as usize);
    let table = |(at, (kind, tier))| format!("[[structure]]\nkind = '{kind}'\ntier = {tier}\nat = {at:?}\n");
    places.into_iter().zip(kinds).map(table).collect()
}

/// Successive seeds go through the densities, the sizes of party and the last waves.
pub fn game(mode: &str, seed: u64) -> String {
    let (density, seats) = ([1, 10, 100][seed as usize % 3], seed..=seed + seed % 4);
    let own = match mode {
        "night" => {
            let party: String = seats.map(veteran).collect();
            format!("arena = 'standard'\ndensity = {density}\nwave = {}\n{party}", 12 + 2 * seed)
        }
        "horde" => {
            let arena = ["ashen_heath", "drowned_cloister", "pale_summit"][seed as usize / 3 % 3];
            let (party, rupture): (String, _) = (seats.map(armed).collect(), seed.is_multiple_of(2));
            let terms = format!("arena = '{arena}'\ninfinity = true\nrupture = {rupture}\nlevel = 40");
            format!("{terms}\ndensity = {density}\nwave = {}\n{party}", 14 + seed % 7)
        }
        "siege" => {
            let party: String =
                seats.map(|seat| if seat % 2 == 0 { veteran(seat) } else { master(seat, "") }).collect();
            let fort = fort(seed);
            let terms = format!("difficulty = '{}'\nscrap = 2000", ["easy", "normal", "hard"][seed as usize / 3 % 3]);
            format!(
                "{terms}\ndensity = {density}\nnight = {}\nwave = {}\n{party}{fort}",
                9 + seed % 2,
                1 + seed / 2 % 4
            )
        }
        _ => format!("bot = true\ngold = {}\nwave = {}", 200 * seed, 8 + seed % 3),
    };
    format!("mode = '{mode}'\nseed = {seed}\nseconds = 0\nwaves = true\n{own}")
}

/// Four veterans whom nothing can fell, so that they last as long as they are asked to.
pub fn endless() -> String {
    let party: String = (0..4).map(veteran).collect();
    format!("seconds = 0\narena = 'standard'\nwaves = true\nwave = 30\ndensity = 100\nrules.hero.health = 1e6\n{party}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_a_scenario_of_its_mode() {
        for (mode, seed) in Rules::MODES.iter().flat_map(|mode| (1..=20).map(move |seed| (*mode, seed))) {
            let scenario =
                throng_core::Scenario::parse(mode, &game(mode, seed), None).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!((scenario.rules().mode(), scenario.seed), (mode, seed));
        }
        assert_eq!(throng_core::Scenario::parse("endless", &endless(), None).unwrap().hero_count(), 4);
    }
}
