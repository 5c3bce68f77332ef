// Passing a word from one lane to its whole workgroup.

var<private> lane: u32;
var<workgroup> broadcast_word: u32;

fn begin_cooperating(group: Workgroup, local_index: u32) {
    begin_reporting(workgroup_thread(group, local_index));
    lane = workgroup_lane(local_index);
}

// Lane 0's value, on which all may branch round a barrier. It is a barrier itself.
fn broadcast(value: u32) -> u32 {
    if lane == 0u {
        broadcast_word = value;
    }
    return workgroupUniformLoad(&broadcast_word);
}
