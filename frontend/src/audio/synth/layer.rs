//! One layer of a sound, as data. Times are in seconds and frequencies in hertz.

#[derive(Clone, Copy)]
pub enum Source {
    Sine,
    Triangle,
    Saw,
    Square,
    /// A sine modulated at this multiple of its pitch: a whole number rings true, and any other like metal.
    Bell(f32),
    Noise,
    /// This many clicks a second, at random.
    Sparks(f32),
}

#[derive(Clone, Copy)]
pub enum Pass {
    Low,
    Band,
    High,
}

#[derive(Clone, Copy)]
pub struct Sweep(pub f32, pub f32);

impl Sweep {
    /// A rise is even, and a fall does most of its falling at once, as a struck thing does.
    pub fn at(self, progress: f32) -> f32 {
        let Self(from, to) = self;
        let progress = progress.min(1.0);
        let eased = if to < from { 1.0 - (1.0 - progress).powi(4) } else { progress };
        from * (to / from).powf(eased)
    }
}

#[derive(Clone, Copy)]
pub struct Filter {
    pub pass: Pass,
    pub cutoff: Sweep,
    pub q: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Wobble {
    pub rate: f32,
    pub depth: f32,
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub source: Source,
    pub pitch: Sweep,
    pub filter: Option<Filter>,
    pub start: f32,
    pub swell: f32,
    pub hold: f32,
    pub fade: f32,
    pub vibrato: Wobble,
    pub flutter: Wobble,
    pub drive: f32,
    /// The layer's peak, against the others in its recipe.
    pub gain: f32,
    pub pan: f32,
}

pub fn sine(from: f32, to: f32) -> Layer {
    Layer::new(Source::Sine, Sweep(from, to))
}

pub fn triangle(from: f32, to: f32) -> Layer {
    Layer::new(Source::Triangle, Sweep(from, to))
}

pub fn saw(from: f32, to: f32) -> Layer {
    Layer::new(Source::Saw, Sweep(from, to))
}

pub fn square(from: f32, to: f32) -> Layer {
    Layer::new(Source::Square, Sweep(from, to))
}

pub fn bell(pitch: f32, overtone: f32) -> Layer {
    Layer::new(Source::Bell(overtone), Sweep(pitch, pitch))
}

pub fn noise() -> Layer {
    Layer::new(Source::Noise, Sweep(1.0, 1.0))
}

pub fn sparks(a_second: f32) -> Layer {
    Layer::new(Source::Sparks(a_second), Sweep(1.0, 1.0))
}

impl Layer {
    fn new(source: Source, pitch: Sweep) -> Self {
        Self {
            source,
            pitch,
            filter: None,
            start: 0.0,
            swell: 0.002,
            hold: 0.0,
            fade: 0.2,
            vibrato: Wobble::default(),
            flutter: Wobble::default(),
            drive: 0.0,
            gain: 1.0,
            pan: 0.0,
        }
    }

    pub fn seconds(&self) -> f32 {
        self.swell + self.hold + self.fade
    }

    pub fn low(self, from: f32, to: f32) -> Self {
        Self { filter: Some(Filter { pass: Pass::Low, cutoff: Sweep(from, to), q: 0.9 }), ..self }
    }

    pub fn band(self, from: f32, to: f32, q: f32) -> Self {
        Self { filter: Some(Filter { pass: Pass::Band, cutoff: Sweep(from, to), q }), ..self }
    }

    pub fn high(self, from: f32, to: f32) -> Self {
        Self { filter: Some(Filter { pass: Pass::High, cutoff: Sweep(from, to), q: 0.7 }), ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { start: self.start + delay, ..self }
    }

    pub fn swell(self, swell: f32) -> Self {
        Self { swell, ..self }
    }

    pub fn hold(self, hold: f32) -> Self {
        Self { hold, ..self }
    }

    pub fn fade(self, fade: f32) -> Self {
        Self { fade, ..self }
    }

    pub fn vibrato(self, rate: f32, semitones: f32) -> Self {
        Self { vibrato: Wobble { rate, depth: semitones }, ..self }
    }

    /// At a depth of 1 the layer dips to silence.
    pub fn flutter(self, rate: f32, depth: f32) -> Self {
        Self { flutter: Wobble { rate, depth }, ..self }
    }

    /// Saturation, which lets small speakers hint at a low note.
    pub fn drive(self, drive: f32) -> Self {
        Self { drive, ..self }
    }

    pub fn gain(self, gain: f32) -> Self {
        Self { gain: self.gain * gain, ..self }
    }

    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}
