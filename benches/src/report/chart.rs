//! Charts as SVG.

use plotters::coord::Shift;
use plotters::prelude::*;

const SIZE: (u32, u32) = (860, 380);
const INKS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(90, 90, 90),
];
const TYPE: &str = "sans-serif";

pub(super) type Line = (String, Vec<(f64, f64)>);

#[derive(Clone, Debug)]
pub struct Chart {
    pub(super) title: String,
    plot: Plot,
}

#[derive(Clone, Debug)]
enum Plot {
    Lines { axes: [String; 2], lines: Vec<Line>, is_logarithmic: bool },
    Bars { axis: &'static str, bars: Vec<(String, f64)> },
}

type Drawn = Result<(), Box<dyn std::error::Error>>;

/// A file can hold any number, and the library cannot mark an axis that is not finite.
fn drawable(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(-1e15, 1e15) }
}

fn brief(number: f64) -> String {
    if number >= 1000.0 { super::grouped(number) } else { ((number * 1e4).round() / 1e4).to_string() }
}

fn draw_lines(area: &DrawingArea<SVGBackend, Shift>, axes: [&str; 2], lines: &[Line], is_logarithmic: bool) -> Drawn {
    let scaled = |value: f64| if is_logarithmic { drawable(value).max(1e-6).log10() } else { drawable(value) };
    let span = |part: fn(&(f64, f64)) -> f64| {
        let values = || lines.iter().flat_map(|line| &line.1).map(|point| scaled(part(point)));
        let [least, most] = [f64::min, f64::max].map(|end| values().reduce(end).unwrap_or(0.0));
        if is_logarithmic {
            least.floor()..most.floor() + 1.0
        } else {
            (least * 1.05).min(0.0)..(most * 1.05).max(1e-3)
        }
    };
    let (across, up) = (span(|point| point.0), span(|point| point.1));
    let marks = [&across, &up].map(|span| if is_logarithmic { (span.end - span.start) as usize + 1 } else { 9 });
    let mut chart = ChartBuilder::on(area)
        .margin(10)
        .margin_right(40)
        .x_label_area_size(44)
        .y_label_area_size(64)
        .build_cartesian_2d(across, up)?;
    let label = |value: &f64| brief(if is_logarithmic { 10f64.powf(*value) } else { *value });
    (chart.configure_mesh().x_desc(axes[0]).y_desc(axes[1]).x_labels(marks[0]).y_labels(marks[1]))
        .x_label_formatter(&label)
        .y_label_formatter(&label)
        .label_style((TYPE, 16))
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.1))
        .draw()?;
    for ((name, points), ink) in lines.iter().zip(INKS.into_iter().cycle()) {
        let line = LineSeries::new(points.iter().map(|&(x, y)| (scaled(x), scaled(y))), ink.filled().stroke_width(2));
        (chart.draw_series(line.point_size(if points.len() < 40 { 3 } else { 0 }))?.label(name))
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], ink.stroke_width(3)));
    }
    let place = if is_logarithmic { SeriesLabelPosition::UpperLeft } else { SeriesLabelPosition::LowerRight };
    Ok(chart
        .configure_series_labels()
        .position(place)
        .background_style(WHITE.mix(0.85))
        .label_font((TYPE, 16))
        .draw()?)
}

fn draw_bars(area: &DrawingArea<SVGBackend, Shift>, axis: &str, bars: &[(String, f64)]) -> Drawn {
    let (longest, count) = (bars.iter().map(|bar| drawable(bar.1)).fold(1e-6, f64::max), bars.len() as f64);
    let mut chart = ChartBuilder::on(area)
        .margin(10)
        .x_label_area_size(44)
        .build_cartesian_2d(0.0..longest * 1.3, 0.0..count.max(1.0))?;
    (chart.configure_mesh().disable_y_mesh().x_desc(axis).x_label_formatter(&|value| brief(*value)))
        .label_style((TYPE, 16))
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.1))
        .draw()?;
    for (nth, (name, length)) in bars.iter().enumerate() {
        let (middle, length) = (count - nth as f64 - 0.5, drawable(*length).max(0.0));
        chart.draw_series([Rectangle::new([(0.0, middle - 0.35), (length, middle + 0.35)], INKS[0].filled())])?;
        chart.draw_series([EmptyElement::at((length, middle)) + Text::new(name.clone(), (6, -6), (TYPE, 16))])?;
    }
    Ok(())
}

impl Chart {
    pub(super) fn lines(title: impl Into<String>, axes: [&str; 2], lines: Vec<Line>) -> Self {
        Self { title: title.into(), plot: Plot::Lines { axes: axes.map(String::from), lines, is_logarithmic: false } }
    }

    pub(super) fn logarithmic(title: impl Into<String>, axes: [&str; 2], lines: Vec<Line>) -> Self {
        Self { title: title.into(), plot: Plot::Lines { axes: axes.map(String::from), lines, is_logarithmic: true } }
    }

    pub(super) fn bars(title: impl Into<String>, axis: &'static str, bars: Vec<(String, f64)>) -> Self {
        Self { title: title.into(), plot: Plot::Bars { axis, bars } }
    }

    pub(super) fn to_svg(&self) -> String {
        let mut svg = String::new();
        let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        let drawn = match &self.plot {
            Plot::Lines { axes, lines, is_logarithmic } => {
                draw_lines(&area, axes.each_ref().map(String::as_str), lines, *is_logarithmic)
            }
            Plot::Bars { axis, bars } => draw_bars(&area, axis, bars),
        };
        drawn.and_then(|()| Ok(area.present()?)).expect("drawing to memory cannot fail");
        drop(area);
        svg
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_can_be_drawn() {
        for number in [f64::MAX, f64::INFINITY, f64::NAN, f64::MIN, 0.0] {
            let lines = vec![("Odd".into(), vec![(1.0, 1.0), (2.0, number)])];
            let bars = Chart::bars("", "", vec![("Odd".into(), number)]);
            for chart in [Chart::lines("", ["", ""], lines.clone()), Chart::logarithmic("", ["", ""], lines), bars] {
                assert!(chart.to_svg().contains("Odd"), "{chart:?}");
            }
        }
    }
}
