//! Draws each item of the open menu, in its look.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    Item, Look,
    rows::{ITEM_HEIGHT, card_frame},
    trail,
};
use crate::{
    input::Target,
    locale::{Locale, verbatim},
    mode::Theme,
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

fn draw_items(
    items: Populated<(Entity, Ref<Item>, &Target)>,
    (focus, theme, shape): (Res<InputFocus>, Res<Theme>, Res<WindowShape>),
    locale: Res<Locale>,
    mut drawn_focus: Local<Option<Entity>>,
    mut commands: Commands,
) {
    let before = std::mem::replace(&mut *drawn_focus, focus.get());
    for (entity, item, &target) in items.iter() {
        let is_focused = focus.get() == Some(entity);
        let is_outdated =
            item.is_added() || theme.is_changed() || is_focused != (before == Some(entity));
        let (Target::Item { index, .. }, true) = (target, is_outdated) else { continue };
        let (fill, inks) = match item.look {
            Look::Stop => (Color::NONE, [theme.text; 2]),
            // Its picture has colours of its own.
            Look::Icon if is_focused && item.picture.is_some() => {
                (theme.card.mix(&theme.focus, 0.3), [theme.text; 2])
            }
            _ if is_focused => (theme.focus, [theme.background; 2]),
            Look::Row => (Color::NONE, [theme.text, theme.dim_text]),
            _ => (theme.card, [theme.text, theme.dim_text]),
        };
        let mut node = commands.entity(entity);
        let ring = BorderColor::all(if item.is_chosen { theme.focus } else { Color::NONE });
        node.insert((frame(&item, shape.is_cramped), BackgroundColor(fill), ring));
        node.despawn_children().with_children(|node| match item.look {
            Look::Row => draw_row(node, &item, index, inks),
            Look::Hero => draw_hero(node, &item, shape.is_cramped, inks),
            Look::Tile => draw_tile(node, &item, shape.is_cramped, inks),
            Look::Stop => trail::draw_stop(node, &item, is_focused, &theme),
            Look::Icon => draw_icon(node, &item, inks[0]),
            Look::Pill => drop(node.spawn(label(item.label.clone(), 17.0, inks[0]))),
            Look::Card | Look::Switch => draw_card(node, &item, &locale, theme.background, inks),
        });
    }
}

fn frame(item: &Item, is_cramped: bool) -> Node {
    let block = |[roomy, cramped]: [f32; 2], inside: Node| Node {
        min_height: px(if is_cramped { cramped } else { roomy }),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        padding: UiRect::axes(px(14), px(4)),
        border_radius: BorderRadius::all(px(16)),
        ..inside
    };
    match item.look {
        Look::Row => Node {
            min_height: px(ITEM_HEIGHT),
            flex_shrink: 0.0,
            padding: UiRect {
                left: px(16),
                right: px(if item.adjust.is_some() { 0 } else { 16 }),
                ..default()
            },
            border_radius: BorderRadius::all(px(13)),
            ..row(10.0)
        },
        Look::Hero => block([86.0, 60.0], row(12.0)),
        Look::Tile => {
            block([78.0, 64.0], Node { justify_content: JustifyContent::Center, ..column(0.0) })
        }
        Look::Pill => Node {
            flex_basis: Val::Auto,
            padding: UiRect::horizontal(px(4)),
            ..block([ITEM_HEIGHT; 2], centred_row(0.0))
        },
        Look::Card | Look::Switch => card_frame(),
        Look::Icon => Node {
            height: px(ITEM_HEIGHT),
            padding: UiRect::all(px(1)),
            border: UiRect::all(px(3)),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..card_frame()
        },
        Look::Stop => trail::stop_frame(item.spot),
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

fn draw_icon(square: &mut Parent, item: &Item, ink: Color) {
    match item.picture.clone() {
        Some(own) => {
            let rotation = Rot2::degrees(90.0 * f32::from(item.quarter_turns));
            square.spawn((picture(own.tinted(ink), 32.0), UiTransform { rotation, ..default() }))
        }
        None => square.spawn(label(item.label.clone(), 21.0, ink)),
    };
}

fn draw_badge(line: &mut Parent, item: &Item, height: f32) {
    if let Some((badge, _)) = &item.badge {
        line.spawn(picture(badge.clone(), height));
    }
}

fn draw_row(line: &mut Parent, item: &Item, index: usize, [strong, weak]: [Color; 2]) {
    line.spawn(Node { padding: UiRect::vertical(px(5)), ..words_column() }).with_children(
        |words| {
            words.spawn(prose(
                item.label.clone(),
                if item.adjust.is_some() { 19.0 } else { 22.0 },
                strong,
            ));
            if !item.note.is_empty() {
                words.spawn(prose(item.note.clone(), 14.0, weak));
            }
        },
    );
    draw_badge(line, item, 26.0);
    if item.adjust.is_some() {
        draw_stepper(line, item, index, [strong, weak]);
    } else if !item.value.is_empty() {
        // Unclipped, its height at its narrowest would count as something to scroll to.
        let node = Node { max_width: percent(58), overflow: Overflow::clip(), ..default() };
        justify(line.spawn((node, prose(item.value.clone(), 15.0, weak))), Justify::Right);
    }
}

fn draw_hero(line: &mut Parent, item: &Item, is_cramped: bool, [strong, weak]: [Color; 2]) {
    let [icon, size] = if is_cramped { [36.0, 24.0] } else { [50.0, 30.0] };
    item.picture.clone().map(|own| line.spawn(picture(own.tinted(strong), icon)));
    line.spawn(words_column()).with_children(|words| {
        words.spawn(prose(item.label.clone(), size, strong));
        if !item.value.is_empty() {
            words.spawn(prose(item.value.clone(), 15.0, weak));
        }
    });
    draw_badge(line, item, icon);
}

fn draw_tile(tile: &mut Parent, item: &Item, is_cramped: bool, [strong, weak]: [Color; 2]) {
    let [icon, size] = if is_cramped { [36.0, 20.0] } else { [42.0, 21.0] };
    tile.spawn(row(2.0)).with_children(|first| {
        first.spawn((words_column(), children![prose(item.label.clone(), size, strong)]));
        // A medal is news, and so takes the picture's place.
        let shown = item.badge.as_ref().map(|(badge, _)| badge).or(item.picture.as_ref());
        shown.map(|own| first.spawn(picture(own.clone().tinted(strong), icon)));
    });
    tile.spawn((
        Node { overflow: Overflow::clip(), ..default() },
        prose(item.value.clone(), 14.0, weak),
    ));
}

fn draw_card(
    card: &mut Parent,
    item: &Item,
    locale: &Locale,
    backing: Color,
    [strong, weak]: [Color; 2],
) {
    if let Some(own) = item.picture.clone() {
        let node =
            Node { width: percent(100), border_radius: BorderRadius::all(px(9)), ..default() };
        card.spawn((placed_picture(own, node), BackgroundColor(backing)));
    }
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
    let size = if 16.0 * span(&item.label, locale) > NARROWEST_CARD { 13.0 } else { 16.0 };
    let value = (item.look == Look::Card).then_some((&item.value, 13.0, weak));
    let footer = (!item.footer.is_empty()).then_some((&item.footer, 13.0, weak));
    for (words, size, ink) in [(&item.label, size, strong)].into_iter().chain(value).chain(footer) {
        // An empty line keeps its place.
        let height = if words.is_empty() { px(size * 1.2) } else { Val::Auto };
        let line = Node { height, flex_shrink: 0.0, ..default() };
        justify(card.spawn((line, prose(words.clone(), size, ink))), Justify::Center);
    }
}

fn draw_stepper(line: &mut Parent, item: &Item, index: usize, [strong, weak]: [Color; 2]) {
    line.spawn(row(0.0)).with_children(|stepper| {
        // Letters, because the engine distorts a rotated icon where the list's edge clips it.
        let arrow = |stepper: &mut Parent, sign, step| {
            let node =
                Node { width: px(38), padding: UiRect::bottom(px(4)), ..square(ITEM_HEIGHT, 0.0) };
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
            if let Some(colour) = item.swatch {
                value.spawn((
                    Node { border: UiRect::all(px(2)), ..square(18.0, 9.0) },
                    BackgroundColor(colour),
                    BorderColor::all(weak),
                ));
            }
            justify(value.spawn(prose(item.value.clone(), 16.0, strong)), Justify::Center);
        });
        arrow(stepper, ">", 1);
    });
}
