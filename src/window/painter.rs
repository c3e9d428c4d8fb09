//! Puts a canvas on the screen, through miniquad alone. macroquad's drawing works only inside its
//! own loop, which the page does not use. It also blends even what is opaque.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, FilterMode, MipmapFilterMode, PassAction, Pipeline, PipelineParams,
    RenderingBackend, ShaderMeta, ShaderSource, TextureId, UniformBlockLayout, VertexAttribute,
    VertexFormat, window,
};
use rustc_hash::FxHashMap;

use crate::app::{Canvas, Quad, Surface, Texture};

/// The most quads of one draw call.
const BATCH: u16 = 4096;
const VERTEX_SHADER: &str = "#version 100
attribute vec2 place;
attribute vec2 source;
attribute vec4 colour;
varying vec2 texel;
varying vec4 tint;
void main() {
    gl_Position = vec4(place, 0.0, 1.0);
    texel = source;
    tint = colour;
}";
/// A phone's medium precision cannot tell the pixels of a large texture apart.
const FRAGMENT_HEAD: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
varying vec2 texel;
varying vec4 tint;
uniform sampler2D picture;";

/// The shader's attributes, in order.
type Vertex = [f32; 8];

pub(super) struct Painter {
    /// Sprites are tinted, and blended over what is there.
    sprites: Pipeline,
    /// Fields are only copied, which without a graphics card takes much less time.
    fields: Pipeline,
    vertices: BufferId,
    indices: BufferId,
    textures: FxHashMap<Texture, TextureId>,
}

impl Painter {
    pub(super) fn new(gpu: &mut dyn RenderingBackend) -> Self {
        let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = |share: BlendFactor| Some(BlendState::new(Equation::Add, share, under));
        let blended = PipelineParams {
            color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
            alpha_blend: over(BlendFactor::One),
            ..PipelineParams::default()
        };
        let triangles: Vec<u16> =
            (0..BATCH).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|it| 4 * quad + it)).collect();
        let room = BufferSource::empty::<Vertex>(4 * usize::from(BATCH));
        let triangles = BufferSource::slice(&triangles);
        Self {
            sprites: pipeline(gpu, "tint * texture2D(picture, texel)", blended),
            fields: pipeline(gpu, "texture2D(picture, texel)", PipelineParams::default()),
            vertices: gpu.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room),
            indices: gpu.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, triangles),
            textures: FxHashMap::default(),
        }
    }

    /// With `patches`, it paints only those, over what is there.
    pub(super) fn paint(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        canvas: &mut Canvas,
        patches: Option<&[Quad]>,
    ) {
        canvas.textures().for_each(|texture| self.upload(gpu, texture, canvas.surface(texture)));
        let color = patches.is_none().then(|| shares(canvas.background().opaque()).into());
        gpu.begin_default_pass(PassAction::Clear { color, depth: None, stencil: None });
        let screen: [f32; 2] = window::screen_size().into();
        let runs =
            patches.unwrap_or(canvas.quads()).chunk_by(|one, next| one.texture == next.texture);
        for batch in runs.flat_map(|run| run.chunks(BATCH.into())) {
            let Some(&texture) = self.textures.get(&batch[0].texture) else { continue };
            let size = <[u32; 2]>::from(gpu.texture_size(texture)).map(|side| side as f32);
            let vertices: Vec<Vertex> =
                batch.iter().flat_map(|quad| corners(quad, screen, size)).collect();
            let is_field = batch[0].texture != Texture::Sheet;
            gpu.apply_pipeline(if is_field { &self.fields } else { &self.sprites });
            gpu.buffer_update(self.vertices, BufferSource::slice(&vertices));
            gpu.apply_bindings_from_slice(&[self.vertices], self.indices, &[texture]);
            gpu.draw(0, 6 * batch.len() as i32, 1);
        }
        gpu.end_render_pass();
        gpu.commit_frame();
    }

    /// Uploads only the parts of `surface` that have changed.
    fn upload(&mut self, gpu: &mut dyn RenderingBackend, texture: Texture, surface: &mut Surface) {
        let changed = std::mem::take(&mut surface.changed);
        let pixels = surface.bitmap.pixels.as_flattened();
        let [width, height] = [surface.bitmap.area.width, surface.bitmap.area.height];
        match self.textures.get(&texture) {
            Some(&id) if gpu.texture_size(id) == (width as u32, height as u32) => {
                for area in changed {
                    let [x, y] = [area.x, area.y].map(|at| at as i32);
                    let [width, height] = [area.width, area.height].map(|side| side as i32);
                    gpu.texture_update_part(id, x, y, width, height, &surface.bytes(area));
                }
            }
            _ => {
                let id = gpu.new_texture_from_rgba8(width as u16, height as u16, pixels);
                if !texture.is_smoothed() {
                    gpu.texture_set_filter(id, FilterMode::Nearest, MipmapFilterMode::None);
                }
                if let Some(old) = self.textures.insert(texture, id) {
                    gpu.delete_texture(old);
                }
            }
        }
    }
}

/// Makes a pipeline that gives each pixel the `colour`, which is an expression in GLSL.
fn pipeline(gpu: &mut dyn RenderingBackend, colour: &str, params: PipelineParams) -> Pipeline {
    let fragment = format!("{FRAGMENT_HEAD}\nvoid main() {{ gl_FragColor = {colour}; }}");
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: &fragment };
    let uniforms = UniformBlockLayout { uniforms: Vec::new() };
    let meta = ShaderMeta { uniforms, images: vec!["picture".to_owned()] };
    let shader = gpu.new_shader(source, meta).expect("any GL that opens a window takes these");
    let attributes = [
        VertexAttribute::new("place", VertexFormat::Float2),
        VertexAttribute::new("source", VertexFormat::Float2),
        VertexAttribute::new("colour", VertexFormat::Float4),
    ];
    gpu.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}

fn shares(colour: [u8; 4]) -> [f32; 4] {
    colour.map(|channel| f32::from(channel) / 255.0)
}

/// The vertices of `quad`, given the sizes of the screen and of its texture.
fn corners(quad: &Quad, screen: [f32; 2], texture: [f32; 2]) -> [Vertex; 4] {
    let Quad { target, source, colour, twist, .. } = *quad;
    let [red, green, blue, alpha] = shares(colour);
    let (sine, cosine) = twist.sin_cos();
    [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|[across, down]| {
        let [right, below] = [(across - 0.5) * target.width, (down - 0.5) * target.height];
        let x = target.x + target.width / 2.0 + right * cosine - below * sine;
        let y = target.y + target.height / 2.0 + right * sine + below * cosine;
        let u = (source.x + across * source.width) / texture[0];
        let v = (source.y + down * source.height) / texture[1];
        [2.0 * x / screen[0] - 1.0, 1.0 - 2.0 * y / screen[1], u, v, red, green, blue, alpha]
    })
}
