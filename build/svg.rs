//! Reduces an SVG file to the flat outlines that `src/picture/` draws, and writes those as Rust.

use usvg::{
    Color, Fill, FillRule, Group, LineCap, LineJoin, Node, Opacity, Paint, PaintOrder, Path,
    Stroke, Transform, Tree, tiny_skia_path::PathSegment,
};

/// The height that every picture is scaled to, which must equal `Picture::HEIGHT`. At this size,
/// whole numbers are fine enough for any screen.
const HEIGHT: f32 = 1000.0;

/// A colour that stands in for `currentColor` during parsing. The parser would make that black, but
/// the game fills it in later with a tint.
const TINT: Color = Color {
    red: 1,
    green: 2,
    blue: 3,
};
const TINT_IN_SVG: &str = "#010203";

/// Returns the picture's width and its shapes as Rust, or says what in it cannot be drawn.
pub fn to_rust(svg: &str) -> Result<String, String> {
    // The parser would drop these without a word.
    if svg.contains("<text") || svg.contains("<image") {
        return Err("text and bitmaps are not drawn; turn them into paths".into());
    }

    let svg = svg.replace("currentColor", TINT_IN_SVG);
    let tree = Tree::from_str(&svg, &Default::default()).map_err(|error| error.to_string())?;
    let scale = HEIGHT / tree.size().height();
    let width = tree.size().width() * scale;

    let mut shapes = Vec::new();
    let transform = Transform::from_scale(scale, scale);
    add_group(tree.root(), transform, 1.0, &mut shapes)?;
    Ok(format!("{width:?}, &[{}]", shapes.join(", ")))
}

/// Adds the shapes of all that is in a group, given the transform and opacity of the groups around
/// it.
fn add_group(
    group: &Group,
    outer_transform: Transform,
    outer_opacity: f32,
    shapes: &mut Vec<String>,
) -> Result<(), String> {
    let has_effects =
        group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty();
    if has_effects {
        return Err("clips, masks and filters are not drawn; use plain shapes".into());
    }

    let transform = outer_transform.pre_concat(group.transform());
    let opacity = outer_opacity * group.opacity().get();
    for child in group.children() {
        match child {
            Node::Group(inner) => add_group(inner, transform, opacity, shapes)?,
            Node::Path(path) if path.is_visible() => add_path(path, transform, opacity, shapes)?,
            _ => {}
        }
    }
    Ok(())
}

/// The fill or the stroke of a path. Each becomes a shape of its own.
struct Layer<'a> {
    paint: &'a Paint,
    opacity: Opacity,
    /// Its `Pen`, as Rust.
    pen: String,
}

/// Adds a shape for the path's fill and one for its stroke, if it has them.
fn add_path(
    path: &Path,
    transform: Transform,
    opacity: f32,
    shapes: &mut Vec<String>,
) -> Result<(), String> {
    // A straight line has no inside, though SVG gives it a fill.
    let bounds = path.bounding_box();
    let has_area = bounds.width() > 0.0 && bounds.height() > 0.0;

    let mut layers = Vec::new();
    if has_area && let Some(fill) = path.fill() {
        layers.push(fill_layer(fill));
    }
    if let Some(stroke) = path.stroke() {
        layers.push(stroke_layer(stroke, transform)?);
    }
    if path.paint_order() == PaintOrder::StrokeAndFill {
        layers.reverse();
    }

    let outline = outline(path, transform);
    for layer in layers {
        let pen = layer.pen;
        let colour = colour_of(layer.paint)?;
        let alpha = opacity * layer.opacity.get() * 255.0;
        shapes.push(format!(
            "Shape::shipped({outline:?}, {pen}, {colour:?}, {alpha:.0})"
        ));
    }
    Ok(())
}

fn fill_layer(fill: &Fill) -> Layer<'_> {
    let rule = match fill.rule() {
        FillRule::EvenOdd => "EvenOdd",
        FillRule::NonZero => "NonZero",
    };
    Layer {
        paint: fill.paint(),
        opacity: fill.opacity(),
        pen: format!("Pen::Fill(Fill::{rule})"),
    }
}

fn stroke_layer(stroke: &Stroke, transform: Transform) -> Result<Layer<'_>, String> {
    if stroke.dasharray().is_some() {
        return Err("dashes are not drawn; turn the stroke into a path".into());
    }

    // A transform scales areas by its determinant, and so lengths by the root of that.
    let determinant = transform.sx * transform.sy - transform.kx * transform.ky;
    let width = (stroke.width().get() * determinant.abs().sqrt()).round();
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
    Ok(Layer {
        paint: stroke.paint(),
        opacity: stroke.opacity(),
        pen: format!("Pen::Stroke {{ width: {width}, cap: Cap::{cap}, join: Join::{join} }}"),
    })
}

/// The red, green and blue of a paint, or `None` for one that waits for a tint.
fn colour_of(paint: &Paint) -> Result<Option<[u8; 3]>, String> {
    match *paint {
        Paint::Color(TINT) => Ok(None),
        Paint::Color(Color { red, green, blue }) => Ok(Some([red, green, blue])),
        _ => Err("gradients and patterns are not drawn; use flat colours".into()),
    }
}

/// The path in SVG's own notation, transformed and rounded to whole numbers.
fn outline(path: &Path, transform: Transform) -> String {
    let mut outline = String::new();
    for segment in path.data().segments() {
        let (command, mut points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(control, to) => ('Q', vec![control, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', vec![]),
        };
        transform.map_points(&mut points);

        let coordinates: Vec<String> = points
            .iter()
            .map(|point| format!("{:.0} {:.0}", point.x, point.y))
            .collect();
        outline.push(command);
        outline += &coordinates.join(" ");
    }
    outline
}
