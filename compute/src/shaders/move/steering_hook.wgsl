// What a user's steering function sees. Places and lengths are in 1/1024 m, and health in 1/1024 of a point.

struct SteeredBody {
    id: u32,
    kind: u32,
    team: u32,
    place: vec2i,
    radius: i32,
    health: u32,
    greatest_health: u32,
    tick: u32,
    // New for each body in each tick, and the same on every GPU.
    random: u32,
}

// What the body is after. With none, its place is the body's own.
struct SteeredQuarry {
    exists: bool,
    place: vec2i,
    radius: i32,
    distance: i32,
}

// Returns the place that the body walks straight toward. The quarry's own place leaves the body to its usual way.
fn steer(body: SteeredBody, quarry: SteeredQuarry) -> vec2i {
    return quarry.place;
}
