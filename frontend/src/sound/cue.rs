//! The things that make a sound.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Blaster,
    Scattergun,
    Rail,
    Lance,
    /// The player's own marker, as are `WeakHit` and `Kill`.
    Hit,
    WeakHit,
    Kill,
    /// A body bursting.
    Death,
    BossDeath,
    /// Storm.
    Arc,
    /// Ember.
    Crackle,
    /// Frost.
    Freeze,
    Thunderhead,
    Meltdown,
    Shatter,
    ChainShock,
    Blast,
    SteamCloud,
    SpitWarning,
    SlamWarning,
    Slam,
    Hurt,
    Down,
    Rise,
    Coin,
    Health,
    Magnet,
    Beacon,
    Bomb,
    Gem,
    WaveOpens,
    BossArrives,
    WaveHeld,
    Dawn,
    Defeat,
    Countdown,
    LevelUp,
    /// Fits over `Dawn`'s chord.
    Capstone,
    Deal,
    TurnCommon,
    TurnRare,
    /// Swells for half a second, to be followed by `TurnEpic`.
    GatherEpic,
    TurnEpic,
    CardLands,
    Buy,
    Reroll,
    Feed,
    Fold,
    Sword,
    FireBolt,
    MagicMissile,
    SacredFlame,
    Miss,
    Critical,
    Pop,
    /// A beast reaches the top of the stair.
    Leak,
    Place,
    Sell,
    Turret,
    Trap,
    Upgrade,
    Salvage,
    /// Scrap is brought home.
    Bank,
    Repair,
    Brace,
    /// A structure is struck.
    Thud,
    Collapse,
    /// The core is struck.
    Alarm,
    Dusk,
    Hazard,
    Hover,
    Click,
    Back,
    Ready,
    Refused,
}

impl Cue {
    /// In the order of the enum, so that `cue as usize` is a cue's place.
    #[rustfmt::skip]
    pub(super) const ALL: [Cue; 75] = {
        use Cue::*;
        [
            Blaster, Scattergun, Rail, Lance, Hit, WeakHit, Kill, Death, BossDeath, Arc, Crackle, Freeze, Thunderhead,
            Meltdown, Shatter, ChainShock, Blast, SteamCloud, SpitWarning, SlamWarning, Slam, Hurt, Down, Rise, Coin,
            Health, Magnet, Beacon, Bomb, Gem, WaveOpens, BossArrives, WaveHeld, Dawn, Defeat, Countdown, LevelUp,
            Capstone, Deal, TurnCommon, TurnRare, GatherEpic, TurnEpic, CardLands, Buy, Reroll, Feed, Fold, Sword,
            FireBolt, MagicMissile, SacredFlame, Miss, Critical, Pop, Leak, Place, Sell, Turret, Trap, Upgrade, Salvage,
            Bank, Repair, Brace, Thud, Collapse, Alarm, Dusk, Hazard, Hover, Click, Back, Ready, Refused,
        ]
    };
}
