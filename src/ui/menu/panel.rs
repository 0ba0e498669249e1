//! The nodes that every menu has: a heading, a list that scrolls, and a caption for its cards.

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};
use coil_rules::{
    localization::{Locale, Phrase},
    mode::Theme,
};

use super::{
    Item, OpenMenu, Page,
    draw_items::draw_items,
    heading::PageTop,
    rows::{Aside, List, focused_item},
    scrolling::Scrollbar,
};
use crate::ui::{
    Ui,
    areas::{Areas, WindowShape},
    localized::Localized,
    widgets::{column, prose, square},
};

pub(super) fn plugin(app: &mut App) {
    let area = app.world().resource::<Areas>().menu;
    app.world_mut().spawn((panel(), ChildOf(area)));

    let outdated = resource_changed::<Page>
        .or_eager(resource_changed::<Theme>)
        .or_eager(resource_changed::<Locale>);
    app.add_systems(
        Update,
        (
            (style_panel, draw_heading)
                .run_if(outdated)
                // Only a few pictures are painted in each frame, in the order of their spawning,
                // and the items' should come first. There is no need to wait for their commands.
                .after_ignore_deferred(draw_items),
            write_caption.run_if(resource_changed::<InputFocus>),
        )
            .in_set(Ui::Draw),
    );
}

/// The node that holds all of a menu. It lasts for good, and only its contents change.
#[derive(Component)]
struct Panel;

/// The node that holds all that stands above the list.
#[derive(Component)]
struct Heading;

/// The text under the list, which is the note of the focused card.
#[derive(Component)]
struct Caption;

/// The node around the [`Caption`]. The engine would take a `min_height` on the text itself for its
/// whole height.
#[derive(Component)]
struct CaptionBox;

/// Measures the open menu, as the engine has laid it out in the frame before.
#[derive(SystemParam)]
pub(in crate::ui) struct MenuSize<'w, 's> {
    parts: Query<'w, 's, &'static ComputedNode, Or<(With<Heading>, With<List>)>>,
}

impl MenuSize<'_, '_> {
    /// The height at which nothing has to scroll, in UI units.
    pub fn whole_height(&self) -> f32 {
        /// The gap above the list, with a little to spare for rounding.
        const GAP: f32 = 12.0;

        let mut height = GAP;
        for part in &self.parts {
            height += part.content_size().y * part.inverse_scale_factor();
        }
        height.ceil()
    }
}

fn panel() -> impl Bundle {
    let node = Node {
        width: percent(100),
        height: percent(100),
        ..column(6.0)
    };
    let heading = Node {
        flex_shrink: 0.0,
        ..column(6.0)
    };
    (
        Panel,
        node,
        children![(Heading, heading), list_with_scrollbar(), caption_box()],
    )
}

fn list_with_scrollbar() -> impl Bundle {
    let frame = Node {
        min_height: px(0),
        margin: UiRect::top(px(4)),
        ..column(0.0)
    };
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
    (frame, children![(List, list), (Scrollbar, bar)])
}

fn caption_box() -> impl Bundle {
    // It is at least two lines high, so that the list keeps its size from card to card.
    let frame = Node {
        min_height: px(40),
        flex_shrink: 0.0,
        margin: UiRect::horizontal(px(14)),
        ..column(0.0)
    };
    let growing = Node {
        flex_grow: 1.0,
        ..default()
    };
    let text = prose(Phrase::Empty, 15.0, Color::NONE);
    (
        CaptionBox,
        frame,
        children![(Caption, Aside, growing, text)],
    )
}

/// Aligns the panel for its page, and gives the theme's colours to the parts that are no items.
fn style_panel(
    mut panel: Single<&mut Node, With<Panel>>,
    mut scrollbar: Single<&mut BackgroundColor, With<Scrollbar>>,
    mut asides: Query<&mut TextColor, With<Aside>>,
    page: Res<Page>,
    theme: Res<Theme>,
    shape: Res<WindowShape>,
) {
    // In a centred panel, a long caption would move the cards from under the mouse.
    let starts_at_top = shape.is_portrait || page.beside.has_caption();
    panel.justify_content = if shape.is_portrait && page.is_shown_whole {
        JustifyContent::End
    } else if starts_at_top {
        JustifyContent::Start
    } else {
        JustifyContent::Center
    };

    scrollbar.0 = theme.dim_text.with_alpha(0.5);
    for mut colour in &mut asides {
        colour.0 = theme.dim_text;
    }
}

fn draw_heading(
    heading: Single<Entity, With<Heading>>,
    open: Res<OpenMenu>,
    page: Res<Page>,
    theme: Res<Theme>,
    shape: Res<WindowShape>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let mut heading = commands.entity(*heading);
    heading.despawn_children();
    if open.menu.is_none() {
        return;
    }
    let top = PageTop {
        page: &page,
        shape: *shape,
        locale: &locale,
        theme: &theme,
    };
    heading.with_children(|parent| top.draw(parent));
}

/// Shows the focused item's note under the list, in a menu that has a caption.
fn write_caption(
    mut caption: Single<&mut Localized, With<Caption>>,
    mut caption_box: Single<&mut Node, With<CaptionBox>>,
    items: Query<&Item>,
    focus: Res<InputFocus>,
    page: Res<Page>,
) {
    if page.beside.has_caption()
        && let Some(item) = focused_item(&focus, &items)
    {
        caption_box.display = Display::Flex;
        // A row shows its note itself.
        caption.0 = if item.kind.is_row() {
            Phrase::Empty
        } else {
            item.note.clone()
        };
    } else {
        caption_box.display = Display::None;
        caption.0 = Phrase::Empty;
    }
}
