//! Runs egui for a frame, and paints the result over the world.

use super::focus::Focus;
use super::painter::Overlay;
use crate::ui::prelude::*;
use egui::epaint::{ClippedPrimitive, ClippedShape};
use egui_wgpu::ScreenDescriptor;
use glam::{UVec2, Vec2};
use throng_compute::{Error, Gpu};

/// In points. Every screen is laid out to fit this.
pub const SMALLEST_SCREEN: Vec2 = Vec2::new(800.0, 600.0);
/// On a larger screen, the interface takes the same share as on this one.
const USUAL_SCREEN: Vec2 = Vec2::new(1280.0, 720.0);

pub struct Canvas {
    gpu: Gpu,
    context: egui::Context,
    renderer: egui_wgpu::Renderer,
    pub focus: Focus,
    pub overlay: Overlay,
    /// What the last frame painted.
    pub shapes: Vec<ClippedShape>,
    primitives: Vec<ClippedPrimitive>,
    screen: ScreenDescriptor,
}

fn pixels_a_point(size: UVec2, interface_scale: f32) -> f32 {
    let usual = (size.as_vec2() / USUAL_SCREEN).min_element().max(1.0);
    (usual * interface_scale).min((size.as_vec2() / SMALLEST_SCREEN).min_element()).max(0.1)
}

impl Canvas {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let context = egui::Context::default();
        context.set_fonts(theme::fonts());
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        Self {
            gpu: gpu.clone(),
            context,
            renderer: egui_wgpu::Renderer::new(gpu.device(), format, options),
            focus: Focus::default(),
            overlay: Overlay::default(),
            shapes: Vec::new(),
            primitives: Vec::new(),
            screen: ScreenDescriptor { size_in_pixels: [1, 1], pixels_per_point: 1.0 },
        }
    }

    /// `input` has its events in pixels.
    pub fn compose<T>(
        &mut self,
        mut input: egui::RawInput,
        size: UVec2,
        (text, options): (&Text, &Options),
        has_cursor: bool,
        paint: impl FnOnce(&mut Ui) -> T,
    ) -> T {
        let scale = pixels_a_point(size, options.interface_scale);
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x as f32, size.y as f32) / scale);
        input.screen_rect = Some(screen);
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
        for event in &mut input.events {
            if let egui::Event::PointerMoved(pos) | egui::Event::PointerButton { pos, .. } = event {
                *pos = *pos / scale;
            }
        }
        self.context.begin_pass(input);
        self.context.input(|input| self.focus.begin(input, has_cursor));
        let painter = egui::Painter::new(self.context.clone(), egui::LayerId::background(), screen);
        let pointer = self.focus.pointer.map(|at| Vec2::new(at.x / screen.width(), at.y / screen.height()));
        let (focus, overlay) = (&mut self.focus, Overlay { pointer, ..Overlay::default() });
        let mut ui = Ui { painter, text, screen, motion: options.motion, focus, claimed: Vec::new(), overlay };
        let result = paint(&mut ui);
        self.overlay = ui.overlay;
        self.focus.end();

        let mut output = self.context.end_pass();
        for (id, changes) in output.textures_delta.set.drain() {
            changes
                .iter()
                .for_each(|change| self.renderer.update_texture(self.gpu.device(), self.gpu.queue(), id, change));
        }
        // The font atlas is the only texture, and is never freed.
        output.textures_delta.clear();
        self.shapes = output.shapes;
        self.screen = ScreenDescriptor { size_in_pixels: size.into(), pixels_per_point: scale };
        result
    }

    /// The foot of the caret in pixels, while a field is being typed in.
    pub fn caret(&self) -> Option<egui::Pos2> {
        self.focus.caret.map(|caret| caret * self.screen.pixels_per_point)
    }

    pub fn upload(&mut self, encoder: &mut wgpu::CommandEncoder) -> Result<(), Error> {
        self.primitives = self.context.tessellate(self.shapes.clone(), self.screen.pixels_per_point);
        let Self { gpu, renderer, primitives, screen, .. } = self;
        gpu.contained(|| drop(renderer.update_buffers(gpu.device(), gpu.queue(), encoder, primitives, screen)))
    }

    /// Draws what it last composed, on black.
    pub fn paint_alone(&mut self, screen: &wgpu::TextureView) -> Result<(), Error> {
        let mut encoder = self.gpu.encoder("frame");
        self.upload(&mut encoder)?;
        self.paint(&mut crate::render::blank(&mut encoder, screen));
        self.gpu.submit(encoder).map(drop)
    }

    pub fn paint(&self, pass: &mut wgpu::RenderPass<'static>) {
        self.renderer.render(pass, &self.primitives, &self.screen);
    }
}
