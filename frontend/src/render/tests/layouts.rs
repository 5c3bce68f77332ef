//! Each struct that Rust and WGSL share has the same size, and each field the same name, place and kind of number.

use crate::render::draw_lists::{self, PARTICLE_BYTES, TRACKED_BODY_BYTES};
use crate::render::items::{Model, Sprite};
use crate::render::looks::EmitterLayer;
use crate::render::view::View;
use crate::render::visuals::*;
use bytemuck::Pod;
use encase::internal::CreateFrom;
use encase::{ShaderType, StorageBuffer};
use naga::{Module, ScalarKind, StructMember, TypeInner};
use std::fmt::Debug;
use std::sync::LazyLock;
use throng_compute::Watcher;

/// A word that prints differently as a float, as an integer and as bytes.
const PROBE: u32 = 0x3f80_0001;

static MODULE: LazyLock<Module> =
    LazyLock::new(|| naga::front::wgsl::parse_str(&Watcher::whole_source(&draw_lists::source(false))).unwrap());

fn in_wgsl(name: &str) -> (&'static [StructMember], usize) {
    match &MODULE.types.iter().find(|(_, each)| each.name.as_deref() == Some(name)).expect(name).1.inner {
        TypeInner::Struct { members, span } => (members, *span as usize),
        _ => panic!("{name} is not a struct"),
    }
}

fn starts_with_a_float(inner: &TypeInner) -> bool {
    match inner {
        TypeInner::Array { base, .. } => starts_with_a_float(&MODULE.types[*base].inner),
        TypeInner::Struct { members, .. } => starts_with_a_float(&MODULE.types[members[0].ty].inner),
        _ => inner.scalar_kind() == Some(ScalarKind::Float),
    }
}

/// Writes one word where naga puts each field, and looks for it at the start of Rust's field of that name.
fn check<T: Debug>(size: usize, read: impl Fn(&[u8]) -> T) {
    let name = std::any::type_name::<T>().rsplit("::").next().unwrap();
    let (members, span) = in_wgsl(name);
    assert_eq!(size, span, "the size of {name}");
    for member in members {
        let (field, mut bytes) = (member.name.as_deref().unwrap(), vec![0; size]);
        bytes[member.offset as usize..][..4].copy_from_slice(&PROBE.to_le_bytes());
        let printed = format!("{:#?}", read(&bytes));
        let (_, value) = printed.split_once(&format!("\n    {field}: ")).unwrap_or_else(|| panic!("no {name}.{field}"));
        let first = value.split([' ', '\n', ',', '(', '[']).find_map(|word| word.parse::<f64>().ok()).unwrap();
        let is_found = if starts_with_a_float(&MODULE.types[member.ty].inner) {
            first as f32 == f32::from_bits(PROBE)
        } else {
            first == f64::from(PROBE) || first == f64::from(PROBE as u8)
        };
        assert!(is_found, "{name}.{field} has another place or type in WGSL");
    }
}

fn check_uniform<T: Debug + ShaderType + CreateFrom>() {
    check::<T>(T::min_size().get() as usize, |bytes| StorageBuffer::new(bytes).create().unwrap());
}

fn check_row<T: Debug + Pod>() {
    check::<T>(size_of::<T>(), bytemuck::pod_read_unaligned);
}

#[test]
fn the_uniforms_are_laid_out_as_naga_lays_them_out() {
    check_uniform::<View>();
    check_uniform::<Visuals>();
    check_uniform::<KindVisual>();
    check_uniform::<LabelVisual>();
    check_uniform::<ItemVisual>();
    check_uniform::<EffectVisual>();
    check_uniform::<SummonVisual>();
    check_uniform::<AilmentVisual>();
    check_uniform::<ListRange>();
}

#[test]
fn the_rows_of_the_buffers_are_laid_out_as_naga_lays_them_out() {
    check_row::<Model>();
    check_row::<Sprite>();
    check_row::<EmitterLayer>();
    // Only the GPU reads these, so Rust knows only their sizes.
    assert_eq!([in_wgsl("TrackedBody").1 as u64, in_wgsl("Particle").1 as u64], [TRACKED_BODY_BYTES, PARTICLE_BYTES]);
}

#[test]
#[should_panic(expected = "ListRange.first has another place")]
fn two_fields_that_are_swapped_are_noticed() {
    #[derive(Debug, ShaderType)]
    struct ListRange {
        capacity: u32,
        #[shader(size(12))]
        first: u32,
    }
    check_uniform::<ListRange>();
}
