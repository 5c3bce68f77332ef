// `apply_hits_extended` for a world in which teams fight. No area harms its own team, and each team has its tallies.

@compute @workgroup_size(GROUP)
fn apply_hits_in_armies(thread: Thread) {
    extended = true;
    in_armies = true;
    lane = thread.lane;
    apply_share(begin_reporting(thread));
}
