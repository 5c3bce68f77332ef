// Where a body rose under revision 1: at any angle, and at any distance along it.

fn ray_offset(band: Band, turn: u32) -> vec2i {
    let distance = band.nearest + i32(wide_product(scramble(turn), u32(band.furthest - band.nearest)).y);
    return stretched(direction(band.start + (((turn & 0xffffu) * band.width) >> 16u)), distance);
}
