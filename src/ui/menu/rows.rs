//! Has the open menu described, and gives each item an entity. `InputFocus` holds one of them.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    platform::collections::HashMap,
    prelude::*,
};

use super::{Describe, Item, Page};
use crate::{
    input::{Bindings, Target},
    language::Languages,
    screen::{Menu, Showing},
    session::{Calendar, SavedRun, kinds::GhostEnding},
    storage::{Catalog, Records, Settings, Stored},
    ui::{Ui, widgets::square},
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

#[derive(Resource, Default)]
pub(in crate::ui) struct OpenMenu {
    pub(super) menu: Option<Menu>,
    pub(super) rows: Vec<Entity>,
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
    (records, saved): (Res<Stored<Records>>, Res<Stored<SavedRun>>),
    (settings, bindings, catalog): (Res<Stored<Settings>>, Res<Bindings>, Res<Catalog>),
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
    calendar: Res<Calendar>,
    mut commands: Commands,
) {
    let (mut place, has_arrived) = (open.place_of(&focus), open.menu != menu);
    // By its id, since items come and go above it.
    let mut id = open.rows.get(place).and_then(|&row| Some(items.get(row).ok()?.id.clone()));
    if has_arrived {
        let left = open.menu.zip(id);
        open.left_at.extend(left);
        id = menu.and_then(|menu| open.left_at.remove(&menu)).filter(|_| page.remembers_focus);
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
    let spawn = |(index, item): (usize, Item)| {
        commands
            .spawn((
                Name::new(item.id.clone()),
                item,
                Target::Item { index, step: 0 },
                ChildOf(*list),
            ))
            .id()
    };
    (open.menu, open.is_outdated) = (menu, false);
    open.rows = items.into_iter().enumerate().map(spawn).collect();
    if page.spare_row {
        commands.spawn((square(ITEM_HEIGHT, 0.0), ChildOf(*list)));
    }
    match open.rows.get(place) {
        Some(&row) => focus.set(row, FocusCause::Navigated),
        None => focus.clear(),
    }
    on_focus.inspect(|act| act(&mut commands));
}
