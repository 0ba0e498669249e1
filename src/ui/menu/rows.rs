//! Gives each item of the open menu an entity. The engine's `InputFocus` holds the focused one.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    platform::collections::HashMap,
    prelude::*,
};
use coil_rules::localization::{Phrase, phrase};

use super::{Item, ItemKind, Page, lines::Lines, trail::Trail};
use crate::{
    input::Target,
    screen::Menu,
    session::Calendar,
    ui::{
        areas::WindowShape,
        widgets::{column, label, prose, row, square},
    },
};

pub(super) const ITEM_HEIGHT: f32 = 46.0;
/// The days of a calendar stand close, so that each of seven is wide enough for a finger.
const DAY_GAP: f32 = 2.0;

/// The node that holds the rows.
#[derive(Component)]
pub(super) struct List;

/// Marks small text that belongs to no item, such as a group's heading. `style_panel` gives it its
/// colour.
#[derive(Component)]
pub(super) struct Aside;

/// The menu whose items are spawned. For part of a frame it may lag behind the `Menu` state.
#[derive(Resource, Default)]
pub(in crate::ui) struct OpenMenu {
    pub(super) menu: Option<Menu>,
    /// The entity of each item, in the page's order.
    pub(super) rows: Vec<Entity>,
    pub(super) lines: Lines,
    /// Whether the list should scroll to the focus. It must not move under a hovering mouse.
    pub(super) follows_focus: bool,
    /// The seconds for which it has been open.
    pub(super) age: f32,
    /// The id of the item that had the focus in each menu, for when the player comes back to it.
    pub left_at: HashMap<Menu, String>,
}

impl OpenMenu {
    /// The index of the item that has the focus, or 0 if none has.
    pub(super) fn focused_index(&self, focus: &InputFocus) -> usize {
        self.rows
            .iter()
            .position(|&row| Some(row) == focus.get())
            .unwrap_or(0)
    }

    /// Notes where the player has left the old menu, and gives the id of the item at which the new
    /// one should open, if it is not the first.
    fn switch_to(
        &mut self,
        menu: Option<Menu>,
        page: &Page,
        old_id: Option<String>,
    ) -> Option<String> {
        if let Some(old_menu) = self.menu
            && let Some(old_id) = old_id
        {
            self.left_at.insert(old_menu, old_id);
        }
        // Being asked for a name only interrupts a menu, whatever its kind.
        let was_interrupted = self.menu == Some(Menu::OwnName);
        self.menu = menu;
        self.follows_focus = true;
        self.age = 0.0;

        let remembered = menu.and_then(|menu| self.left_at.remove(&menu));
        if was_interrupted || (page.first_focus.is_none() && page.remembers_focus) {
            remembered
        } else {
            page.first_focus.clone()
        }
    }
}

/// The item that has the focus, if any has.
pub(super) fn focused_item<'a>(focus: &InputFocus, items: &'a Query<&Item>) -> Option<&'a Item> {
    items.get(focus.get()?).ok()
}

/// Replaces the list's entities with new ones for the [`Page`]'s items, and gives one the focus.
pub(super) fn spawn_rows(
    In(menu): In<Option<Menu>>,
    list: Single<Entity, With<List>>,
    old_items: Query<&Item>,
    calendar: Res<Calendar>,
    shape: Res<WindowShape>,
    mut page: ResMut<Page>,
    mut open: ResMut<OpenMenu>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    // The focused item is found again by its id, since items come and go above it.
    let mut index = open.focused_index(&focus);
    let old_item = open
        .rows
        .get(index)
        .and_then(|&row| old_items.get(row).ok());
    let mut id = old_item.map(|item| item.id.clone());

    let has_just_opened = open.menu != menu;
    if has_just_opened {
        id = open.switch_to(menu, &page, id);
        index = 0;
        commands.entity(*list).insert(ScrollPosition::default());
    }
    let items = std::mem::take(&mut page.items);
    let index = index_to_focus(&items, id.as_deref(), index);

    let old_lines = std::mem::take(&mut open.lines.ranges);
    open.lines.arrange(&items, shape.is_wide);
    if has_just_opened || open.lines.ranges != old_lines {
        open.lines.aim_at(index);
    }

    commands.entity(*list).despawn_children();
    open.rows = spawn_lines(&items, &open.lines, shape.is_wide, *list, &mut commands);
    if page.spare_row {
        commands.spawn((square(ITEM_HEIGHT, 0.0), ChildOf(*list)));
    }

    let Some(&row) = open.rows.get(index) else {
        focus.clear();
        return;
    };
    focus.set(row, FocusCause::Navigated);
    // The item's `on_focus` also runs when the date changes, since a daily then has a new board to
    // show.
    if let Some(on_focus) = &items[index].on_focus
        && (has_just_opened || calendar.is_changed())
    {
        on_focus(&mut commands);
    }
}

/// The index of the item with this id that is nearest to the old index. If no item has the id, the
/// focus stays where it was, as far as the list reaches.
fn index_to_focus(items: &[Item], id: Option<&str>, old_index: usize) -> usize {
    let last = items.len().saturating_sub(1);
    (0..items.len())
        .filter(|&index| Some(items[index].id.as_str()) == id)
        .min_by_key(|index| index.abs_diff(old_index))
        .unwrap_or(old_index.min(last))
}

/// Spawns the items line by line, under their groups' headings, and returns each item's entity.
fn spawn_lines(
    items: &[Item],
    lines: &Lines,
    is_wide: bool,
    list: Entity,
    commands: &mut Commands,
) -> Vec<Entity> {
    let mut rows = Vec::new();
    let mut group_above = None;
    for line in &lines.ranges {
        let Item { kind, group, .. } = &items[line.start];
        if !group.is_empty() && group_above != Some(group) {
            commands.spawn((group_heading(group), ChildOf(list)));
        }
        group_above = Some(group);

        let is_day = |index: usize| matches!(items[index].kind, ItemKind::Day(_));
        if is_day(line.start) && (line.start == 0 || !is_day(line.start - 1)) {
            spawn_weekdays(list, commands);
        }

        let parent = parent_for_line(kind, list, commands);
        for index in line.clone() {
            let item = &items[index];
            let name = Name::new(item.id.clone());
            let target = Target::Item { index, step: 0 };
            let row = commands.spawn((name, item.clone(), target, ChildOf(parent)));
            rows.push(row.id());
        }

        // Empty frames fill up a short line of cards, so that its cards keep their size.
        let is_in_grid = matches!(
            kind,
            ItemKind::Card { .. } | ItemKind::Switch(_) | ItemKind::Icon(_) | ItemKind::Key(_)
        );
        if is_in_grid {
            for _ in line.len()..kind.per_line(is_wide) {
                commands.spawn((card_frame(), ChildOf(parent)));
            }
        }
    }
    rows
}

fn group_heading(group: &Phrase) -> impl Bundle {
    let node = Node {
        flex_shrink: 0.0,
        margin: UiRect::left(px(6)),
        ..default()
    };
    (Aside, node, prose(group.clone(), 15.0, Color::NONE))
}

/// Spawns the names of the days of the week, as the headings of a calendar's columns.
fn spawn_weekdays(list: Entity, commands: &mut Commands) {
    let line = Node {
        flex_shrink: 0.0,
        ..row(DAY_GAP)
    };
    let line = commands.spawn((line, ChildOf(list))).id();
    for day in 1..=7_u32 {
        let column = Node {
            align_items: AlignItems::Center,
            padding: UiRect::ZERO,
            ..card_frame()
        };
        let name = label(phrase!("weekday", day), 13.0, Color::NONE);
        commands.spawn((column, ChildOf(line), children![(Aside, name)]));
    }
}

/// Spawns the node that holds a line of this kind of item. A row needs none, and goes in the list.
fn parent_for_line(kind: &ItemKind, list: Entity, commands: &mut Commands) -> Entity {
    if kind.is_row() {
        return list;
    }
    if matches!(kind, ItemKind::Stop(_)) {
        return commands.spawn((Trail, ChildOf(list))).id();
    }
    let mut line = Node {
        flex_shrink: 0.0,
        align_items: AlignItems::Stretch,
        padding: UiRect::vertical(px(3)),
        ..row(8.0)
    };
    if matches!(kind, ItemKind::Day(_)) {
        line.column_gap = px(DAY_GAP);
        line.padding = UiRect::ZERO;
    } else if matches!(kind, ItemKind::Button(_)) {
        line.column_gap = px(5);
        line.padding = UiRect::vertical(px(1.5));
    }
    commands.spawn((line, ChildOf(list))).id()
}

/// The node of a card, which takes an equal share of its line.
pub(super) fn card_frame() -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        padding: UiRect::all(px(4)),
        border_radius: BorderRadius::all(px(13)),
        ..column(1.0)
    }
}
