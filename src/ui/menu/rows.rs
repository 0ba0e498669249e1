//! Has the open menu described, and gives each item an entity. `InputFocus` holds one of them.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    platform::collections::HashMap,
    prelude::*,
};

use super::{Describe, Item, Look, Page, lines::Lines, trail::Trail};
use crate::{
    input::{Bindings, Target},
    language::Languages,
    screen::{Menu, Showing},
    session::{Calendar, SavedRuns, kinds::GhostEnding},
    storage::{Catalog, Records, Settings, Stored},
    ui::{
        Ui,
        areas::WindowShape,
        widgets::{column, prose, row, square},
    },
};

pub(super) const ITEM_HEIGHT: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenMenu>().add_systems(
        Update,
        (outdate_menu.run_if(facts_changed), describe).chain().in_set(Ui::Think),
    );
}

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
    pub(super) is_outdated: bool,
    /// The id of the item that had the focus in each menu, for when the player comes back to it.
    pub left_at: HashMap<Menu, String>,
}

impl OpenMenu {
    pub(super) fn place_of(&self, focus: &InputFocus) -> usize {
        self.rows.iter().position(|&row| Some(row) == focus.get()).unwrap_or(0)
    }
}

/// What menus show, and something other than a menu can change.
fn facts_changed(
    // Also from a menu to itself, as when a second link comes.
    mut transitions: MessageReader<StateTransitionEvent<Menu>>,
    (calendar, ghost, languages): (Res<Calendar>, Res<GhostEnding>, Res<Languages>),
    (records, saved): (Res<Stored<Records>>, Res<Stored<SavedRuns>>),
    (settings, bindings, catalog): (Res<Stored<Settings>>, Res<Bindings>, Res<Catalog>),
    shape: Res<WindowShape>,
) -> bool {
    transitions.read().count() > 0
        || calendar.is_changed()
        || languages.is_changed()
        || ghost.is_changed()
        || records.is_changed()
        || saved.is_changed()
        || settings.is_changed()
        || bindings.is_changed()
        || catalog.is_changed()
        || shape.is_changed()
}

pub(in crate::ui) fn outdate_menu(mut open: ResMut<OpenMenu>) {
    open.is_outdated = true;
}

pub(super) fn describe(showing: Showing, open: Res<OpenMenu>, mut commands: Commands) {
    let menu = showing.menu();
    if open.menu != menu || (open.is_outdated && menu.is_some()) {
        menu.into_iter().for_each(|menu| commands.run_schedule(Describe(menu)));
        commands.run_system_cached_with(spawn_rows, menu);
    }
}

fn spawn_rows(
    In(menu): In<Option<Menu>>,
    (list, items): (Single<Entity, With<List>>, Query<&Item>),
    (mut page, mut open, mut focus): (ResMut<Page>, ResMut<OpenMenu>, ResMut<InputFocus>),
    (calendar, shape): (Res<Calendar>, Res<WindowShape>),
    mut commands: Commands,
) {
    let (mut place, has_arrived) = (open.place_of(&focus), open.menu != menu);
    // By its id, since items come and go above it.
    let mut id = open.rows.get(place).and_then(|&row| Some(items.get(row).ok()?.id.clone()));
    if has_arrived {
        let left = open.menu.zip(id);
        open.left_at.extend(left);
        id = menu.and_then(|menu| open.left_at.remove(&menu)).filter(|_| page.remembers_focus);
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
    (open.menu, open.is_outdated) = (menu, false);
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
        let Item { look, group, .. } = &items[places.start];
        if !group.is_empty()
            && items[..places.start].last().is_none_or(|above| above.group != *group)
        {
            let node = Node { flex_shrink: 0.0, margin: UiRect::left(px(6)), ..default() };
            commands.spawn((Aside, node, prose(group.clone(), 15.0, Color::NONE), ChildOf(list)));
        }
        let line = Node {
            flex_shrink: 0.0,
            align_items: AlignItems::Stretch,
            padding: UiRect::vertical(px(3)),
            ..row(8.0)
        };
        let holder = match look {
            Look::Row => list,
            Look::Stop => commands.spawn((Trail, ChildOf(list))).id(),
            _ => commands.spawn((line, ChildOf(list))).id(),
        };
        for index in places.clone() {
            let (item, target) = (items[index].clone(), Target::Item { index, step: 0 });
            rows.push(
                commands.spawn((Name::new(item.id.clone()), item, target, ChildOf(holder))).id(),
            );
        }
        // The cards of a short line keep their size.
        if matches!(look, Look::Card | Look::Switch | Look::Icon) {
            for _ in places.len()..look.per_line(is_wide) {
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
