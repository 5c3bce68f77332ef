//! What each cue is made of. The first number in a recipe is its loudness, so the balance can be read off them.

mod camp;
mod danger;
mod elements;
mod guns;
mod interface;
mod night;
mod pickups;
mod siege;
mod stair;

use super::Cue;
use super::synth::Recipe;

pub fn of(cue: Cue) -> Recipe {
    match cue {
        Cue::Blaster => guns::blaster(),
        Cue::Scattergun => guns::scattergun(),
        Cue::Rail => guns::rail(),
        Cue::Lance => guns::lance(),
        Cue::Hit => guns::hit(),
        Cue::WeakHit => guns::weak_hit(),
        Cue::Kill => guns::kill(),
        Cue::Death => guns::death(),
        Cue::BossDeath => guns::boss_death(),
        Cue::Arc => elements::arc(),
        Cue::Crackle => elements::crackle(),
        Cue::Freeze => elements::freeze(),
        Cue::Thunderhead => elements::thunderhead(),
        Cue::Meltdown => elements::meltdown(),
        Cue::Shatter => elements::shatter(),
        Cue::ChainShock => elements::chain_shock(),
        Cue::Blast => elements::blast(),
        Cue::SteamCloud => elements::steam_cloud(),
        Cue::SpitWarning => danger::spit_warning(),
        Cue::SlamWarning => danger::slam_warning(),
        Cue::Slam => danger::slam(),
        Cue::Hurt => danger::hurt(),
        Cue::Down => danger::down(),
        Cue::Rise => danger::rise(),
        Cue::Coin => pickups::coin(),
        Cue::Health => pickups::health(),
        Cue::Magnet => pickups::magnet(),
        Cue::Beacon => pickups::beacon(),
        Cue::Bomb => pickups::bomb(),
        Cue::Gem => pickups::gem(),
        Cue::WaveOpens => night::wave_opens(),
        Cue::BossArrives => night::boss_arrives(),
        Cue::WaveHeld => night::wave_held(),
        Cue::Dawn => night::dawn(),
        Cue::Defeat => night::defeat(),
        Cue::Countdown => night::countdown(),
        Cue::LevelUp => night::level_up(),
        Cue::Capstone => night::capstone(),
        Cue::Deal => camp::deal(),
        Cue::TurnCommon => camp::turn_common(),
        Cue::TurnRare => camp::turn_rare(),
        Cue::GatherEpic => camp::gather_epic(),
        Cue::TurnEpic => camp::turn_epic(),
        Cue::CardLands => camp::card_lands(),
        Cue::Buy => camp::buy(),
        Cue::Reroll => camp::reroll(),
        Cue::Feed => camp::feed(),
        Cue::Fold => camp::fold(),
        Cue::Sword => stair::sword(),
        Cue::FireBolt => stair::fire_bolt(),
        Cue::MagicMissile => stair::magic_missile(),
        Cue::SacredFlame => stair::sacred_flame(),
        Cue::Miss => stair::miss(),
        Cue::Critical => stair::critical(),
        Cue::Pop => stair::pop(),
        Cue::Leak => stair::leak(),
        Cue::Place => stair::place(),
        Cue::Sell => stair::sell(),
        Cue::Turret => siege::turret(),
        Cue::Trap => siege::trap(),
        Cue::Upgrade => siege::upgrade(),
        Cue::Salvage => siege::salvage(),
        Cue::Bank => siege::bank(),
        Cue::Repair => siege::repair(),
        Cue::Brace => siege::brace(),
        Cue::Thud => siege::thud(),
        Cue::Collapse => siege::collapse(),
        Cue::Alarm => siege::alarm(),
        Cue::Dusk => siege::dusk(),
        Cue::Hazard => siege::hazard(),
        Cue::Hover => interface::hover(),
        Cue::Click => interface::click(),
        Cue::Back => interface::back(),
        Cue::Ready => interface::ready(),
        Cue::Refused => interface::refused(),
    }
}
