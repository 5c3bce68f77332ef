//! A monster's mesh as flat triangles, for the interface to draw.

use super::enums::{Mesh, Part};
use super::meshes;
use glam::{Quat, Vec2, Vec3, vec3};

/// From the back to the front, each with its colour. They are seen from ahead and a little aside, within 1 of the origin.
pub fn portrait(mesh: Mesh) -> Vec<([Vec2; 3], [u8; 3])> {
    let turn = Quat::from_rotation_x(0.25) * Quat::from_rotation_z(2.55);
    let (vertices, light) = (meshes::build(mesh), vec3(-0.45, -0.65, 0.6));
    let shown = vertices.chunks(3).filter(|corners| corners[0].is_of(Part::Body) || corners[0].is_of(Part::Cloth));
    let mut faces =
        Vec::from_iter(shown.map(|own| ([0, 1, 2].map(|nth| turn * Vec3::from(own[nth].at)), own[0].colour)));
    faces.sort_by(|one, other| other.0.iter().sum::<Vec3>().y.total_cmp(&one.0.iter().sum::<Vec3>().y));
    let flat = |at: Vec3| Vec2::new(at.x, at.z);
    let places = || faces.iter().flat_map(|face| face.0).map(flat);
    let (least, most) = (places().fold(Vec2::MAX, Vec2::min), places().fold(Vec2::MIN, Vec2::max));
    let face = |&([a, b, c], [red, green, blue, shine]): &([Vec3; 3], [u8; 4])| {
        let normal = (b - a).cross(c - a).normalize_or_zero();
        let lit = 0.5 + 0.75 * normal.dot(light).max(0.0) + f32::from(shine) / 128.0;
        let corners = [a, b, c].map(|at| (2.0 * flat(at) - least - most) / (most - least).max_element());
        (normal.y < 0.0).then(|| (corners, [red, green, blue].map(|part| (f32::from(part) * lit) as u8)))
    };
    faces.iter().filter_map(face).collect()
}
