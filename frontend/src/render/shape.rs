//! Builds flat-shaded meshes from a few solids. In a model, x is right, y is forward and z is up.

use super::enums::Part;
use super::palette::Colour;
use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Vertex {
    pub at: [f32; 3],
    /// And how far its limb flaps.
    pivot: [f32; 4],
    /// And how much of the viewer's own light it takes, or -1 for a bubble's film.
    normal: [i8; 4],
    /// And how much it shines.
    pub colour: [u8; 4],
    joint: [i8; 4],
}

impl Vertex {
    pub fn is_of(&self, part: Part) -> bool {
        self.joint[3] == part as i8
    }
}

/// How a limb moves about its pivot, in radians.
#[derive(Clone, Copy, Default)]
pub struct Joint {
    pub pivot: Vec3,
    /// Forward with each step.
    pub swing: f32,
    /// Sideways with each step.
    pub sweep: f32,
    /// In an attack.
    pub raise: f32,
    /// Up with each step, by this share of a point's distance to the side.
    pub flap: f32,
}

/// A number from 0 to 1.
pub fn random(seed: u32) -> f32 {
    (throng_compute::math::Dice::new(0, 0).draw(0, seed) >> 8) as f32 / (1 << 24) as f32
}

pub fn up(height: f32) -> Vec3 {
    Vec3::Z * height
}

pub struct Shape {
    pub vertices: Vec<Vertex>,
    /// Seen from afar, with fewer sides and no details.
    pub is_coarse: bool,
    /// Scenery is left darker than what moves.
    pub fill: f32,
    pub place: Affine3A,
    pub joint: Joint,
    pub part: Part,
    colour: Colour,
    shine: f32,
}

impl Shape {
    pub fn new(is_coarse: bool) -> Self {
        let (place, joint, colour) = (Affine3A::IDENTITY, Joint::default(), Colour::hex(0));
        Self { vertices: Vec::new(), is_coarse, fill: 1.0, place, joint, part: Part::Body, colour, shine: 0.0 }
    }

    pub fn paint(&mut self, colour: Colour) -> &mut Self {
        self.shining(colour, 0.0)
    }

    pub fn shining(&mut self, colour: Colour, shine: f32) -> &mut Self {
        (self.colour, self.shine) = (colour, shine);
        self
    }

    /// Builds the left side with -1 and the right with 1. The joint is loose again afterwards.
    pub fn mirrored(&mut self, mut build: impl FnMut(&mut Self, f32)) {
        for side in [-1.0, 1.0] {
            build(self, side);
        }
        self.joint = Joint::default();
    }

    pub fn as_part(&mut self, part: Part, build: impl FnOnce(&mut Self)) {
        self.part = part;
        build(self);
        self.part = Part::Body;
    }

    pub fn detail(&mut self, build: impl FnOnce(&mut Self)) {
        if !self.is_coarse {
            build(self);
        }
    }

    /// It faces away from `inside`.
    fn triangle(&mut self, corners: [Vec3; 3], inside: Vec3) {
        let [a, mut b, mut c] = corners.map(|corner| self.place.transform_point3(corner));
        let Some(mut normal) = (b - a).cross(c - a).try_normalize() else { return };
        if normal.dot(a - self.place.transform_point3(inside)) < 0.0 {
            (b, c, normal) = (c, b, -normal);
        }
        let Joint { pivot, swing, sweep, raise, flap } = self.joint;
        let [swing, sweep, raise] = [swing, sweep, raise].map(|angle| (angle * 40.0) as i8);
        let colour = self.colour.shaded(0.9 + 0.1 * random(self.vertices.len() as u32)).with_alpha(self.shine);
        self.vertices.extend([a, b, c].map(|at| Vertex {
            at: at.into(),
            pivot: pivot.extend(flap).into(),
            normal: normal.extend(self.fill).to_array().map(|part| (part * 127.0) as i8),
            colour,
            joint: [swing, sweep, raise, self.part as i8],
        }));
    }

    /// A tapering column. With a radius of 0 it is a cone.
    pub fn prism(&mut self, sides: u32, (from, near): (Vec3, f32), (to, far): (Vec3, f32)) -> &mut Self {
        let along = (to - from).normalize();
        let across = if along.x.abs() < 0.9 { Vec3::X } else { Vec3::Y }.reject_from(along).normalize();
        let spoke = |nth: u32| {
            let (sin, cos) = (TAU * (nth as f32 + 0.5) / sides as f32).sin_cos();
            across * sin + along.cross(across) * cos
        };
        let middle = from.midpoint(to);
        for nth in 0..sides {
            let [a, b] = [nth, nth + 1].map(|nth| from + spoke(nth) * near);
            let [c, d] = [nth, nth + 1].map(|nth| to + spoke(nth) * far);
            self.triangle([a, b, c], middle);
            self.triangle([b, d, c], middle);
            if !self.is_coarse && nth > 0 && nth + 1 < sides {
                self.triangle([from + spoke(0) * near, a, b], middle);
                self.triangle([to + spoke(0) * far, c, d], middle);
            }
        }
        self
    }

    pub fn limb(&mut self, from: (Vec3, f32), to: (Vec3, f32)) -> &mut Self {
        self.prism(if self.is_coarse { 3 } else { 4 }, from, to)
    }

    pub fn spike(&mut self, root: Vec3, radius: f32, tip: Vec3) -> &mut Self {
        self.prism(3, (root, radius), (tip, 0.0))
    }

    /// An ellipsoid of 20 faces, or a coarse one of 8.
    pub fn blob(&mut self, centre: Vec3, radii: Vec3) -> &mut Self {
        let (sides, rise, swell) = if self.is_coarse { (4, 0.0, 1.15) } else { (5, 0.447, 0.894) };
        let point = |nth: u32, up: f32| {
            let (sin, cos) = (TAU * (nth as f32 + if up < 0.0 { 0.5 } else { 0.0 }) / sides as f32).sin_cos();
            centre + vec3(sin * swell, cos * swell, up) * radii
        };
        for nth in 0..sides {
            let [a, b, c, d] = [point(nth, rise), point(nth + 1, rise), point(nth, -rise), point(nth + 1, -rise)];
            self.triangle([centre + Vec3::Z * radii, a, b], centre);
            self.triangle([centre - Vec3::Z * radii, c, d], centre);
            if !self.is_coarse {
                self.triangle([a, b, c], centre);
                self.triangle([b, d, c], centre);
            }
        }
        self
    }

    /// An upright block with no underside, from the middle and half size of its foot to those of its top.
    pub fn slab(&mut self, (foot, below): (Vec3, Vec2), (top, above): (Vec3, Vec2)) -> &mut Self {
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        let lower = corners.map(|corner| foot + (corner * below).extend(0.0));
        let upper = corners.map(|corner| top + (corner * above).extend(0.0));
        for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            self.sheet(&[lower[this], lower[next], upper[next], upper[this]], foot.midpoint(top));
        }
        self.sheet(&upper, foot)
    }

    /// A polygon of one shade, fanned from its first corner, that faces away from `behind`.
    pub fn sheet(&mut self, corners: &[Vec3], behind: Vec3) -> &mut Self {
        let first = self.vertices.len();
        for pair in corners[1..].windows(2) {
            self.triangle([corners[0], pair[0], pair[1]], behind);
        }
        if let Some((leader, rest)) = self.vertices[first..].split_first_mut() {
            rest.iter_mut().for_each(|vertex| vertex.colour = leader.colour);
        }
        self
    }

    /// A smooth ball of film, which shines most at its rim.
    pub fn bubble(&mut self, centre: Vec3, radius: f32) -> &mut Self {
        let (sides, bands) = if self.is_coarse { (6, 3) } else { (12, 7) };
        let point = |side: u32, band: u32| {
            let (sin, cos) = (TAU / 2.0 * band as f32 / bands as f32).sin_cos();
            centre + (Vec2::from_angle(TAU * side as f32 / sides as f32) * sin).extend(cos) * radius
        };
        let first = self.vertices.len();
        for (side, band) in (0..sides).flat_map(|side| (0..bands).map(move |band| (side, band))) {
            let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|step| point(side + step.0, band + step.1));
            if band > 0 {
                self.triangle([a, b, c], centre);
            }
            if band + 1 < bands {
                self.triangle([b, d, c], centre);
            }
        }
        let (middle, colour) = (self.place.transform_point3(centre), self.colour.with_alpha(self.shine));
        for vertex in &mut self.vertices[first..] {
            let normal = (Vec3::from(vertex.at) - middle).normalize().extend(-1.0);
            (vertex.normal, vertex.colour) = (normal.to_array().map(|part| (part * 127.0) as i8), colour);
        }
        self
    }

    pub fn block(&mut self, centre: Vec3, half: Vec3) -> &mut Self {
        for (axis, u, v) in [(Vec3::X, Vec3::Y, Vec3::Z), (Vec3::Y, Vec3::Z, Vec3::X), (Vec3::Z, Vec3::X, Vec3::Y)] {
            for face in [axis, -axis] {
                let [a, b, c, d] = [u + v, u - v, v - u, -u - v].map(|corner| centre + (face + corner) * half);
                self.triangle([a, b, c], centre);
                self.triangle([b, d, c], centre);
            }
        }
        self
    }
}
