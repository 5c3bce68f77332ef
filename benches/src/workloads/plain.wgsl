@group(0) @binding(0) var<storage, read> source: array<vec4u>;
@group(0) @binding(1) var<storage, read_write> copied: array<vec4u>;

@compute @workgroup_size(GROUP)
fn copy(thread: Thread) {
    let index = thread_index(thread);
    if index < arrayLength(&source) {
        copied[index] = source[index];
    }
}

// It holds a buffer that it could write, so that each dispatch waits for the last as a tick's do.
@compute @workgroup_size(GROUP)
fn idle() {
    _ = &copied;
}
