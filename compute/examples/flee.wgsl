// A steering function for `Gpu::with_steering`: a body under 30% of its health runs from what it was after.

fn steer(body: SteeredBody, quarry: SteeredQuarry) -> vec2i {
    if quarry.exists && body.health < divide(body.greatest_health, 10u) * 3u {
        return body.place + (body.place - quarry.place);
    }
    return quarry.place;
}
