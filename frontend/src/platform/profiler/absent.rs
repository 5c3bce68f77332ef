use throng_bench::WorkDone;
use throng_compute::StageTime;

pub struct Nothing;

macro_rules! zone {
    ($name:literal) => {
        $crate::platform::profiler::Nothing
    };
}
pub(crate) use zone;

pub fn start() -> Nothing {
    Nothing
}

pub fn is_watched() -> bool {
    false
}

pub fn mark_frame() {}

pub fn plot_work(_: &WorkDone) {}

pub fn add_gpu_zones(_: &[StageTime]) {}
