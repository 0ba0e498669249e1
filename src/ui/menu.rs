//! A menu as data, and how every device moves through it. Each screen only describes its own.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Ui, screens, thumbnail::Thumbnail};
use crate::{
    input::{Action, Control, Gesture, Input},
    session::{Screen, go, screen},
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
        .add_systems(Update, catch_up.in_set(Ui::Think));
}

type Act = Arc<dyn Fn(&mut World) + Send + Sync>;

#[derive(Default)]
pub(super) struct Menu {
    pub heading: String,
    /// A large number under the heading.
    pub figure: Option<String>,
    pub lines: Vec<String>,
    pub items: Vec<Item>,
    pub back: Option<Act>,
    /// Sees each input first, and says whether it has used it.
    pub intercept: Option<fn(&mut World, Input) -> bool>,
    /// How much of an upright window it takes from the board.
    pub portrait_share: f32,
}

#[derive(Default, Clone)]
pub(super) struct Item {
    pub label: String,
    pub value: String,
    /// A second line, in small type.
    pub note: String,
    pub swatch: Option<Color>,
    pub picture: Option<Thumbnail>,
    pub act: Option<Act>,
    /// Takes -1 for left, 1 for right and 0 for Confirm.
    pub adjust: Option<Arc<dyn Fn(&mut World, i32) + Send + Sync>>,
    pub on_focus: Option<Act>,
}

#[derive(Event, Clone, Copy)]
pub(crate) enum MenuSound {
    Move,
    Choose,
    Back,
}

impl Menu {
    pub fn new(heading: impl Into<String>, portrait_share: f32) -> Self {
        Self { heading: heading.into(), portrait_share, ..default() }
    }

    pub fn back_to(self, screen: Screen) -> Self {
        Self { back: Some(Arc::new(move |world| go(world, screen))), ..self }
    }
}

impl Item {
    pub fn action(
        label: impl Into<String>,
        act: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self { label: label.into(), act: Some(Arc::new(act)), ..default() }
    }

    pub fn link(label: impl Into<String>, screen: Screen) -> Self {
        Self::action(label, move |world| go(world, screen))
    }

    pub fn choice(
        label: impl Into<String>,
        value: impl Into<String>,
        adjust: impl Fn(&mut World, i32) + Send + Sync + 'static,
    ) -> Self {
        Self {
            label: label.into(),
            value: value.into(),
            adjust: Some(Arc::new(adjust)),
            ..default()
        }
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn on_focus(self, act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { on_focus: Some(Arc::new(act)), ..self }
    }
}

/// The place so many steps on in a list that goes round. Confirm, which is 0, goes forward.
pub(super) fn cycle(place: usize, by: i32, length: usize) -> usize {
    (place + if by < 0 { length - 1 } else { 1 }) % length
}

#[derive(Resource, Default)]
pub(super) struct OpenMenu {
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
}

/// Has the menu described anew, after a change to what it shows.
pub(crate) fn refresh_menu(world: &mut World) {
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
    if arrived {
        if let (Some(left), Some(label)) =
            (open.screen, open.focused().map(|item| item.label.clone()))
        {
            open.left_at.insert(left, label);
        }
        let label = open.left_at.remove(&now).filter(|_| screens::remembers_focus(now));
        open.focus = menu
            .iter()
            .flat_map(|menu| &menu.items)
            .position(|item| Some(&item.label) == label.as_ref())
            .unwrap_or(0);
        open.follows_focus = true;
    }
    open.focus = open.focus.min(menu.as_ref().map_or(0, |menu| menu.items.len().saturating_sub(1)));
    (open.menu, open.screen, open.is_stale) = (menu, Some(now), false);
    open.edition += 1;
    if arrived {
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
