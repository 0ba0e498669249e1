//! Boils an SVG file down to the flat outlines that `src/picture/` draws.

use usvg::{
    Color, FillRule, Group, LineCap, LineJoin, Node, Paint, PaintOrder, Path, Transform, Tree,
    tiny_skia_path::PathSegment,
};

/// `Picture::HEIGHT`. Whole numbers of this size are fine enough for any screen.
const HEIGHT: f32 = 1000.0;
/// Stands in for `currentColor`, which the parser would resolve.
const TINT: (&str, Color) = (
    "#010203",
    Color {
        red: 1,
        green: 2,
        blue: 3,
    },
);

/// Gives the picture's width and its shapes as Rust, or says what it cannot draw.
pub fn to_rust(svg: &str) -> Result<String, String> {
    // The parser would drop these without a word.
    if svg.contains("<text") || svg.contains("<image") {
        return Err("text and bitmaps are not drawn; turn them into paths".into());
    }
    let tree = Tree::from_str(&svg.replace("currentColor", TINT.0), &Default::default())
        .map_err(|error| error.to_string())?;
    let scale = HEIGHT / tree.size().height();
    let mut shapes = Vec::new();
    add_group(
        tree.root(),
        Transform::from_scale(scale, scale),
        1.0,
        &mut shapes,
    )?;
    Ok(format!(
        "{:?}, &[{}]",
        tree.size().width() * scale,
        shapes.join(", ")
    ))
}

fn add_group(
    group: &Group,
    outer: Transform,
    opacity: f32,
    shapes: &mut Vec<String>,
) -> Result<(), String> {
    if group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty() {
        return Err("clips, masks and filters are not drawn; use plain shapes".into());
    }
    let (transform, opacity) = (
        outer.pre_concat(group.transform()),
        opacity * group.opacity().get(),
    );
    for child in group.children() {
        match child {
            Node::Group(inner) => add_group(inner, transform, opacity, shapes)?,
            Node::Path(path) if path.is_visible() => add_path(path, transform, opacity, shapes)?,
            _ => {}
        }
    }
    Ok(())
}

fn add_path(
    path: &Path,
    transform: Transform,
    opacity: f32,
    shapes: &mut Vec<String>,
) -> Result<(), String> {
    let mut layers = Vec::new();
    // A line has no inside, though SVG gives it a fill.
    let has_area = path
        .bounding_box()
        .width()
        .min(path.bounding_box().height())
        > 0.0;
    if let Some(fill) = path.fill().filter(|_| has_area) {
        let rule = if fill.rule() == FillRule::EvenOdd {
            "EvenOdd"
        } else {
            "NonZero"
        };
        layers.push((
            fill.paint(),
            fill.opacity(),
            format!("Pen::Fill(Fill::{rule})"),
        ));
    }
    if let Some(stroke) = path.stroke() {
        if stroke.dasharray().is_some() {
            return Err("dashes are not drawn; turn the stroke into a path".into());
        }
        let scale = (transform.sx * transform.sy - transform.kx * transform.ky)
            .abs()
            .sqrt();
        let cap = match stroke.linecap() {
            LineCap::Butt => "Butt",
            LineCap::Round => "Round",
            LineCap::Square => "Square",
        };
        let join = match stroke.linejoin() {
            LineJoin::Miter | LineJoin::MiterClip => "Miter",
            LineJoin::Round => "Round",
            LineJoin::Bevel => "Bevel",
        };
        let width = (stroke.width().get() * scale).round();
        let pen = format!("Pen::Stroke({width}, Cap::{cap}, Join::{join})");
        layers.push((stroke.paint(), stroke.opacity(), pen));
    }
    if path.paint_order() == PaintOrder::StrokeAndFill {
        layers.reverse();
    }
    for (paint, own_opacity, pen) in layers {
        let colour = match paint {
            Paint::Color(colour) if *colour == TINT.1 => None,
            Paint::Color(Color { red, green, blue }) => Some([red, green, blue]),
            _ => return Err("gradients and patterns are not drawn; use flat colours".into()),
        };
        let (outline, alpha) = (
            outline(path, transform),
            opacity * own_opacity.get() * 255.0,
        );
        shapes.push(format!(
            "Shape::of({outline:?}, {pen}, {colour:?}, {alpha:.0})"
        ));
    }
    Ok(())
}

/// In SVG's own notation.
fn outline(path: &Path, transform: Transform) -> String {
    let command = |segment| {
        let (letter, mut points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(control, to) => ('Q', vec![control, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', vec![]),
        };
        transform.map_points(&mut points);
        let points = points
            .iter()
            .map(|point| format!("{:.0} {:.0}", point.x, point.y));
        format!("{letter}{}", Vec::from_iter(points).join(" "))
    };
    path.data().segments().map(command).collect()
}
