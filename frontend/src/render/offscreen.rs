//! A screen with no window.

use super::targets;
use glam::UVec2;
use throng_compute::{Error, Gpu};

/// By this text a picture is known to be Throng's.
const SOFTWARE: (&str, &str) = ("Software", "Throng");

pub struct Offscreen {
    gpu: Gpu,
    texture: wgpu::Texture,
    pub view: wgpu::TextureView,
    pub size: UVec2,
}

/// Rows of red, green and blue bytes, from the top.
#[derive(Clone, PartialEq)]
pub struct Image {
    pub size: UVec2,
    pub rgb: Vec<u8>,
}

impl Offscreen {
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn new(gpu: &Gpu, size: UVec2) -> Self {
        Self::with_format(gpu, size, Self::FORMAT)
    }

    /// In any but its own format it is not for reading.
    pub fn with_format(gpu: &Gpu, size: UVec2, format: wgpu::TextureFormat) -> Self {
        let texture = targets::texture(gpu.device(), size, format, 1, wgpu::TextureUsages::COPY_SRC);
        Self { gpu: gpu.clone(), view: texture.create_view(&Default::default()), texture, size }
    }

    /// Waits for all that has been drawn.
    pub fn read(&self) -> Result<Image, Error> {
        let row = (self.size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::COPY_SRC;
        let buffer = self.gpu.buffer("picture", u64::from(row * self.size.y), usage);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row), rows_per_image: None };
        let mut encoder = self.gpu.encoder("picture");
        encoder.copy_texture_to_buffer(
            self.texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            self.texture.size(),
        );
        self.gpu.submit(encoder)?;
        let pixels: Vec<[u8; 4]> = self.gpu.read(&buffer)?;
        let shown = pixels.chunks(row as usize / 4).flat_map(|row| &row[..self.size.x as usize]);
        Ok(Image { size: self.size, rgb: shown.flat_map(|pixel| &pixel[..3]).copied().collect() })
    }
}

impl Image {
    /// Whether [`to_png`](Self::to_png) made this file.
    pub fn is_at(path: &std::path::Path) -> bool {
        let read = |file| png::Decoder::new(std::io::BufReader::new(file)).read_info().ok();
        std::fs::File::open(path).ok().and_then(read).is_some_and(|png| {
            png.info().uncompressed_latin1_text.iter().any(|text| (&*text.keyword, &*text.text) == SOFTWARE)
        })
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.add_text_chunk(SOFTWARE.0.into(), SOFTWARE.1.into()).expect("it is short and plain");
        encoder.set_compression(png::Compression::High);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.rgb));
        written.expect("the size fits the bytes, and memory takes any write");
        bytes
    }
}
