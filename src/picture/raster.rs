//! Turns a picture's outlines into pixels.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use zeno::{Mask, Stroke, Style};

use super::{Pen, Picture, Shape};

/// Every device has textures of this size.
const LONGEST_SIDE: f32 = 2048.0;

pub(super) fn image(picture: &Picture, height: u32) -> Image {
    let scale = (height as f32 / Picture::HEIGHT).min(LONGEST_SIDE / picture.size().max_element());
    let size = (picture.size() * scale).round().as_uvec2().max(UVec2::ONE);
    let mut pixels = vec![Vec4::ZERO; size.element_product() as usize];
    picture
        .shapes
        .iter()
        .for_each(|shape| draw(shape, scale, size.as_ivec2(), &mut pixels));

    let width = size.x as usize;
    let bytes = (0..pixels.len()).flat_map(|at| {
        // A clear pixel takes a neighbour's colour, or filtering would give each edge a dark seam.
        let near = [
            at,
            at + 1,
            at.wrapping_sub(1),
            at + width,
            at.wrapping_sub(width),
        ];
        let seen = near
            .into_iter()
            .filter_map(|at| pixels.get(at))
            .find(|pixel| pixel.w > 0.0);
        let colour = seen.map_or(Vec3::ZERO, |pixel| pixel.xyz() / pixel.w);
        (colour.extend(255.0 * pixels[at].w) + 0.5)
            .to_array()
            .map(|channel| channel as u8)
    });
    Image::new(
        Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        },
        TextureDimension::D2,
        bytes.collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

/// Each pixel's colour runs to 255, and is multiplied by its alpha.
fn draw(shape: &Shape, scale: f32, size: IVec2, pixels: &mut [Vec4]) {
    let style: Style = match shape.pen {
        Pen::Fill(rule) => rule.into(),
        Pen::Stroke(width, cap, join) => Stroke {
            start_cap: cap,
            end_cap: cap,
            join,
            ..Stroke::new(width as f32)
        }
        .into(),
    };
    let (zoom, shift) = (shape.scale * scale, shape.offset * scale);
    let transform = zeno::Transform::new(zoom, 0.0, 0.0, zoom, shift.x, shift.y);
    let (covered, place) = Mask::new(&*shape.outline)
        .style(style)
        .transform(Some(transform))
        .render();
    let colour = Vec3::from(shape.colour.unwrap_or([255; 3]).map(f32::from)).extend(1.0);
    let rows = covered.chunks(place.width.max(1) as usize).zip(place.top..);
    for (row, y) in rows.filter(|(_, y)| (0..size.y).contains(y)) {
        let columns = row.iter().zip(place.left..);
        for (&cover, x) in columns.filter(|&(&cover, x)| cover > 0 && (0..size.x).contains(&x)) {
            let pixel = &mut pixels[(y * size.x + x) as usize];
            *pixel = pixel.lerp(
                colour,
                f32::from(cover) * f32::from(shape.alpha) / (255.0 * 255.0),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::SHIPPED, *};

    fn alphas(picture: &Picture, height: u32) -> Vec<u8> {
        image(picture, height)
            .data
            .unwrap()
            .into_iter()
            .skip(3)
            .step_by(4)
            .collect()
    }

    #[test]
    fn every_picture_shows_something() {
        for (name, ..) in SHIPPED {
            let alphas = alphas(&Picture::named(name), 50);
            assert!(
                alphas.iter().filter(|&&alpha| alpha > 200).count() > 50,
                "{name}"
            );
        }
    }

    #[test]
    fn outlined_every_thing_stands_out_from_a_white_floor_in_greyscale() {
        let is_dark = |p: &&[u8]| p[3] > 200 && Color::srgb_u8(p[0], p[1], p[2]).luminance() < 0.2;
        for (name, ..) in SHIPPED
            .iter()
            .filter(|(name, ..)| name.starts_with("things/"))
        {
            let pixels = image(&Picture::named(name).outlined(40.0), 50)
                .data
                .unwrap();
            assert!(pixels.chunks(4).filter(is_dark).count() > 50, "{name}");
        }
    }

    #[test]
    fn an_edge_is_about_one_pixel_soft_at_any_size() {
        let disc = Picture::new(
            1000.0,
            [Shape::stroked(
                "M500 500h1".into(),
                800.0,
                true,
                Color::WHITE,
            )],
        );
        for height in [16, 128, 1024] {
            let soft = alphas(&disc, height)
                .iter()
                .filter(|alpha| (1..255).contains(*alpha))
                .count();
            let rim = 0.8 * std::f32::consts::PI * height as f32;
            assert!(
                (0.7..1.5).contains(&(soft as f32 / rim)),
                "{soft} at {height}"
            );
        }
    }

    #[test]
    fn a_tint_colours_only_what_the_file_leaves_open() {
        let blue = Color::srgb_u8(0, 0, 255);
        let apple = image(&Picture::named("foods/apple").tinted(blue), 100);
        let at = |x, y| apple.get_color_at(x, y).unwrap().to_srgba().to_u8_array();
        assert_eq!(
            [at(50, 50), at(64, 14)],
            [[0, 0, 255, 255], [0x7f, 0xc9, 0x4a, 255]]
        );
    }
}
