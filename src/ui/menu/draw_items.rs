//! Draws each item of the open menu, as its kind is drawn.

use bevy::{input_focus::InputFocus, prelude::*};
use coil_rules::{
    localization::{Locale, Phrase, verbatim},
    mode::Theme,
};

use super::{
    Icon, Item, ItemKind,
    rows::{ITEM_HEIGHT, card_frame},
    trail,
};
use crate::{
    input::Target,
    picture::Picture,
    ui::{
        Ui,
        areas::WindowShape,
        localized::span,
        pictures::{picture, placed_picture},
        widgets::{Parent, centred_row, column, justify, label, prose, row, square},
    },
};

/// Fixed, so that the arrows beside a value stay under the finger that steps it.
const VALUE_WIDTH: f32 = 116.0;
const NARROWEST_CARD: f32 = 105.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_items.in_set(Ui::Draw));
}

pub(super) fn draw_items(
    items: Populated<(Entity, Ref<Item>, &Target)>,
    focus: Res<InputFocus>,
    theme: Res<Theme>,
    shape: Res<WindowShape>,
    locale: Res<Locale>,
    mut drawn_focus: Local<Option<Entity>>,
    mut commands: Commands,
) {
    let before = std::mem::replace(&mut *drawn_focus, focus.get());
    for (entity, item, &target) in items.iter() {
        let is_focused = focus.get() == Some(entity);
        let was_focused = before == Some(entity);
        let is_outdated = item.is_added()
            || theme.is_changed()
            || locale.is_changed()
            || is_focused != was_focused;
        if !is_outdated {
            continue;
        }
        let Target::Item { index, .. } = target else {
            continue;
        };
        let (fill, inks) = colours(&item.kind, is_focused, &theme);
        let ring = match item.kind {
            ItemKind::Icon(Icon {
                is_chosen: true, ..
            }) => theme.focus,
            _ => Color::NONE,
        };
        let mut node = commands.entity(entity);
        node.insert((
            frame(&item.kind, shape.is_cramped),
            BackgroundColor(fill),
            BorderColor::all(ring),
        ));
        node.despawn_children()
            .with_children(|node| match &item.kind {
                ItemKind::Row => draw_row(node, &item, inks),
                ItemKind::Stepper { swatch, .. } => draw_stepper(node, &item, *swatch, index, inks),
                ItemKind::Hero(picture) => draw_hero(node, &item, picture, shape.is_cramped, inks),
                ItemKind::Tile(picture) => {
                    draw_tile(node, &item, picture.as_ref(), shape.is_cramped, inks)
                }
                ItemKind::Pill => draw_label(node, &item, 17.0, inks[0]),
                ItemKind::Card { picture, footer } => {
                    draw_card_top(node, &item, picture, &locale, theme.background, inks[0]);
                    draw_card_line(node, &item.value, 13.0, inks[1]);
                    if !footer.is_empty() {
                        draw_card_line(node, footer, 13.0, inks[1]);
                    }
                }
                ItemKind::Switch(picture) => {
                    draw_card_top(node, &item, picture, &locale, theme.background, inks[0])
                }
                ItemKind::Icon(icon) => draw_icon(node, icon, inks[0]),
                ItemKind::Key => draw_label(node, &item, 21.0, inks[0]),
                ItemKind::Stop(stop) => trail::draw_stop(node, &item, *stop, is_focused, &theme),
            });
    }
}

/// Gives an item's background, and its strong and its weak ink.
fn colours(kind: &ItemKind, is_focused: bool, theme: &Theme) -> (Color, [Color; 2]) {
    match kind {
        ItemKind::Stop(_) => (Color::NONE, [theme.text; 2]),
        // Its picture has colours of its own.
        ItemKind::Icon(_) if is_focused => (theme.card.mix(&theme.focus, 0.3), [theme.text; 2]),
        _ if is_focused => (theme.focus, [theme.background; 2]),
        ItemKind::Row | ItemKind::Stepper { .. } => (Color::NONE, [theme.text, theme.dim_text]),
        _ => (theme.card, [theme.text, theme.dim_text]),
    }
}

fn frame(kind: &ItemKind, is_cramped: bool) -> Node {
    let block = |[roomy, cramped]: [f32; 2], inside: Node| Node {
        min_height: px(if is_cramped { cramped } else { roomy }),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        padding: UiRect::axes(px(14), px(4)),
        border_radius: BorderRadius::all(px(16)),
        ..inside
    };
    let whole_line = |right_padding: f32| Node {
        min_height: px(ITEM_HEIGHT),
        flex_shrink: 0.0,
        padding: UiRect {
            left: px(16),
            right: px(right_padding),
            ..default()
        },
        border_radius: BorderRadius::all(px(13)),
        ..row(10.0)
    };
    match kind {
        ItemKind::Row => whole_line(16.0),
        ItemKind::Stepper { .. } => whole_line(0.0),
        ItemKind::Hero(_) => block([86.0, 60.0], row(12.0)),
        ItemKind::Tile(_) => block(
            [78.0, 64.0],
            Node {
                justify_content: JustifyContent::Center,
                ..column(0.0)
            },
        ),
        ItemKind::Pill => Node {
            flex_basis: Val::Auto,
            padding: UiRect::horizontal(px(4)),
            ..block([ITEM_HEIGHT; 2], centred_row(0.0))
        },
        ItemKind::Card { .. } | ItemKind::Switch(_) => card_frame(),
        ItemKind::Icon(_) | ItemKind::Key => Node {
            height: px(ITEM_HEIGHT),
            padding: UiRect::all(px(1)),
            border: UiRect::all(px(3)),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..card_frame()
        },
        ItemKind::Stop(stop) => trail::stop_frame(stop.spot),
    }
}

/// Takes what its neighbours leave of a line.
fn words_column() -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        overflow: Overflow::clip_x(),
        ..column(0.0)
    }
}

fn draw_label(node: &mut Parent, item: &Item, size: f32, ink: Color) {
    node.spawn(label(item.label.clone(), size, ink));
}

fn draw_icon(square: &mut Parent, icon: &Icon, ink: Color) {
    let rotation = Rot2::degrees(90.0 * f32::from(icon.quarter_turns));
    square.spawn((
        picture(icon.picture.clone().tinted(ink), 32.0),
        UiTransform {
            rotation,
            ..default()
        },
    ));
}

fn draw_badge(line: &mut Parent, item: &Item, height: f32) {
    if let Some((badge, _)) = &item.badge {
        line.spawn(picture(badge.clone(), height));
    }
}

/// Draws what a row and a stepper share: the label, the note and the badge.
fn draw_row_start(line: &mut Parent, item: &Item, size: f32, [strong, weak]: [Color; 2]) {
    line.spawn(Node {
        padding: UiRect::vertical(px(5)),
        ..words_column()
    })
    .with_children(|words| {
        words.spawn(prose(item.label.clone(), size, strong));
        if !item.note.is_empty() {
            words.spawn(prose(item.note.clone(), 14.0, weak));
        }
    });
    draw_badge(line, item, 26.0);
}

fn draw_row(line: &mut Parent, item: &Item, [strong, weak]: [Color; 2]) {
    draw_row_start(line, item, 22.0, [strong, weak]);
    if !item.value.is_empty() {
        // Unclipped, its height at its narrowest would count as something to scroll to.
        let node = Node {
            max_width: percent(58),
            overflow: Overflow::clip(),
            ..default()
        };
        justify(
            line.spawn((node, prose(item.value.clone(), 15.0, weak))),
            Justify::Right,
        );
    }
}

fn draw_hero(
    line: &mut Parent,
    item: &Item,
    own: &Picture,
    is_cramped: bool,
    [strong, weak]: [Color; 2],
) {
    let [icon, size] = if is_cramped {
        [36.0, 24.0]
    } else {
        [50.0, 30.0]
    };
    line.spawn(picture(own.clone().tinted(strong), icon));
    line.spawn(words_column()).with_children(|words| {
        words.spawn(prose(item.label.clone(), size, strong));
        if !item.value.is_empty() {
            words.spawn(prose(item.value.clone(), 15.0, weak));
        }
    });
    draw_badge(line, item, icon);
}

fn draw_tile(
    tile: &mut Parent,
    item: &Item,
    own: Option<&Picture>,
    is_cramped: bool,
    [strong, weak]: [Color; 2],
) {
    let [icon, size] = if is_cramped {
        [36.0, 20.0]
    } else {
        [42.0, 21.0]
    };
    tile.spawn(row(2.0)).with_children(|first| {
        first.spawn((
            words_column(),
            children![prose(item.label.clone(), size, strong)],
        ));
        // A medal is news, and so takes the picture's place.
        let shown = item.badge.as_ref().map(|(badge, _)| badge).or(own);
        if let Some(shown) = shown {
            first.spawn(picture(shown.clone().tinted(strong), icon));
        }
    });
    tile.spawn((
        Node {
            overflow: Overflow::clip(),
            ..default()
        },
        prose(item.value.clone(), 14.0, weak),
    ));
}

/// Draws what a card and a switch share: the picture, the badge and the label.
fn draw_card_top(
    card: &mut Parent,
    item: &Item,
    own: &Picture,
    locale: &Locale,
    backing: Color,
    ink: Color,
) {
    let node = Node {
        width: percent(100),
        border_radius: BorderRadius::all(px(9)),
        ..default()
    };
    card.spawn((placed_picture(own.clone(), node), BackgroundColor(backing)));
    if let Some((badge, _)) = item.badge.clone() {
        let corner = Node {
            position_type: PositionType::Absolute,
            top: px(2),
            right: px(2),
            height: px(34),
            ..default()
        };
        card.spawn(placed_picture(badge, corner));
    }
    let size = if 16.0 * span(&item.label, locale) > NARROWEST_CARD {
        13.0
    } else {
        16.0
    };
    draw_card_line(card, &item.label, size, ink);
}

fn draw_card_line(card: &mut Parent, words: &Phrase, size: f32, ink: Color) {
    // An empty line keeps its place.
    let height = if words.is_empty() {
        px(size * 1.2)
    } else {
        Val::Auto
    };
    let line = Node {
        height,
        flex_shrink: 0.0,
        ..default()
    };
    justify(
        card.spawn((line, prose(words.clone(), size, ink))),
        Justify::Center,
    );
}

fn draw_stepper(
    line: &mut Parent,
    item: &Item,
    swatch: Option<Color>,
    index: usize,
    [strong, weak]: [Color; 2],
) {
    draw_row_start(line, item, 19.0, [strong, weak]);
    line.spawn(row(0.0)).with_children(|stepper| {
        // Letters, because the engine distorts a rotated icon where the list's edge clips it.
        let arrow = |stepper: &mut Parent, sign, step| {
            let node = Node {
                width: px(38),
                padding: UiRect::bottom(px(4)),
                ..square(ITEM_HEIGHT, 0.0)
            };
            stepper.spawn((
                node,
                Target::Item { index, step },
                children![label(verbatim(sign), 24.0, weak)],
            ));
        };
        arrow(stepper, "<", -1);
        // Never higher than the arrows either, however it wraps.
        let frame = Node {
            width: px(VALUE_WIDTH),
            column_gap: px(6),
            overflow: Overflow::clip(),
            ..square(ITEM_HEIGHT, 0.0)
        };
        stepper.spawn(frame).with_children(|value| {
            if let Some(colour) = swatch {
                value.spawn((
                    Node {
                        border: UiRect::all(px(2)),
                        ..square(18.0, 9.0)
                    },
                    BackgroundColor(colour),
                    BorderColor::all(weak),
                ));
            }
            justify(
                value.spawn(prose(item.value.clone(), 16.0, strong)),
                Justify::Center,
            );
        });
        arrow(stepper, ">", 1);
    });
}
