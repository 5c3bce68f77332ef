//! A model's agents as an SVG animation.

use crate::model::Animation;

const WIDTH: f64 = 860.0;
const MOST_HEIGHT: f64 = 600.0;
const CAPTION: f64 = 24.0;
const SECONDS_A_FRAME: f64 = 0.12;

impl Animation {
    pub(super) fn title(&self, run: &str) -> String {
        let sides = Vec::from_iter(self.sides.iter().map(|side| format!("{side:.1}")));
        format!("The agents at {run}: the middle {} of the space, from above", sides.join(" × "))
    }

    /// Where nothing moves, such as on paper, the last frame shows.
    pub(super) fn to_svg(&self) -> String {
        let scale = (WIDTH / self.sides[0]).min(MOST_HEIGHT / self.sides[1]);
        let (width, height, count) = (self.sides[0] * scale, self.sides[1] * scale, self.frames.len());
        let crowd = self.frames.iter().map(|frame| frame.1.len()).max().unwrap_or(0).max(1);
        let dot = ((width * height / crowd as f64).sqrt() / 4.0).clamp(2.0, 8.0);
        let frame = |(nth, (step, places)): (usize, &(u32, Vec<[f32; 2]>))| {
            let dots = places
                .iter()
                .map(|&[x, y]| format!("M{:.0} {:.0}h0", f64::from(x) * scale, height - f64::from(y) * scale));
            let shown = if nth + 1 == count { "inline" } else { "none" };
            format!(
                "<g display='{shown}'><animate attributeName='display' values='none;inline;none' keyTimes='0;{:.4};{:.4}' \
                 calcMode='discrete' dur='{:.2}s' repeatCount='indefinite'/><path d='{}' stroke='#0072b2' \
                 stroke-width='{dot:.1}' stroke-linecap='round'/><text y='{:.0}'>Step {step}</text></g>\n",
                nth as f64 / count as f64,
                (nth + 1) as f64 / count as f64,
                count as f64 * SECONDS_A_FRAME,
                String::from_iter(dots),
                height + CAPTION - 6.0
            )
        };
        format!(
            "<svg width='{width:.0}' height='{whole:.0}' viewBox='0 0 {width:.0} {whole:.0}'>\
             <rect width='{width:.0}' height='{height:.0}' fill='#f1f4f8'/>\n{}</svg>\n",
            String::from_iter(self.frames.iter().enumerate().map(frame)),
            whole = height + CAPTION
        )
    }
}
