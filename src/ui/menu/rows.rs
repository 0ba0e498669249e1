//! Gives each item of the open menu an entity. `InputFocus` holds one of them.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    platform::collections::HashMap,
    prelude::*,
};

use super::{Item, ItemKind, Page, lines::Lines, trail::Trail};
use crate::{
    input::Target,
    screen::Menu,
    session::Calendar,
    ui::{
        areas::WindowShape,
        widgets::{column, prose, row, square},
    },
};

pub(super) const ITEM_HEIGHT: f32 = 46.0;

/// The node that holds the rows.
#[derive(Component)]
pub(super) struct List;

/// Small words of the menu that belong to no item.
#[derive(Component)]
pub(super) struct Aside;

#[derive(Resource, Default)]
pub(in crate::ui) struct OpenMenu {
    pub(super) menu: Option<Menu>,
    pub(super) rows: Vec<Entity>,
    pub(super) lines: Lines,
    /// Whether the list should scroll to the focus. It must not move under a hovering mouse.
    pub(super) follows_focus: bool,
    /// The id of the item that had the focus in each menu, for when the player comes back to it.
    pub left_at: HashMap<Menu, String>,
}

impl OpenMenu {
    pub(super) fn place_of(&self, focus: &InputFocus) -> usize {
        self.rows
            .iter()
            .position(|&row| Some(row) == focus.get())
            .unwrap_or(0)
    }
}

pub(super) fn spawn_rows(
    In(menu): In<Option<Menu>>,
    list: Single<Entity, With<List>>,
    items: Query<&Item>,
    calendar: Res<Calendar>,
    shape: Res<WindowShape>,
    mut page: ResMut<Page>,
    mut open: ResMut<OpenMenu>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let (mut place, has_arrived) = (open.place_of(&focus), open.menu != menu);
    // By its id, since items come and go above it.
    let mut id = open
        .rows
        .get(place)
        .and_then(|&row| Some(items.get(row).ok()?.id.clone()));
    if has_arrived {
        let left = open.menu.zip(id);
        open.left_at.extend(left);
        id = menu
            .and_then(|menu| open.left_at.remove(&menu))
            .filter(|_| page.remembers_focus);
        id = page.first_focus.clone().or(id);
        (place, open.follows_focus) = (0, true);
        commands.entity(*list).insert(ScrollPosition::default());
    }
    let items = std::mem::take(&mut page.items);
    let same_id = (0..items.len()).filter(|&index| Some(&items[index].id) == id.as_ref());
    let place = same_id
        .min_by_key(|index| index.abs_diff(place))
        .unwrap_or(place.min(items.len().saturating_sub(1)));
    // A new day has a new board to show.
    let on_focus = items.get(place).and_then(|item| item.on_focus.clone());
    let on_focus = on_focus.filter(|_| has_arrived || calendar.is_changed());

    commands.entity(*list).despawn_children();
    open.menu = menu;
    let lines_before = std::mem::take(&mut open.lines.places);
    open.lines.arrange(&items, shape.is_wide);
    if has_arrived || open.lines.places != lines_before {
        open.lines.aim_at(place);
    }
    open.rows = spawn_lines(&items, &open.lines, shape.is_wide, *list, &mut commands);
    if page.spare_row {
        commands.spawn((square(ITEM_HEIGHT, 0.0), ChildOf(*list)));
    }
    match open.rows.get(place) {
        Some(&row) => focus.set(row, FocusCause::Navigated),
        None => focus.clear(),
    }
    on_focus.inspect(|act| act(&mut commands));
}

/// Gives the entity of each item.
fn spawn_lines(
    items: &[Item],
    lines: &Lines,
    is_wide: bool,
    list: Entity,
    commands: &mut Commands,
) -> Vec<Entity> {
    let mut rows = Vec::new();
    for places in &lines.places {
        let Item { kind, group, .. } = &items[places.start];
        if !group.is_empty()
            && items[..places.start]
                .last()
                .is_none_or(|above| above.group != *group)
        {
            let node = Node {
                flex_shrink: 0.0,
                margin: UiRect::left(px(6)),
                ..default()
            };
            commands.spawn((
                Aside,
                node,
                prose(group.clone(), 15.0, Color::NONE),
                ChildOf(list),
            ));
        }
        let line = Node {
            flex_shrink: 0.0,
            align_items: AlignItems::Stretch,
            padding: UiRect::vertical(px(3)),
            ..row(8.0)
        };
        let holder = match kind {
            ItemKind::Row | ItemKind::Stepper { .. } => list,
            ItemKind::Stop(_) => commands.spawn((Trail, ChildOf(list))).id(),
            _ => commands.spawn((line, ChildOf(list))).id(),
        };
        for index in places.clone() {
            let (item, target) = (items[index].clone(), Target::Item { index, step: 0 });
            rows.push(
                commands
                    .spawn((Name::new(item.id.clone()), item, target, ChildOf(holder)))
                    .id(),
            );
        }
        // The cards of a short line keep their size.
        if matches!(
            kind,
            ItemKind::Card { .. } | ItemKind::Switch(_) | ItemKind::Icon(_) | ItemKind::Key
        ) {
            for _ in places.len()..kind.per_line(is_wide) {
                commands.spawn((card_frame(), ChildOf(holder)));
            }
        }
    }
    rows
}

pub(super) fn card_frame() -> Node {
    let (padding, border_radius) = (UiRect::all(px(4)), BorderRadius::all(px(13)));
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        padding,
        border_radius,
        ..column(1.0)
    }
}
