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

pub(super) type Parent<'a> = ChildSpawnerCommands<'a>;

/// Replaces what an area holds with a node that fills it.
pub(super) fn fill(
    commands: &mut Commands,
    area: Entity,
    node: Node,
    children: impl FnOnce(&mut Parent),
) {
    commands.entity(area).despawn_children();
    commands
        .spawn((
            Node {
                width: percent(100),
                height: percent(100),
                ..node
            },
            ChildOf(area),
        ))
        .with_children(children);
}

pub(super) fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: px(gap),
        ..default()
    }
}

pub(super) fn centred_row(gap: f32) -> Node {
    Node {
        justify_content: JustifyContent::Center,
        ..row(gap)
    }
}

pub(super) fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        ..default()
    }
}

pub(super) fn square(side: f32, radius: f32) -> Node {
    Node {
        width: px(side),
        height: px(side),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(radius)),
        ..centred_row(0.0)
    }
}

/// Text that wraps.
pub(super) fn prose(text: impl Into<Phrase>, size: f32, colour: Color) -> impl Bundle {
    // Anywhere if it must, since a file's path can be one long word.
    words(text.into(), size, colour, LineBreak::WordOrCharacter)
}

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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Icon {
    Chevron(Direction),
    Pause,
    /// The id of its message.
    Word(&'static str),
    Sign(char),
    /// The name of its file.
    Picture(&'static str),
}

fn icon(parent: &mut Parent, icon: Icon, size: f32, colour: Color) {
    match icon {
        Icon::Chevron(direction) => {
            let stroke = px(size / 4.5);
            let node = Node {
                border: UiRect {
                    top: stroke,
                    left: stroke,
                    ..default()
                },
                ..square(size * 0.75, size / 8.0)
            };
            let back = direction.offset().as_vec2() * -size / 7.0;
            let rotation = Rot2::degrees(45.0 + 90.0 * f32::from(direction as u8));
            parent.spawn((
                node,
                BorderColor::all(colour),
                UiTransform {
                    translation: Val2::px(back.x, back.y),
                    rotation,
                    ..default()
                },
            ));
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
            _ = parent.spawn(picture(Picture::named(name).tinted(colour), size * 1.35))
        }
        Icon::Word(word) => drop(parent.spawn(label(word, size, colour))),
        Icon::Sign(sign) => drop(parent.spawn(label(verbatim(sign), size, colour))),
    }
}

/// An on-screen button that acts like the key for `action`.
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
        .with_children(|button| icon(button, face, side * 0.38, theme.text));
}

/// The colour of something that can be pressed.
pub(super) fn raised(theme: &Theme) -> Color {
    theme.card.mix(&theme.text, 0.05)
}
