//! Moves through the open menu, for every device.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Item, Menu, cycle};
use crate::{
    input::{Action, Bindings, Control, Gesture, Input},
    session::{Calendar, GhostEnding, SavedRun, Screen, screen},
    storage::{Catalog, Records, Settings, Stored},
    ui::{Ui, screens},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenMenu>()
        .add_observer(|input: On<Input>, screen: Res<State<Screen>>, mut commands: Commands| {
            let input = *input;
            if screens::menu_for(*screen.get()).is_some() {
                commands.queue(move |world: &mut World| respond(world, input));
            }
        })
        .add_observer(|gesture: On<Gesture>, mut commands: Commands| {
            let gesture = *gesture;
            commands.queue(move |world: &mut World| point(world, gesture));
        })
        .add_systems(
            Update,
            (refresh_menu.run_if(facts_changed), catch_up).chain().in_set(Ui::Think),
        );
}

/// What menus show, and something other than a menu can change.
fn facts_changed(
    // Also from a screen to itself, as when a second link comes.
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    (calendar, ghost): (Res<Calendar>, Res<GhostEnding>),
    (records, saved): (Res<Stored<Records>>, Res<Stored<SavedRun>>),
    (settings, bindings, catalog): (Res<Stored<Settings>>, Res<Bindings>, Res<Catalog>),
) -> bool {
    transitions.read().count() > 0
        || calendar.is_changed()
        || ghost.is_changed()
        || records.is_changed()
        || saved.is_changed()
        || settings.is_changed()
        || bindings.is_changed()
        || catalog.is_changed()
}

#[derive(Event, Clone, Copy)]
pub(crate) enum MenuSound {
    Move,
    Choose,
    Back,
}

#[derive(Resource, Default)]
pub(in crate::ui) struct OpenMenu {
    pub menu: Option<Menu>,
    pub focus: usize,
    /// Goes up each time the menu is described anew.
    pub edition: u32,
    /// Whether the list should scroll to the focus. It must not move under a hovering mouse.
    pub follows_focus: bool,
    pub screen: Option<Screen>,
    is_stale: bool,
    /// The label that had the focus on each screen, for when the player comes back to it.
    left_at: HashMap<Screen, String>,
}

impl OpenMenu {
    pub fn focused(&self) -> Option<&Item> {
        self.menu.as_ref()?.items.get(self.focus)
    }

    /// Has the next visit to a screen start at its first item.
    pub fn forget_place_on(&mut self, screen: Screen) {
        self.left_at.remove(&screen);
    }
}

/// Has the menu described anew, after a change to what it shows.
pub(in crate::ui) fn refresh_menu(world: &mut World) {
    world.resource_mut::<OpenMenu>().is_stale = true;
}

fn catch_up(world: &mut World) {
    let (now, open) = (screen(world), world.resource::<OpenMenu>());
    let arrived = open.screen != Some(now);
    if !arrived && !open.is_stale {
        return;
    }
    let menu = screens::menu_for(now).map(|describe| describe(world));
    let mut open = world.resource_mut::<OpenMenu>();
    // By its label, since items come and go above it.
    let mut label = open.focused().map(|item| item.label.clone());
    if arrived {
        if let (Some(left), Some(label)) = (open.screen, label) {
            open.left_at.insert(left, label);
        }
        label = open.left_at.remove(&now).filter(|_| screens::remembers_focus(now));
        (open.focus, open.follows_focus) = (0, true);
    }
    let items = menu.as_ref().map_or(&[][..], |menu| &menu.items);
    let same_label = (0..items.len()).filter(|&index| Some(&items[index].label) == label.as_ref());
    open.focus = same_label
        .min_by_key(|index| index.abs_diff(open.focus))
        .unwrap_or(open.focus.min(items.len().saturating_sub(1)));
    (open.menu, open.screen, open.is_stale) = (menu, Some(now), false);
    open.edition += 1;
    // A new day has a new board to show.
    if arrived || world.is_resource_changed::<Calendar>() {
        run_on_focus(world);
    }
}

fn respond(world: &mut World, input: Input) {
    catch_up(world);
    let open = world.resource::<OpenMenu>();
    let Some(menu) = &open.menu else {
        return;
    };
    let (focus, count, back) = (open.focus, menu.items.len(), menu.back.clone());
    if menu.intercept.is_some_and(|intercept| intercept(world, input)) {
        return refresh_menu(world);
    }
    match input.action {
        // Here a swipe scrolls.
        _ if input.control == Control::Swipe => {}
        Some(Action::Up) if count > 0 && !(input.repeat && focus == 0) => {
            move_focus(world, cycle(focus, -1, count), true)
        }
        Some(Action::Down) if count > 0 && !(input.repeat && focus + 1 == count) => {
            move_focus(world, cycle(focus, 1, count), true)
        }
        Some(Action::Left) => choose(world, -1),
        Some(Action::Right) => choose(world, 1),
        Some(Action::Confirm) if !input.repeat => choose(world, 0),
        Some(Action::Back) if !input.repeat => {
            if let Some(back) = back {
                world.trigger(MenuSound::Back);
                back(world);
            }
        }
        _ => {}
    }
}

fn point(world: &mut World, gesture: Gesture) {
    // What was pointed at belongs to the menu that is drawn.
    if world.resource::<OpenMenu>().screen != Some(screen(world)) {
        return;
    }
    match gesture {
        Gesture::Hover { index } => move_focus(world, index, false),
        Gesture::Choose { index, step } => {
            move_focus(world, index, false);
            choose(world, step);
        }
        Gesture::Scroll { .. } | Gesture::Slide { .. } => {}
    }
}

fn move_focus(world: &mut World, index: usize, follow: bool) {
    if world.resource::<OpenMenu>().focus != index {
        let mut open = world.resource_mut::<OpenMenu>();
        (open.focus, open.follows_focus) = (index, follow);
        world.trigger(MenuSound::Move);
        run_on_focus(world);
    }
}

fn run_on_focus(world: &mut World) {
    if let Some(act) = world.resource::<OpenMenu>().focused().and_then(|item| item.on_focus.clone())
    {
        act(world);
    }
}

fn choose(world: &mut World, step: i32) {
    match world.resource::<OpenMenu>().focused().map(|item| (item.act.clone(), item.adjust.clone()))
    {
        Some((Some(act), _)) if step == 0 => act(world),
        Some((_, Some(adjust))) => adjust(world, step),
        _ => return,
    }
    world.trigger(MenuSound::Choose);
    refresh_menu(world);
}
