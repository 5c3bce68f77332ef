//! Two armies in a program that has its own window and device: `cargo run --release --example two_armies`.
//! They march into lines and charge, the wounded flee, and all are drawn straight from the simulation's buffers.

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;
use throng_compute::units::{FINE_METRE, METRE, POINT, SECOND};
use throng_compute::{
    Arrow, Attack, AttackStyle, Capacity, Content, Due, Effect, Gpu, GroupOrder, Kind, Orders, Placement, Setup, Shape,
    Spawn, Tactic, Vec2, Watcher, WgslFile, World, wgpu,
};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

/// Of each of the four regiments.
const SOLDIERS: u32 = 1500;
const STROKE_BYTES: u64 = 48;

/// Each stroke is a thin quad, seen from the south and above.
const DRAWING: &str = "
struct Corner { @builtin(position) clip: vec4f, @location(0) colour: vec4f }

fn seen(at: vec3f) -> vec2f { return vec2f(at.x, at.y * 0.6 + at.z * 0.8); }

@vertex
fn corner(@builtin(vertex_index) nth: u32, @location(0) start: vec4f, @location(1) end: vec4f, @location(2) colour: vec4f) -> Corner {
    let along = normalize(seen(end.xyz) - seen(start.xyz) + 1e-6);
    let at = seen(select(start.xyz, end.xyz, nth > 1u)) + vec2f(along.y, -along.x) * select(-end.w, end.w, (nth & 1u) == 1u);
    return Corner(vec4f(at / vec2f(80.0, 45.0), 0.0, 1.0), colour * select(0.5, 1.0, nth > 1u));
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f { return corner.colour; }
";

fn battle(gpu: &Gpu) -> Result<World, Box<dyn Error>> {
    let mut content = Content::default();
    let arrow = content.add_effect(Effect { shape: Shape::Arrow(Arrow::default()), ..Effect::default() });
    let sword = Attack { damage: 10 * POINT, range: METRE / 2, cooldown: SECOND, ..Attack::default() };
    let style = AttackStyle::Arrow { height: METRE };
    let bow = Attack { style, effect: Some(arrow), range: 70 * METRE, cooldown: 4 * SECOND, ..sword };
    content.kinds.push(Kind { attack: Some(sword), ..Kind::default() });
    content.kinds.push(Kind { attack: Some(bow), hold: 60 * METRE, ..Kind::default() });
    let capacity = Capacity { bodies: 4 * SOLDIERS, arrows: 2 * SOLDIERS, ..Capacity::default() };
    let setup = Setup { half_side: 80, teams: true, lists_deaths: true, capacity, content, ..Setup::default() };

    let mut orders = Orders::default();
    for (group, (team, kind, east)) in (0..).zip([(1, 1, -55), (1, 0, -30), (2, 0, 30), (2, 1, 55)]) {
        let (centre, half_size) = (Vec2::new(east, 0) * FINE_METRE, Vec2::new(10, 40) * FINE_METRE);
        orders.spawns.push(Spawn {
            team,
            group,
            ..Spawn::new(kind, SOLDIERS, Placement::Rectangle { centre, half_size })
        });
        let [from, to] = [-60, 60].map(|north| Vec2::new(east * 2 / 3, north) * METRE);
        orders
            .groups
            .push(GroupOrder { lasts: Some(10 * SECOND), ..GroupOrder::new(group, Tactic::March { from, to }) });
    }
    let mut world = World::new(gpu, setup)?;
    world.populate(&orders)?;
    Ok(world)
}

fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let source = wgpu::ShaderSource::Wgsl(DRAWING.into());
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    let attributes = &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4];
    let strokes =
        wgpu::VertexBufferLayout { array_stride: STROKE_BYTES, step_mode: wgpu::VertexStepMode::Instance, attributes };
    let (buffers, targets) = (&[Some(strokes)], &[Some(format.into())]);
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState { module, entry_point: None, compilation_options: Default::default(), buffers },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets,
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

struct Game {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    device: wgpu::Device,
    queue: wgpu::Queue,
    pipeline: wgpu::RenderPipeline,
    strokes: wgpu::Buffer,
    watcher: Watcher,
    world: World,
    began: Instant,
    fallen: [usize; 4],
}

impl Game {
    fn new(events: &ActiveEventLoop) -> Result<Self, Box<dyn Error>> {
        let size = winit::dpi::LogicalSize::new(1280, 720);
        let window = Arc::new(events.create_window(Window::default_attributes().with_inner_size(size))?);
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let surface = instance.create_surface(window.clone())?;
        let wanted = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&wanted))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        let config = surface.get_default_config(&adapter, 1, 1).ok_or("this adapter cannot draw to the window")?;

        let gpu = Gpu::from_device(&instance, &adapter, &device, &queue)?;
        let gpu = gpu.with_steering(&WgslFile::new("flee.wgsl", include_str!("flee.wgsl")))?;
        let (world, watcher) = (battle(&gpu)?, Watcher::new(&gpu, include_str!("two_armies.wgsl"), &["my_gather"])?);
        // A world has a few more slots than it was asked for.
        let size = u64::from(6 * SOLDIERS + 64) * STROKE_BYTES;
        let strokes = gpu.buffer("strokes", size, wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::VERTEX);
        let (pipeline, began) = (pipeline(&device, config.format), Instant::now());
        Ok(Self { window, surface, config, device, queue, pipeline, strokes, watcher, world, began, fallen: [0; 4] })
    }

    /// Keeps up with the clock, and never waits for the GPU.
    fn play(&mut self) -> Result<(), Box<dyn Error>> {
        let now = (self.began.elapsed().as_secs_f64() * f64::from(SECOND)) as u32;
        for _ in (self.world.tick()..now).take(4) {
            match self.world.due()? {
                Due::NotReady => break,
                Due::Nothing => {}
                Due::Report(report) => report.deaths.iter().for_each(|death| self.fallen[usize::from(death.team)] += 1),
            }
            self.world.step(&Orders::default())?;
        }
        self.window.set_title(&format!("Fallen: {} red, {} blue", self.fallen[1], self.fallen[2]));
        Ok(())
    }

    fn draw(&mut self) -> Result<(), Box<dyn Error>> {
        let size = self.window.inner_size();
        if (self.config.width, self.config.height) != (size.width, size.height) {
            (self.config.width, self.config.height) = (size.width.max(1), size.height.max(1));
            self.surface.configure(&self.device, &self.config);
        }
        let (wgpu::CurrentSurfaceTexture::Success(frame) | wgpu::CurrentSurfaceTexture::Suboptimal(frame)) =
            self.surface.get_current_texture()
        else {
            self.surface.configure(&self.device, &self.config);
            return Ok(());
        };
        let (count, view) =
            ((self.strokes.size() / STROKE_BYTES) as u32, &frame.texture.create_view(&Default::default()));
        let mut encoder = self.device.create_command_encoder(&Default::default());
        self.watcher.bind(&self.world, &[("my_strokes", &self.strokes)])?;
        self.watcher.dispatch(&mut encoder.begin_compute_pass(&Default::default()), "my_gather", count.div_ceil(64))?;

        let grass = wgpu::LoadOp::Clear(wgpu::Color { r: 0.02, g: 0.04, b: 0.02, a: 1.0 });
        let ops = wgpu::Operations { load: grass, store: wgpu::StoreOp::Store };
        let color_attachments =
            &[Some(wgpu::RenderPassColorAttachment { view, ops, depth_slice: None, resolve_target: None })];
        let mut pass =
            encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.strokes.slice(..));
        pass.draw(0..4, 0..count);
        drop(pass);
        self.queue.submit([encoder.finish()]);
        self.queue.present(frame);
        Ok(())
    }
}

/// `None` until the window opens.
struct App(Option<Result<Game, Box<dyn Error>>>);

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.0.get_or_insert_with(|| Game::new(events));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::CloseRequested {
            events.exit();
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        events.set_control_flow(winit::event_loop::ControlFlow::Poll);
        match &mut self.0 {
            Some(Ok(game)) => _ = game.play().and_then(|()| game.draw()).map_err(|error| self.0 = Some(Err(error))),
            Some(Err(_)) => events.exit(),
            None => {}
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut app = App(None);
    EventLoop::new()?.run_app(&mut app)?;
    app.0.transpose().map(drop)
}
