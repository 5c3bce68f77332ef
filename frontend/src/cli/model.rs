//! `throng model`, and what `throng bench` does only for a model.

use super::args::{ModelArgs, Setting, Shared};
use super::destination;
use super::dump_file::{Cell, DumpFile};
use crate::platform::{AppError, output, signal};
use serde_json::json;
use std::path::Path;
use throng_bench::Measurement;
use throng_bench::model::{Column, Model, Scalar, Simulation};
use throng_compute::Gpu;
use throng_compute::units::Ticks;
use throng_core::config::normalised;

/// Of the models that `--set` may ask for.
const MOST_SETTINGS: usize = 1000;

pub fn model(shared: &Shared, ModelArgs { name, folder }: &ModelArgs) -> Result<(), AppError> {
    shared.refuse_rules("a model has none")?;
    let (texts, paths) = (Model::built_in_files(name)?, ["model.toml", "model.wgsl"].map(|file| folder.join(file)));
    if let Some(path) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(AppError::BadInput(format!("{} is already there, and will not be written over", path.display())));
    }
    destination::prepare_folder(folder)?;
    paths.iter().zip(texts).try_for_each(|(path, text)| destination::write(path, text.as_bytes()))?;
    let [toml, wgsl] = paths.map(|path| path.display().to_string());
    output::note(format!(
        "Wrote {toml} and {wgsl}. Next, try:\n  throng bench {toml} --monsters 10000 --report report"
    ));
    if shared.json { output::json(&json!({ "files": [toml, wgsl] })) } else { Ok(()) }
}

/// `None` if it names no model.
pub fn named(what: &Path) -> Result<Option<Model>, AppError> {
    if what.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wgsl")) {
        return Err(AppError::BadInput(
            "name a model's TOML file and not its WGSL, or give a kernel's WGSL to --kernel".into(),
        ));
    }
    let is_built_in = Model::built_in_files(&what.to_string_lossy()).is_ok();
    Ok((Model::is_one(what) || is_built_in).then(|| Model::named(what)).transpose()?)
}

/// For the commands that take a scenario or games.
pub fn refuse(what: &Path) -> Result<(), AppError> {
    AppError::refuse_flags(
        [(&*what.to_string_lossy(), Model::is_one(what))],
        "is a model, which `throng bench` runs, and sweeps with --set",
    )
}

/// The model with each combination of the values.
pub fn with_settings(model: Model, settings: &[Setting]) -> Result<Vec<Model>, AppError> {
    if settings.iter().fold(1usize, |count, setting| count.saturating_mul(setting.values.len())) > MOST_SETTINGS {
        return Err(AppError::BadInput(format!("--set may ask for {MOST_SETTINGS} combinations at most")));
    }
    let mut models = vec![model];
    for (nth, Setting { key, values }) in settings.iter().enumerate() {
        if settings[..nth].iter().any(|earlier| normalised(&earlier.key) == normalised(key)) {
            return Err(AppError::BadInput(format!(
                "--set has `{key}` twice; give its values together, as in {key}=1,2"
            )));
        }
        let varied = models.iter().flat_map(|model| values.iter().map(|&value| model.clone().with(key, value)));
        models = varied.collect::<Result<_, _>>()?;
    }
    Ok(models)
}

fn cell(column: &Column, value: f64) -> Cell<'static> {
    match column.scalar {
        Scalar::Float => Cell::Single(value as f32),
        Scalar::Signed if column.is_whole() => Cell::Signed(value as i32),
        Scalar::Unsigned => Cell::Unsigned(value as u32),
        _ => Cell::Double(value, None),
    }
}

/// Runs what was measured once more, since reading the agents back would have spoilt its times.
pub fn dump(
    gpu: &Gpu,
    model: &Model,
    run: &Measurement,
    mut file: DumpFile,
    every: Option<Ticks>,
) -> Result<(), AppError> {
    let (columns, mut simulation) = (model.columns(), Simulation::new(gpu, model, run.monsters, run.seed)?);
    let row = |tick: Ticks, id: u32, values: &mut dyn Iterator<Item = f64>| {
        let own = columns.iter().zip(values).map(|(column, value)| cell(column, value));
        Vec::from_iter([tick, id].map(Cell::Unsigned).into_iter().chain(own))
    };
    let names = Vec::from_iter(["tick", "id"].into_iter().chain(columns.iter().map(|column| column.name.as_str())));
    file.begin(&names, &row(0, 0, &mut std::iter::repeat(0.0)))?;
    for tick in 0..=run.ticks {
        if every.map_or(tick == run.ticks, |every| tick.is_multiple_of(every)) {
            let agents = simulation.agents()?;
            agents.rows().zip(0..).try_for_each(|(mut values, id)| file.write_row(&row(tick, id, &mut values)))?;
        }
        signal::check("before the dump was whole")?;
        simulation.step()?;
    }
    file.finish()
}
