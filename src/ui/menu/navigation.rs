//! Moves through the open menu, for every device.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{Item, OpenMenu, Page, cycle, rows::describe};
use crate::{
    input::{Action, Control, Gesture, Input, UnclaimedInput},
    screen::Showing,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(point).add_observer(|input: On<UnclaimedInput>, mut commands: Commands| {
        // An earlier input of this frame may have opened or changed the menu.
        commands.run_system_cached(describe);
        commands.run_system_cached_with(respond, input.0);
    });
}

#[derive(Event, Clone, Copy)]
pub(crate) enum MenuSound {
    Move,
    Choose,
    Back,
}

#[derive(SystemParam)]
struct Cursor<'w, 's> {
    items: Query<'w, 's, &'static Item>,
    open: ResMut<'w, OpenMenu>,
    focus: ResMut<'w, InputFocus>,
    commands: Commands<'w, 's>,
}

fn respond(In(input): In<Input>, page: Res<Page>, mut cursor: Cursor) {
    let (place, count) = (cursor.open.place_of(&cursor.focus), cursor.open.rows.len());
    match input.action {
        // Here a swipe scrolls.
        _ if cursor.open.menu.is_none() || input.control == Control::Swipe => {}
        Some(Action::Up) if count > 0 && !(input.repeat && place == 0) => {
            cursor.move_to(cycle(place, -1, count), FocusCause::Navigated)
        }
        Some(Action::Down) if count > 0 && !(input.repeat && place + 1 == count) => {
            cursor.move_to(cycle(place, 1, count), FocusCause::Navigated)
        }
        Some(Action::Left) => cursor.choose(-1),
        Some(Action::Right) => cursor.choose(1),
        Some(Action::Confirm) if !input.repeat => cursor.choose(0),
        Some(Action::Back) if !input.repeat => {
            if let Some(back) = &page.back {
                cursor.commands.trigger(MenuSound::Back);
                back(&mut cursor.commands);
            }
        }
        _ => {}
    }
}

fn point(gesture: On<Gesture>, showing: Showing, mut cursor: Cursor) {
    match *gesture {
        // What was pointed at belongs to the menu that is drawn.
        _ if cursor.open.menu != showing.menu() => {}
        Gesture::Hover { index } => cursor.move_to(index, FocusCause::Pressed),
        Gesture::Choose { index, step } => {
            cursor.move_to(index, FocusCause::Pressed);
            cursor.choose(step);
        }
        Gesture::Scroll { .. } | Gesture::Slide { .. } => {}
    }
}

impl Cursor<'_, '_> {
    fn move_to(&mut self, place: usize, cause: FocusCause) {
        let Some(&row) = self.open.rows.get(place).filter(|&&row| Some(row) != self.focus.get())
        else {
            return;
        };
        self.open.follows_focus = cause == FocusCause::Navigated;
        self.focus.set(row, cause);
        self.commands.trigger(MenuSound::Move);
        if let Ok(Item { on_focus: Some(act), .. }) = self.items.get(row) {
            act(&mut self.commands);
        }
    }

    fn choose(&mut self, step: i32) {
        match self.focus.get().and_then(|row| self.items.get(row).ok()) {
            Some(Item { act: Some(act), .. }) if step == 0 => act(&mut self.commands),
            Some(Item { adjust: Some(adjust), .. }) => adjust(&mut self.commands, step),
            _ => return,
        }
        self.commands.trigger(MenuSound::Choose);
        self.open.is_outdated = true;
    }
}
