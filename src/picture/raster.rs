//! Turns a picture's outlines into pixels.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use zeno::{Command, Mask, PathData, Point, Stroke, Style, Verb};

use super::{Pen, Picture, Shape};

/// No image is larger than this many pixels each way, which every device can hold in a texture.
const LONGEST_SIDE: f32 = 2000.0;
/// The colour of a shape that waits for a tint and has got none.
const UNTINTED: [u8; 3] = [255; 3];

/// Red, green, blue and alpha, as a texture holds them. The colour is not multiplied by the alpha.
type Pixel = [u8; 4];
const CLEAR: Pixel = [0; 4];
const ALPHA: usize = 3;

/// Paints the picture to be shown so many pixels high, or as large as [`LONGEST_SIDE`] allows.
pub(super) fn image(picture: &Picture, height: u32) -> Image {
    let largest_scale = LONGEST_SIDE / picture.size().max_element();
    let scale = (height as f32 / Picture::HEIGHT).min(largest_scale);
    let exact = (picture.size() * scale).round().as_uvec2().max(UVec2::ONE);
    let size = exact.map(other_than_power_of_two);
    let scale = scale * size.as_vec2() / exact.as_vec2();

    let mut pixels = vec![CLEAR; size.element_product() as usize];
    for shape in picture.shapes.as_ref() {
        draw(shape, scale, size.as_ivec2(), &mut pixels);
    }
    colour_clear_pixels(&mut pixels, size.x as usize);

    Image::new(
        Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        },
        TextureDimension::D2,
        pixels.into_flattened(),
        TextureFormat::Rgba8UnormSrgb,
        // Nothing reads the pixels again, so only the GPU keeps them.
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// Makes a side longer if it is a power of two. Mesa's software driver compiles a shader again for
/// each such side of a texture, which would stall the frame that first shows one.
fn other_than_power_of_two(side: u32) -> u32 {
    if side.is_power_of_two() {
        (side * 3 / 2).max(3)
    } else {
        side
    }
}

/// Blends one shape over the pixels.
fn draw(shape: &Shape, scale: Vec2, size: IVec2, pixels: &mut [Pixel]) {
    let zoom = shape.scale * scale;
    let shift = shape.offset * scale;
    let transform = zeno::Transform::new(zoom.x, 0.0, 0.0, zoom.y, shift.x, shift.y);
    let (points, verbs) = points_and_verbs(&shape.outline);
    // The mask says how much of each pixel the shape covers, within the rectangle `bounds`.
    let mut mask = Vec::new();
    let bounds = Mask::new((points.as_slice(), verbs.as_slice()))
        .style(style_of(shape.pen))
        .transform(Some(transform))
        .inspect(|format, width, height| mask.resize(format.buffer_size(width, height), 0))
        .render_into(&mut mask, None);

    let [red, green, blue] = shape.colour.unwrap_or(UNTINTED);
    let rows = mask.chunks(bounds.width.max(1) as usize);
    for (row, y) in rows.zip(bounds.top..) {
        if y < 0 || y >= size.y {
            continue;
        }
        for (&coverage, x) in row.iter().zip(bounds.left..) {
            if coverage > 0 && (0..size.x).contains(&x) {
                let alpha = (u32::from(coverage) * u32::from(shape.alpha)).div_ceil(255) as u8;
                let pixel = &mut pixels[(y * size.x + x) as usize];
                *pixel = blend([red, green, blue, alpha], *pixel);
            }
        }
    }
}

/// Lays one pixel over another.
fn blend(top: Pixel, under: Pixel) -> Pixel {
    if top[ALPHA] == u8::MAX || under[ALPHA] == 0 {
        return top;
    }
    // These say how much each pixel counts for, out of 255 times 255.
    let top_share = u32::from(top[ALPHA]) * 255;
    let under_share = u32::from(under[ALPHA]) * u32::from(255 - top[ALPHA]);
    let both = top_share + under_share;

    // A division rounds down, so half of the divisor is added first.
    let mut blended = [0, 0, 0, ((both + 127) / 255) as u8];
    for channel in 0..ALPHA {
        let sum = u32::from(top[channel]) * top_share + u32::from(under[channel]) * under_share;
        blended[channel] = ((sum + both / 2) / both) as u8;
    }
    blended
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

/// Gives each clear pixel the colour of a neighbour that is not.
///
/// The GPU blends neighbouring pixels, so a clear one that was black would give an edge a dark
/// seam.
fn colour_clear_pixels(pixels: &mut [Pixel], width: usize) {
    for index in 0..pixels.len() {
        if pixels[index][ALPHA] > 0 {
            continue;
        }
        let left = index.wrapping_sub(1);
        let above = index.wrapping_sub(width);
        for neighbour in [index + 1, left, index + width, above] {
            if let Some(&[red, green, blue, alpha]) = pixels.get(neighbour)
                && alpha > 0
            {
                pixels[index] = [red, green, blue, 0];
                break;
            }
        }
    }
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
            // These pictures are about five cells high, and have thin lines.
            let is_sheet = name.starts_with("edges/") || name.starts_with("ground/");
            let cells = if is_sheet { 5 } else { 1 };
            let alphas = alphas(&Picture::named(name), 50 * cells);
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
        for height in [15, 16, 128, 130, 1000, 1024] {
            let soft = alphas(&picture, height)
                .into_iter()
                .filter(|alpha| (1..255).contains(alpha))
                .count();
            // An image that would be a power of two high is painted larger.
            let painted_height = image(&picture, height).height();
            let rim = 0.8 * std::f32::consts::PI * painted_height as f32;
            let softness = soft as f32 / rim;
            assert!((0.7..1.5).contains(&softness), "{soft} at {height}");
        }
    }

    #[test]
    fn no_side_of_an_image_is_a_power_of_two_and_the_picture_still_fills_it() {
        let fill = Shape::filled("M0 0H2000V1000H0Z".into(), Color::WHITE);
        let picture = Picture::new(2000.0, [fill]);
        for height in (1..70).chain([512, 1024, 4096]) {
            let size = image(&picture, height).size();
            assert!(!size.x.is_power_of_two() && !size.y.is_power_of_two());
            assert!(size.max_element() < 2048);
            assert!(alphas(&picture, height).iter().all(|&alpha| alpha > 250));
        }
    }

    #[test]
    fn a_clear_colour_lets_through_what_lies_under_it() {
        let half_red = [255, 0, 0, 128];
        assert_eq!(blend(half_red, CLEAR), half_red);
        assert_eq!(blend(half_red, [0, 0, 255, 255]), [128, 0, 127, 255]);
        assert_eq!(blend(half_red, [0, 0, 255, 128]), [170, 0, 85, 192]);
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
