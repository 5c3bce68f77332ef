//! The things that make a sound, each with its recipe. A cue's place in the list seeds its noise.

use super::recipes::schools::{fire, holy, ice, lightning, nature, shadow};
use super::recipes::*;
use super::synth::Recipe;
use serde::Deserialize;

macro_rules! cues {
    ($($(#[$note:meta])* $cue:ident = $recipe:path,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Cue {
            $($(#[$note])* $cue,)*
        }

        impl Cue {
            /// In the order of the enum, so that `cue as usize` is a cue's place.
            pub(super) const ALL: [Cue; [$(Cue::$cue),*].len()] = [$(Cue::$cue),*];

            pub(super) fn recipe(self) -> Recipe {
                match self {
                    $(Self::$cue => $recipe(),)*
                }
            }
        }
    };
}

cues! {
    Blaster = guns::blaster,
    Scattergun = guns::scattergun,
    Rail = guns::rail,
    Lance = guns::lance,
    /// The player's own marker, as are `WeakHit` and `Kill`.
    Hit = guns::hit,
    WeakHit = guns::weak_hit,
    Kill = guns::kill,
    /// A body bursting.
    Death = guns::death,
    BossDeath = guns::boss_death,
    /// Storm.
    Arc = elements::arc,
    /// Ember.
    Crackle = elements::crackle,
    /// Frost.
    Freeze = elements::freeze,
    Thunderhead = elements::thunderhead,
    Meltdown = elements::meltdown,
    Shatter = elements::shatter,
    ChainShock = elements::chain_shock,
    Blast = elements::blast,
    SteamCloud = elements::steam_cloud,
    SpitWarning = danger::spit_warning,
    SlamWarning = danger::slam_warning,
    Slam = danger::slam,
    Hurt = danger::hurt,
    Down = danger::down,
    Rise = danger::rise,
    Coin = pickups::coin,
    Health = pickups::health,
    Magnet = pickups::magnet,
    Beacon = pickups::beacon,
    Bomb = pickups::bomb,
    Gem = pickups::gem,
    WaveOpens = waves::wave_opens,
    BossArrives = waves::boss_arrives,
    WaveHeld = waves::wave_held,
    Dawn = waves::dawn,
    Defeat = waves::defeat,
    Countdown = waves::countdown,
    LevelUp = waves::level_up,
    /// Fits over `Dawn`'s chord.
    Capstone = waves::capstone,
    Deal = camp::deal,
    TurnCommon = camp::turn_common,
    TurnRare = camp::turn_rare,
    /// Swells for half a second, to be followed by `TurnEpic`.
    GatherEpic = camp::gather_epic,
    TurnEpic = camp::turn_epic,
    CardLands = camp::card_lands,
    Buy = camp::buy,
    Reroll = camp::reroll,
    Feed = camp::feed,
    Fold = camp::fold,
    Sword = tower::sword,
    FireBolt = tower::fire_bolt,
    MagicMissile = tower::magic_missile,
    SacredFlame = tower::sacred_flame,
    Miss = tower::miss,
    Critical = tower::critical,
    Pop = tower::pop,
    /// A beast reaches the top of the tower.
    Leak = tower::leak,
    Place = tower::place,
    Sell = tower::sell,
    Turret = fortress::turret,
    Trap = fortress::trap,
    Upgrade = fortress::upgrade,
    Salvage = fortress::salvage,
    /// Scrap is brought home.
    Bank = fortress::bank,
    Repair = fortress::repair,
    Brace = fortress::brace,
    /// A structure is struck.
    Thud = fortress::thud,
    Collapse = fortress::collapse,
    /// The core is struck.
    Alarm = fortress::alarm,
    Dusk = fortress::dusk,
    Hazard = fortress::hazard,
    /// The first of those that only the Elementalist needs.
    Staff = schools::staff,
    NoMana = schools::no_mana,
    /// Of an effect that a rules file adds.
    Conjure = schools::conjure,
    /// Of an ultimate that has none of its own.
    BuildUp = schools::build_up,
    EclipseWarning = schools::eclipse_warning,
    Eclipse = schools::eclipse,
    Fireball = fire::fireball,
    FireballBurst = fire::fireball_burst,
    FlameWall = fire::flame_wall,
    /// Repeated while the spell is held.
    FlameCharge = fire::flame_charge,
    FlameFlash = fire::flame_flash,
    FlameBurst = fire::flame_burst,
    PhoenixForms = fire::phoenix_forms,
    Phoenix = fire::phoenix,
    PhoenixDive = fire::phoenix_dive,
    HealingTree = nature::healing_tree,
    AppleFalls = nature::apple_falls,
    AppleEaten = nature::apple_eaten,
    Entangle = nature::entangle,
    Plant = nature::plant,
    Bite = nature::bite,
    GaiaWakes = nature::gaia_wakes,
    Gaia = nature::gaia,
    FrostBolt = ice::frost_bolt,
    WaterWave = ice::water_wave,
    GlacialPrison = ice::glacial_prison,
    ArcticGathers = ice::arctic_gathers,
    ArcticStorm = ice::arctic_storm,
    /// Of Static.
    Overload = lightning::overload,
    ChainLightning = lightning::chain_lightning,
    LightningSpear = lightning::lightning_spear,
    ThunderWarning = lightning::thunder_warning,
    ThunderStrike = lightning::thunder_strike,
    CloudsGather = lightning::clouds_gather,
    Stormcaller = lightning::stormcaller,
    StormBolt = lightning::storm_bolt,
    Sunray = holy::sunray,
    Sanctuary = holy::sanctuary,
    Aegis = holy::aegis,
    WingsUnfold = holy::wings_unfold,
    HeavensGate = holy::heavens_gate,
    FinalJudgment = holy::final_judgment,
    RaiseSkeleton = shadow::raise_skeleton,
    ShadowBolt = shadow::shadow_bolt,
    ShadowBurst = shadow::shadow_burst,
    Decay = shadow::decay,
    GravesStir = shadow::graves_stir,
    UndeadArmy = shadow::undead_army,
    BoneBlow = shadow::bone_blow,
    Dart = weapons::dart,
    Blade = weapons::blade,
    Sigil = weapons::sigil,
    Tether = weapons::tether,
    Trail = weapons::trail,
    Gust = weapons::gust,
    /// The Arcane Link.
    Link = weapons::link,
    /// A gem in an arena, where they come in streams.
    Mote = arena::mote,
    Rune = arena::rune,
    Chest = arena::chest,
    Merchant = arena::merchant,
    Spring = arena::spring,
    Library = arena::library,
    Vault = arena::vault,
    Forge = arena::forge,
    Altar = arena::altar,
    Lair = arena::lair,
    Inscription = arena::inscription,
    Resonance = arena::resonance,
    Landmark = arena::landmark,
    /// A climax's hazard.
    GroundWarning = arena::ground_warning,
    GroundBursts = arena::ground_bursts,
    Climax = arena::climax,
    Potion = arena::potion,
    /// The XP consumable.
    Elixir = arena::elixir,
    Vigor = arena::vigor,
    Ward = arena::ward,
    SignatureReady = signatures::ready,
    Signature = signatures::call,
    Supreme = signatures::supreme,
    Tide = signatures::tide,
    Pyre = signatures::pyre,
    Rime = signatures::rime,
    Verdict = signatures::verdict,
    Tempest = signatures::tempest,
    Volley = signatures::volley,
    Quake = signatures::quake,
    Legion = signatures::legion,
    Bulwark = signatures::bulwark,
    Gale = signatures::gale,
    Leech = signatures::leech,
    SchoolOffered = prizes::school_offered,
    School = prizes::school,
    Weapon = prizes::weapon,
    Passive = prizes::passive,
    /// Might or Breadth.
    Path = prizes::path,
    Transcendence = prizes::transcendence,
    Charm = prizes::charm,
    /// A consumable or an apple is put by.
    Stow = prizes::stow,
    Relic = prizes::relic,
    ReviveOffered = prizes::revive_offered,
    Purchase = progress::purchase,
    Refund = progress::refund,
    Talent = progress::talent,
    Ascension = progress::ascension,
    Equip = progress::equip,
    Contract = progress::contract,
    Mission = progress::mission,
    Achievement = progress::achievement,
    /// An Ascension Core is granted.
    Core = progress::core,
    Unlock = progress::unlock,
    Hover = interface::hover,
    Click = interface::click,
    Back = interface::back,
    Ready = interface::ready,
    Refused = interface::refused,
    Dash = danger::dash,
    /// A ring, a stampede or a tide is about to rise.
    Incoming = danger::incoming,
}
