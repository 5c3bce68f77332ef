use std::sync::OnceLock;
use throng_bench::WorkDone;
use throng_compute::StageTime;
use tracy_client::{Client, GpuContext, GpuContextType, plot};

/// A CPU zone, until the value is dropped.
macro_rules! zone {
    ($name:literal) => {
        tracy_client::Client::running().map(|client| client.span(tracy_client::span_location!($name), 0))
    };
}
pub(crate) use zone;

/// It listens on this machine only, and records only while a viewer is connected.
pub fn start() -> Client {
    Client::start()
}

pub fn is_watched() -> bool {
    Client::is_running() && Client::is_connected()
}

pub fn mark_frame() {
    Client::running().iter().for_each(Client::frame_mark);
}

pub fn plot_work(work: &WorkDone) {
    if is_watched() {
        plot!("alive", work.alive);
        plot!("rays", work.rays as f64);
        plot!("hits", work.hits as f64);
        plot!("deaths", work.deaths as f64);
    }
}

/// The clocks are lined up by the first times to arrive, so GPU zones show up to a frame or two late.
pub fn add_gpu_zones(stages: &[StageTime]) {
    static CONTEXT: OnceLock<Option<GpuContext>> = OnceLock::new();
    let end = |stage: &StageTime| (stage.start + stage.time).as_nanos() as i64;
    let Some((client, last)) = Client::running().filter(|_| is_watched()).zip(stages.last()) else { return };
    let context =
        CONTEXT.get_or_init(|| client.new_gpu_context(Some("Tick"), GpuContextType::Invalid, end(last), 1.0).ok());
    for stage in stages {
        if let Some(Ok(mut span)) = context.as_ref().map(|context| context.span_alloc(stage.name, "", file!(), line!()))
        {
            span.end_zone();
            span.upload_timestamp_start(stage.start.as_nanos() as i64);
            span.upload_timestamp_end(end(stage));
        }
    }
}
