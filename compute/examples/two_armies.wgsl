// The drawing of `two_armies.rs`. A watcher's kernel turns each body and arrow into a stroke, and those are drawn.

struct Stroke {
    start: vec4f,
    // With its width in place of a fourth coordinate.
    end: vec4f,
    colour: vec4f,
}

@group(1) @binding(0) var<storage, read_write> my_strokes: array<Stroke>;

@compute @workgroup_size(64)
fn my_gather(@builtin(global_invocation_id) thread: vec3u) {
    var stroke = Stroke();
    if thread.x < seen_slot_count() {
        let body = seen_body(thread.x);
        let colour = select(vec3f(0.9, 0.15, 0.1), vec3f(0.1, 0.4, 1.0), body.team == 2u) * (0.3 + 0.7 * seen_health(thread.x));
        stroke = Stroke(vec4f(body.at, 0.0, 0.0), vec4f(body.at, body.height, body.radius * f32(body.alive)), vec4f(colour, 1.0));
    } else if thread.x < seen_slot_count() + seen_arrow_count() {
        let arrow = seen_arrow(thread.x - seen_slot_count());
        stroke = Stroke(vec4f(arrow.at - arrow.step * 3.0, 0.0), vec4f(arrow.at, 0.06 * f32(arrow.present)), vec4f(1.0, 0.9, 0.6, 1.0));
    }
    if thread.x < arrayLength(&my_strokes) {
        my_strokes[thread.x] = stroke;
    }
}
