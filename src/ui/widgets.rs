//! The small parts that every screen is made of.

use bevy::prelude::*;
use coil_rules::{
    grid::Direction,
    localization::{Phrase, verbatim},
    mode::Theme,
};

use super::{localized::Localized, pictures::picture};
use crate::{
    input::{Action, Target},
    picture::Picture,
};

/// What `with_children` hands to its closure: whatever is spawned with it becomes a child.
pub(super) type Parent<'a> = ChildSpawnerCommands<'a>;

/// Replaces what an area holds with a node that fills it.
pub(super) fn fill(
    commands: &mut Commands,
    area: Entity,
    node: Node,
    children: impl FnOnce(&mut Parent),
) {
    commands.entity(area).despawn_children();
    let whole = Node {
        width: percent(100),
        height: percent(100),
        ..node
    };
    commands
        .spawn((whole, ChildOf(area)))
        .with_children(children);
}

/// A node whose children stand side by side, this far apart.
pub(super) fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: px(gap),
        ..default()
    }
}

/// A [`row`] whose children gather in its middle.
pub(super) fn centred_row(gap: f32) -> Node {
    Node {
        justify_content: JustifyContent::Center,
        ..row(gap)
    }
}

/// A node whose children stand one below another, this far apart.
pub(super) fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        ..default()
    }
}

/// A square with rounded corners, which centres its children and never shrinks.
pub(super) fn square(side: f32, radius: f32) -> Node {
    Node {
        width: px(side),
        height: px(side),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(radius)),
        ..centred_row(0.0)
    }
}

/// Places a square node with its middle at a point of its parent.
pub(super) fn centred_on(middle: Vec2, side: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(middle.x - side / 2.0),
        top: px(middle.y - side / 2.0),
        width: px(side),
        height: px(side),
        ..default()
    }
}

/// Text that wraps.
pub(super) fn prose(text: impl Into<Phrase>, size: f32, colour: Color) -> impl Bundle {
    // It breaks inside a word if it must, since a file's path can be one long word.
    words(text.into(), size, colour, LineBreak::WordOrCharacter)
}

/// Aligns the lines of a text that has just been spawned.
pub(super) fn justify(mut text: EntityCommands, justify: Justify) {
    text.entry::<TextLayout>()
        .and_modify(move |mut layout| layout.justify = justify);
}

/// Text on one line.
pub(super) fn label(text: impl Into<Phrase>, size: f32, colour: Color) -> impl Bundle {
    words(text.into(), size, colour, LineBreak::NoWrap)
}

fn words(text: Phrase, size: f32, colour: Color, linebreak: LineBreak) -> impl Bundle {
    (
        Localized(text),
        TextFont::from_font_size(size),
        TextColor(colour),
        TextLayout::linebreak(linebreak),
    )
}

/// What a button shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Icon {
    /// An arrowhead that points this way.
    Chevron(Direction),
    Pause,
    /// A word, by the id of its message.
    Word(&'static str),
    /// A character that is the same in every language.
    Sign(char),
    /// A picture, by the name of its file.
    Picture(&'static str),
}

fn draw_icon(parent: &mut Parent, icon: Icon, size: f32, colour: Color) {
    match icon {
        Icon::Chevron(direction) => {
            parent.spawn(chevron(direction, size, colour));
        }
        Icon::Pause => {
            let bar = Node {
                width: px(size * 0.3),
                margin: UiRect::horizontal(px(size * 0.12)),
                ..square(size, size / 8.0)
            };
            parent.spawn((bar.clone(), BackgroundColor(colour)));
            parent.spawn((bar, BackgroundColor(colour)));
        }
        Icon::Picture(name) => {
            parent.spawn(picture(Picture::named(name).tinted(colour), size * 1.35));
        }
        Icon::Word(word) => {
            parent.spawn(label(word, size, colour));
        }
        Icon::Sign(sign) => {
            parent.spawn(label(verbatim(sign), size, colour));
        }
    }
}

/// An arrowhead, made of two borders of a square that is turned onto its corner.
fn chevron(direction: Direction, size: f32, colour: Color) -> impl Bundle {
    let stroke = px(size / 4.5);
    let node = Node {
        border: UiRect {
            top: stroke,
            left: stroke,
            ..default()
        },
        ..square(size * 0.75, size / 8.0)
    };
    // Only the square's front half is drawn, so it moves back a little to look centred.
    let back = direction.offset().as_vec2() * -size / 7.0;
    let transform = UiTransform {
        translation: Val2::px(back.x, back.y),
        rotation: Rot2::degrees(45.0 + 90.0 * f32::from(direction as u8)),
        ..default()
    };
    (node, BorderColor::all(colour), transform)
}

/// Spawns an on-screen button that acts like the key for `action`.
pub(super) fn button(parent: &mut Parent, action: Action, face: Icon, side: f32, theme: &Theme) {
    let node = Node {
        width: Val::Auto,
        min_width: px(side),
        padding: UiRect::horizontal(px(10)),
        ..square(side, side / 4.0)
    };
    parent
        .spawn((
            Name::new(format!("{action:?} button")),
            node,
            BackgroundColor(raised(theme)),
            Target::Button(action),
        ))
        .with_children(|button| draw_icon(button, face, side * 0.38, theme.text));
}

/// The colour of something that can be pressed.
pub(super) fn raised(theme: &Theme) -> Color {
    theme.card.mix(&theme.text, 0.05)
}
