// Where a line in 3D meets upright cylinders, spheres and the ground. Distances along a line are
// measured on the ground, which is what orders its meetings with upright things.

struct Line {
    origin: vec3i,
    bearing: vec2i,
    // Cosine and sine.
    pitch: vec2i,
    // Rise for each `UNIT` of ground.
    slope: i32,
    // The last distance at which it can meet anything.
    limit: i32,
}

struct Meeting {
    // Negative for a miss.
    entry: i32,
    // A little way inside, so that another line aimed there cannot graze past.
    inside: i32,
}

const MISS = Meeting(-1, -1);
const LEAST_COSINE = 512;
const AIM_DEPTH = 150;

fn pitch_of(run: i32, rise: i32) -> vec2i {
    let pitch = unit_or(vec2i(run, rise), vec2i(UNIT, 0));
    return vec2i(max(pitch.x, LEAST_COSINE), pitch.y);
}

fn line_of(origin: vec3i, bearing: vec2i, pitch: vec2i, range: i32) -> Line {
    let slope = divide_signed(pitch.y * UNIT, pitch.x);
    var limit = scale_down(range * pitch.x, 14u);
    if slope < 0 {
        limit = min(limit, divide_signed(max(origin.z, 0) * UNIT, -slope));
    }
    return Line(origin, bearing, pitch, slope, limit);
}

fn height_at(line: Line, distance: i32) -> i32 {
    return line.origin.z + scale_down(distance * line.slope, 14u);
}

fn point_at(line: Line, distance: i32) -> vec3i {
    return vec3i(line.origin.xy + stretched(line.bearing, distance), height_at(line, distance));
}

// A place as (distance along, distance to the left), or far to the side if it is out of range.
fn relative_to(line: Line, place: vec2i) -> vec2i {
    let offset = place - line.origin.xy;
    let seen = vec2i(along(offset, line.bearing), along(offset, left_of(line.bearing)));
    return select(vec2i(0, FAR), seen, within(offset, FAR));
}

fn meet_cylinder(line: Line, centre: vec2i, radius: i32, height: i32) -> Meeting {
    if abs(centre.y) > radius {
        return MISS;
    }
    let half_chord = i32(root(u32(radius * radius - centre.y * centre.y)));
    var entry = max(centre.x - half_chord, 0);
    let exit = min(centre.x + half_chord, line.limit);
    if entry > exit {
        return MISS;
    }
    if height_at(line, entry) > height {
        if height_at(line, exit) > height {
            return MISS;
        }
        entry = bounded(divide_signed((height - line.origin.z) * UNIT, line.slope), entry, exit);
    }
    return Meeting(entry, bounded(centre.x, entry, min(entry + AIM_DEPTH, exit)));
}

fn meet_sphere(line: Line, centre: vec2i, height: i32, radius: i32) -> Meeting {
    let upright = vec2i(centre.x, height - line.origin.z);
    let above = along(upright, left_of(line.pitch));
    if max(abs(centre.y), abs(above)) > radius {
        return MISS;
    }
    let spare = radius * radius - centre.y * centre.y - above * above;
    if spare < 0 {
        return MISS;
    }
    let closest = along(upright, line.pitch);
    let half_chord = i32(root(u32(spare)));
    let entry = scale_down(max(closest - half_chord, 0) * line.pitch.x, 14u);
    if closest + half_chord < 0 || entry > line.limit {
        return MISS;
    }
    return Meeting(entry, bounded(scale_down(closest * line.pitch.x, 14u), entry, line.limit));
}
