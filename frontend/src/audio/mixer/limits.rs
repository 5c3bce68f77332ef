//! How many voices each cue gets, and how often it may start.

use crate::audio::Cue;
use std::time::Duration;

/// Cues compete for voices only with others on their bus, so no fight can crowd out a warning or a button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bus {
    /// What happens to the crowd, by the thousand.
    Crowd,
    /// What wardens and bosses do.
    Action,
    Warning,
    /// Buttons, cards and fanfares.
    Interface,
}

impl Bus {
    pub const ALL: [Bus; 4] = [Self::Crowd, Self::Action, Self::Warning, Self::Interface];

    pub fn voices(self) -> usize {
        match self {
            Self::Crowd | Self::Action => 16,
            Self::Warning => 14,
            Self::Interface => 19,
        }
    }

    /// The fight is held below full scale, which leaves a warning room above it.
    pub fn ceiling(self) -> Option<f32> {
        match self {
            Self::Crowd => Some(0.4),
            Self::Action => Some(0.65),
            Self::Warning | Self::Interface => None,
        }
    }
}

pub struct CueLimits {
    pub bus: Bus,
    pub voices: usize,
    /// The least time between two starts.
    pub gap: Duration,
    /// How far the pitch may stray either way, in semitones. A tuned cue keeps its pitch.
    pub variation: f32,
}

impl CueLimits {
    pub fn of(cue: Cue) -> Self {
        use Bus::*;
        use Cue::*;
        let (bus, voices, gap_ms, variation) = match cue {
            Death => (Crowd, 6, 35, 2.0),
            Arc | Crackle | Freeze => (Crowd, 3, 70, 1.5),
            ChainShock | Blast | SteamCloud | Shatter | Overload => (Crowd, 3, 100, 1.2),
            Blaster | Scattergun | Rail | Lance => (Action, 4, 30, 0.6),
            Hit | WeakHit | Kill => (Action, 2, 45, 0.5),
            Thunderhead | Meltdown | BossDeath | Slam | Bomb => (Action, 2, 150, 0.8),
            Coin => (Action, 4, 35, 0.0),
            Health | Magnet | Beacon | Gem => (Action, 2, 60, 0.0),
            SpitWarning => (Warning, 3, 80, 0.6),
            SlamWarning | Hurt => (Warning, 2, 80, 0.6),
            Down => (Warning, 1, 80, 0.0),
            WaveOpens | BossArrives | WaveHeld | Dawn | Defeat => (Interface, 1, 250, 0.0),
            Rise | Countdown | LevelUp | Capstone => (Interface, 2, 60, 0.0),
            TurnCommon | TurnRare | GatherEpic | TurnEpic | CardLands => (Interface, 3, 25, 0.0),
            Buy | Reroll | Back | Ready | Refused => (Interface, 2, 25, 0.0),
            Deal | Feed | Fold => (Interface, 3, 25, 0.8),
            Pop => (Crowd, 6, 30, 2.5),
            Turret | Thud => (Crowd, 4, 60, 1.5),
            Miss => (Crowd, 2, 90, 1.5),
            Sword | FireBolt | Trap => (Action, 3, 60, 1.2),
            MagicMissile | SacredFlame | Critical => (Action, 2, 120, 0.0),
            Salvage | Repair | Brace | Collapse => (Action, 2, 150, 0.8),
            Leak => (Warning, 2, 150, 0.0),
            Dash => (Action, 2, 100, 1.0),
            Alarm | Incoming => (Warning, 1, 1500, 0.0),
            Dusk | Hazard => (Interface, 1, 250, 0.0),
            Place | Sell | Upgrade | Bank => (Interface, 2, 40, 0.0),
            Staff | Dart => (Action, 3, 50, 1.0),
            Blade | Trail | Bite | BoneBlow | AppleFalls => (Crowd, 2, 140, 1.5),
            Sigil | Tether | Link | Sunray | Sanctuary | Aegis | HealingTree | GlacialPrison => (Action, 2, 120, 0.0),
            Fireball | FireballBurst | FlameWall | FlameBurst | Entangle | Plant | AppleEaten => (Action, 2, 120, 0.8),
            FrostBolt | WaterWave | ChainLightning | LightningSpear | ThunderStrike => (Action, 2, 120, 0.8),
            StormBolt | RaiseSkeleton | ShadowBolt | ShadowBurst | Decay => (Action, 2, 120, 0.8),
            Gust | Tempest | Volley | Quake | GroundBursts | Conjure => (Action, 2, 120, 1.0),
            Mote | FlameCharge => (Action, 3, 45, 0.0),
            // These are timed to end as their spell acts, which another pitch would upset.
            BuildUp | PhoenixForms | GaiaWakes | ArcticGathers | CloudsGather | WingsUnfold => (Action, 2, 250, 0.0),
            GravesStir | ThunderWarning | EclipseWarning => (Action, 2, 250, 0.0),
            Phoenix | PhoenixDive | Gaia | ArcticStorm | Stormcaller | HeavensGate => (Interface, 1, 250, 0.0),
            FinalJudgment | UndeadArmy | Eclipse | Climax | Signature | Supreme => (Interface, 1, 250, 0.0),
            FlameFlash | GroundWarning => (Warning, 1, 250, 0.0),
            Rune | Chest | Merchant | Spring | Library | Forge | Altar | Lair | Inscription => (Interface, 1, 150, 0.0),
            Resonance | Landmark | Potion | Vigor | Ward | SignatureReady | NoMana => (Interface, 1, 150, 0.0),
            Tide | Pyre | Rime | Verdict | Legion | Bulwark | Gale | Leech => (Action, 2, 250, 0.0),
            Vault | Elixir | SchoolOffered | School | ReviveOffered | Ascension => (Interface, 1, 150, 0.0),
            Weapon | Passive | Path | Transcendence | Charm | Stow | Relic => (Interface, 2, 60, 0.0),
            Purchase | Refund | Talent | Equip => (Interface, 2, 40, 0.0),
            // Several can be earned at once, and are heard as one.
            Contract | Mission | Achievement | Core | Unlock => (Interface, 1, 600, 0.0),
            Hover | Click => (Interface, 2, 25, 0.25),
        };
        Self { bus, voices, gap: Duration::from_millis(gap_ms), variation }
    }
}
