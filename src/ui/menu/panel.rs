//! The nodes that every menu has: a heading, a list that scrolls, and a caption for its cards.

use bevy::{input_focus::InputFocus, prelude::*};
use coil_rules::{
    localization::{Locale, Phrase},
    mode::Theme,
};

use super::{
    Item, OpenMenu, Page,
    draw_items::draw_items,
    heading::draw_heading,
    rows::{Aside, List},
    scrolling::Scrollbar,
};
use crate::ui::{
    Ui,
    areas::{Areas, WindowShape},
    localized::Localized,
    widgets::{column, prose, square},
};

pub(super) fn plugin(app: &mut App) {
    let list = Node {
        overflow: Overflow::scroll_y(),
        min_height: px(0),
        padding: UiRect::horizontal(px(8)),
        ..column(2.0)
    };
    let bar = Node {
        position_type: PositionType::Absolute,
        right: px(0),
        width: px(4),
        ..square(0.0, 2.0)
    };
    let frame = Node {
        min_height: px(0),
        margin: UiRect::top(px(4)),
        ..column(0.0)
    };
    // At least two lines high, so that the list keeps its size from card to card.
    let caption = Node {
        min_height: px(40),
        flex_shrink: 0.0,
        margin: UiRect::horizontal(px(14)),
        ..column(0.0)
    };
    let words = (
        Node {
            flex_grow: 1.0,
            ..default()
        },
        prose(Phrase::Empty, 15.0, Color::NONE),
    );
    let area = app.world().resource::<Areas>().menu;
    app.world_mut().spawn((
        Panel,
        Node {
            width: percent(100),
            height: percent(100),
            ..column(6.0)
        },
        ChildOf(area),
        children![
            (
                Heading,
                Node {
                    flex_shrink: 0.0,
                    ..column(6.0)
                }
            ),
            (frame, children![(List, list), (Scrollbar, bar)]),
            (CaptionBox, caption, children![(Caption, Aside, words)]),
        ],
    ));
    let outdated = resource_changed::<Page>
        .or_eager(resource_changed::<Theme>)
        .or_eager(resource_changed::<Locale>);
    // A few pictures are painted in each frame, in the order of their spawning, and the items' come first.
    let draw_panel = draw_panel
        .run_if(outdated)
        .after_ignore_deferred(draw_items);
    app.add_systems(
        Update,
        (
            draw_panel,
            write_caption.run_if(resource_changed::<InputFocus>),
        )
            .in_set(Ui::Draw),
    );
}

#[derive(Component)]
struct Panel;

#[derive(Component)]
struct Heading;

#[derive(Component)]
struct Caption;

/// The engine would take a `min_height` on the text itself for its whole height.
#[derive(Component)]
struct CaptionBox;

fn draw_panel(
    (mut panel, heading): (
        Single<&mut Node, With<Panel>>,
        Single<Entity, With<Heading>>,
    ),
    (mut bar, mut asides): (
        Single<&mut BackgroundColor, With<Scrollbar>>,
        Query<&mut TextColor, With<Aside>>,
    ),
    (open, page, theme): (Res<OpenMenu>, Res<Page>, Res<Theme>),
    (shape, locale): (Res<WindowShape>, Res<Locale>),
    mut commands: Commands,
) {
    // A long caption must not move the cards from under the mouse.
    let starts_at_top = (shape.is_portrait && page.logo.is_none()) || page.beside.has_caption();
    panel.justify_content = if starts_at_top {
        JustifyContent::Start
    } else {
        JustifyContent::Center
    };
    bar.0 = theme.dim_text.with_alpha(0.5);
    asides
        .iter_mut()
        .for_each(|mut colour| colour.0 = theme.dim_text);
    commands
        .entity(*heading)
        .despawn_children()
        .with_children(|heading| {
            if open.menu.is_some() {
                draw_heading(heading, &page, shape.is_cramped, &locale, &theme);
            }
        });
}

fn write_caption(
    (mut words, mut node): (
        Single<&mut Localized, With<Caption>>,
        Single<&mut Node, With<CaptionBox>>,
    ),
    (items, focus, page): (Query<&Item>, Res<InputFocus>, Res<Page>),
) {
    let card = focus
        .get()
        .and_then(|row| items.get(row).ok())
        .filter(|_| page.beside.has_caption());
    node.display = if card.is_some() {
        Display::Flex
    } else {
        Display::None
    };
    words.0 = card.map(|card| card.note.clone()).unwrap_or_default();
}
