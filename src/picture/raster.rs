//! Turns a picture's outlines into pixels.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use zeno::{Command, Mask, PathData, Point, Stroke, Style, Verb};

use super::{Pen, Picture, Shape};

/// No image is larger than this many pixels each way, which every device can hold in a texture.
const LONGEST_SIDE: f32 = 2048.0;
/// The colour of a shape that waits for a tint and has got none.
const UNTINTED: [u8; 3] = [255; 3];

/// Paints the picture so many pixels high, or as large as [`LONGEST_SIDE`] allows.
pub(super) fn image(picture: &Picture, height: u32) -> Image {
    let largest_scale = LONGEST_SIDE / picture.size().max_element();
    let scale = (height as f32 / Picture::HEIGHT).min(largest_scale);
    let size = (picture.size() * scale).round().as_uvec2().max(UVec2::ONE);

    // Each pixel's alpha runs from 0 to 1. Its colour runs to 255, and is multiplied by that alpha.
    let mut pixels = vec![Vec4::ZERO; size.element_product() as usize];
    for shape in picture.shapes.as_ref() {
        draw(shape, scale, size.as_ivec2(), &mut pixels);
    }

    Image::new(
        Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        },
        TextureDimension::D2,
        to_bytes(&pixels, size.x as usize),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

/// Blends one shape over the pixels.
fn draw(shape: &Shape, scale: f32, size: IVec2, pixels: &mut [Vec4]) {
    let zoom = shape.scale * scale;
    let shift = shape.offset * scale;
    let transform = zeno::Transform::new(zoom, 0.0, 0.0, zoom, shift.x, shift.y);
    let (points, verbs) = points_and_verbs(&shape.outline);
    // The mask says how much of each pixel the shape covers, within the rectangle `bounds`.
    let mut mask = Vec::new();
    let bounds = Mask::new((points.as_slice(), verbs.as_slice()))
        .style(style_of(shape.pen))
        .transform(Some(transform))
        .inspect(|format, width, height| mask.resize(format.buffer_size(width, height), 0))
        .render_into(&mut mask, None);

    let colour = Vec3::from(shape.colour.unwrap_or(UNTINTED).map(f32::from)).extend(1.0);
    let rows = mask.chunks(bounds.width.max(1) as usize);
    for (row, y) in rows.zip(bounds.top..) {
        if y < 0 || y >= size.y {
            continue;
        }
        for (&coverage, x) in row.iter().zip(bounds.left..) {
            if coverage > 0 && (0..size.x).contains(&x) {
                let opacity = f32::from(coverage) * f32::from(shape.alpha) / (255.0 * 255.0);
                let pixel = &mut pixels[(y * size.x + x) as usize];
                *pixel = pixel.lerp(colour, opacity);
            }
        }
    }
}

/// Reads an outline into the form in which the engine draws glyphs. Any other form would put a
/// second copy of the rasteriser into the program.
fn points_and_verbs(outline: &str) -> (Vec<Point>, Vec<Verb>) {
    let mut points = Vec::new();
    let mut verbs = Vec::new();
    for command in outline.commands() {
        // `Command::verb` is no use here: in zeno 0.3 it calls `Close` a curve.
        match command {
            Command::MoveTo(to) => {
                verbs.push(Verb::MoveTo);
                points.push(to);
            }
            Command::LineTo(to) => {
                verbs.push(Verb::LineTo);
                points.push(to);
            }
            Command::QuadTo(control, to) => {
                verbs.push(Verb::QuadTo);
                points.extend([control, to]);
            }
            Command::CurveTo(first, second, to) => {
                verbs.push(Verb::CurveTo);
                points.extend([first, second, to]);
            }
            Command::Close => verbs.push(Verb::Close),
        }
    }
    (points, verbs)
}

fn style_of(pen: Pen) -> Style<'static> {
    match pen {
        Pen::Fill(rule) => Style::Fill(rule),
        Pen::Stroke { width, cap, join } => Style::Stroke(Stroke {
            start_cap: cap,
            end_cap: cap,
            join,
            ..Stroke::new(width as f32)
        }),
    }
}

/// The pixels as a texture holds them: four bytes each, with the colour not multiplied by alpha.
fn to_bytes(pixels: &[Vec4], width: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(4 * pixels.len());
    for (index, pixel) in pixels.iter().enumerate() {
        let channels = colour_near(pixels, index, width).extend(255.0 * pixel.w);
        // The cast rounds down, so half is added first.
        let rounded = (channels + 0.5).to_array().map(|channel| channel as u8);
        bytes.extend_from_slice(&rounded);
    }
    bytes
}

/// The colour of a pixel, or that of a neighbour if the pixel is clear.
///
/// The GPU blends neighbouring pixels, so a clear one that was black would give an edge a dark
/// seam.
fn colour_near(pixels: &[Vec4], index: usize, width: usize) -> Vec3 {
    let left = index.wrapping_sub(1);
    let above = index.wrapping_sub(width);
    for candidate in [index, index + 1, left, index + width, above] {
        if let Some(pixel) = pixels.get(candidate)
            && pixel.w > 0.0
        {
            return pixel.xyz() / pixel.w;
        }
    }
    Vec3::ZERO
}

#[cfg(test)]
mod tests {
    use super::{super::SHIPPED, *};

    fn alphas(picture: &Picture, height: u32) -> Vec<u8> {
        let bytes = image(picture, height).data.unwrap();
        bytes.chunks(4).map(|pixel| pixel[3]).collect()
    }

    fn is_solid_and_dark(pixel: &[u8]) -> bool {
        let colour = Color::srgb_u8(pixel[0], pixel[1], pixel[2]);
        pixel[3] > 200 && colour.luminance() < 0.2
    }

    #[test]
    fn every_picture_shows_something() {
        for (name, ..) in SHIPPED {
            let alphas = alphas(&Picture::named(name), 50);
            let solid = alphas.iter().filter(|&&alpha| alpha > 200).count();
            assert!(solid > 50, "{name}");
        }
    }

    #[test]
    fn every_shipped_outline_is_drawn_as_its_file_has_it() {
        for (name, ..) in SHIPPED {
            for shape in Picture::named(name).shapes.as_ref() {
                let (points, verbs) = points_and_verbs(&shape.outline);
                let drawn = (points.as_slice(), verbs.as_slice()).commands();
                assert!(drawn.eq((&*shape.outline).commands()), "{name}");
            }
        }
    }

    /// The build rounds every point, and a stroke that this leaves without length is not drawn.
    #[test]
    fn no_shipped_dot_is_rounded_away() {
        for (name, ..) in SHIPPED {
            for shape in Picture::named(name).shapes.as_ref() {
                let commands: Vec<Command> = (&*shape.outline).commands().collect();
                for pair in commands.windows(2) {
                    if let [Command::MoveTo(from), Command::LineTo(to)] = pair {
                        assert_ne!(from, to, "{name}");
                    }
                }
            }
        }
    }

    #[test]
    fn outlined_every_thing_stands_out_from_a_white_floor_in_greyscale() {
        for (name, ..) in SHIPPED {
            if !name.starts_with("things/") {
                continue;
            }
            let outlined = Picture::named(name).outlined(40.0);
            let bytes = image(&outlined, 50).data.unwrap();
            let dark = bytes.chunks(4).filter(|pixel| is_solid_and_dark(pixel));
            assert!(dark.count() > 50, "{name}");
        }
    }

    #[test]
    fn an_edge_is_about_one_pixel_soft_at_any_size() {
        let disc = Shape::round_stroke("M500 500h1".into(), 800.0, Color::WHITE);
        let picture = Picture::new(1000.0, [disc]);
        for height in [16, 128, 1024] {
            let soft = alphas(&picture, height)
                .into_iter()
                .filter(|alpha| (1..255).contains(alpha))
                .count();
            let rim = 0.8 * std::f32::consts::PI * height as f32;
            let softness = soft as f32 / rim;
            assert!((0.7..1.5).contains(&softness), "{soft} at {height}");
        }
    }

    #[test]
    fn a_tint_colours_only_what_the_file_leaves_open() {
        let blue = Color::srgb_u8(0, 0, 255);
        let apple = image(&Picture::named("foods/apple").tinted(blue), 100);
        let fruit = apple.get_color_at(50, 50).unwrap();
        let leaf = apple.get_color_at(64, 14).unwrap();
        assert_eq!(fruit.to_srgba().to_u8_array(), [0, 0, 255, 255]);
        assert_eq!(leaf.to_srgba().to_u8_array(), [0x7f, 0xc9, 0x4a, 255]);
    }
}
