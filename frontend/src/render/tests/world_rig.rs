//! A hand-made world that can be drawn, with no game round it.

use crate::content::row;
use crate::render::visuals::Visuals;
use crate::render::{Camera, Environment, GpuScene, Image, Offscreen, Picture, Renderer};
use glam::{UVec2, Vec2, Vec3};
use std::path::PathBuf;
use std::sync::LazyLock;
use throng_compute::units::{FINE_METRE, FULL_CHARGE, METRE, POINT};
use throng_compute::{
    Content, Effect, EffectId, Emitter, Gpu, Hero, Kind, Orders, Placement, Ray, Setup, Shape, Spawn, World,
};

pub static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::open(&Default::default()).unwrap());
pub const SIZE: UVec2 = UVec2::new(1280, 720);
pub const ASPECT: f32 = SIZE.x as f32 / SIZE.y as f32;
/// With their radii and heights.
const MONSTERS: [(&str, f32, f32); 11] = [
    ("mote", 0.35, 0.7),
    ("wisp", 0.45, 0.9),
    ("glimmer", 0.55, 1.1),
    ("ember", 0.65, 1.3),
    ("husk", 0.4, 1.5),
    ("skitter", 0.3, 0.8),
    ("spitter", 0.5, 1.5),
    ("brute", 0.8, 2.3),
    ("colossus", 1.4, 4.2),
    ("sapper", 0.4, 1.3),
    ("ink_wraith", 0.5, 2.6),
];
/// Each has one effect, of the same number.
const LABELS: [&str; 6] = ["longsword", "fire_bolt", "magic_missile", "sacred_flame", "turret", "trap"];

pub fn in_units(at: Vec2, metre: i32) -> throng_compute::Vec2 {
    let at = (at * metre as f32).as_ivec2();
    throng_compute::Vec2::new(at.x, at.y)
}

pub fn effect(label: &str) -> EffectId {
    EffectId(LABELS.iter().position(|&known| known == label).unwrap() as u16)
}

/// One that stands still, and that no shot here kills.
pub fn dummy(monster: &str, at: Vec2) -> Spawn {
    let kind = MONSTERS.iter().position(|known| known.0 == monster).unwrap() as u8;
    let placement = Placement::Line { first: in_units(at, FINE_METRE), step: throng_compute::Vec2::ZERO };
    Spawn { still: true, ..Spawn::new(kind, 1, placement) }
}

fn content() -> Content {
    let length = |metres: f32| (metres * METRE as f32) as i32;
    let kinds =
        MONSTERS.map(|(_, radius, height)| Kind { radius: length(radius), height: length(height), ..Kind::default() });
    let effects = LABELS.into_iter().zip(0..).map(|(name, label)| {
        let (shape, reach) = if name == "trap" { (Shape::default(), 2.5) } else { (Shape::Ray(Ray::default()), 14.0) };
        Effect { shape, reach: length(reach), label, damage: POINT, ..Effect::default() }
    });
    Content { kinds: kinds.into(), effects: effects.collect(), ..Content::default() }
}

fn screens_folder() -> Option<PathBuf> {
    std::env::var_os("THRONG_SCREENS_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// Under this name, if `THRONG_SCREENS_DIR` is set.
pub fn keep(name: &str, image: &Image) {
    if let Some(folder) = screens_folder() {
        std::fs::write(folder.join(format!("{name}.png")), image.to_png()).unwrap();
    }
}

pub struct WorldRig {
    renderer: Renderer,
    world: World,
    gpu_scene: GpuScene,
    screen: Offscreen,
}

impl WorldRig {
    /// Each attacker fires at the nearest body once, on the 30th tick or so.
    pub fn new(environment: &Environment, attackers: &[(&str, Vec2)], is_low_detail: bool) -> Self {
        let emitter = |&(label, at): &(&str, Vec2)| Emitter {
            at: in_units(at, METRE),
            weapon: Some(effect(label)),
            rate: FULL_CHARGE / 30,
            ..Emitter::default()
        };
        let setup = Setup { content: content(), emitters: attackers.iter().map(emitter).collect(), ..Setup::default() };
        let (world, mut renderer) =
            (World::new(&GPU, setup).unwrap(), Renderer::new(&GPU, Offscreen::FORMAT, is_low_detail).unwrap());
        let kinds = MONSTERS.map(|monster| (row("monster", monster.0).mesh, None));
        let labels = LABELS.map(|label| row("attack", label).style);
        let gpu_scene = renderer.load(&world, Visuals::new(kinds, labels, [], [], [], []), environment).unwrap();
        Self { renderer, world, gpu_scene, screen: Offscreen::new(&GPU, SIZE) }
    }

    /// The orders are for the first tick. A hero stands at the centre throughout, for dummies to face.
    pub fn play(&mut self, picture: &Picture, mut orders: Orders, ticks: u32) {
        self.renderer.aim(&self.gpu_scene, picture, SIZE);
        for _ in 0..ticks {
            self.world.step(&Orders { heroes: vec![Hero::default()], ..std::mem::take(&mut orders) }).unwrap();
            self.world.drain().unwrap();
            let mut encoder = GPU.encoder("track");
            self.renderer.track(&mut encoder, &mut self.gpu_scene, &self.world).unwrap();
            GPU.submit(encoder).unwrap();
        }
    }

    /// It is kept under this name if `THRONG_SCREENS_DIR` is set.
    pub fn draw(&mut self, name: &str, picture: &Picture) -> Image {
        let mut encoder = GPU.encoder("frame");
        self.renderer.draw(&mut encoder, (&self.gpu_scene, &self.world), picture, (&self.screen.view, SIZE)).unwrap();
        GPU.submit(encoder).unwrap();
        let image = self.screen.read().unwrap();
        keep(&format!("{name}-{}", if self.renderer.is_low_detail { "low" } else { "full" }), &image);
        image
    }

    /// For a picture that is only to be looked at.
    pub fn keep(&mut self, name: &str, picture: &Picture) {
        if screens_folder().is_some() {
            self.draw(name, picture);
        }
    }
}

/// The pixels within `reach` of a place on the screen.
pub fn around(image: &Image, place: Vec2, reach: i32) -> impl Iterator<Item = Vec3> {
    let middle = (place * image.size.as_vec2()).as_ivec2();
    (-reach..=reach)
        .flat_map(move |x| (-reach..=reach).map(move |y| (middle.y + y) * image.size.x as i32 + middle.x + x))
        .map(|nth| Vec3::from_array(std::array::from_fn(|part| image.rgb[nth as usize * 3 + part].into())))
}

/// The mean colour where a point in the world is seen.
pub fn colour_at(image: &Image, camera: &Camera, at: Vec3) -> Vec3 {
    around(image, camera.project(at, ASPECT).unwrap(), 3).sum::<Vec3>() / 49.0
}
