//! Moves through the open menu, for every device.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{Item, ItemKind, OpenMenu, Page, describing::refresh_menu};
use crate::{
    input::{Action, Control, Gesture, Input, UnclaimedInput},
    screen::Showing,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(point)
        .add_observer(focus_item)
        .add_observer(|input: On<UnclaimedInput>, mut commands: Commands| {
            // An earlier input of this frame may have opened or changed the menu.
            commands.run_system_cached(refresh_menu);
            commands.run_system_cached_with(respond, input.0);
        });
}

#[derive(Event, Clone, Copy)]
pub(crate) enum MenuSound {
    Move,
    Choose,
    Back,
}

/// Moves the focus to the item with this id.
#[derive(Event)]
pub(in crate::ui) struct FocusItem(pub String);

#[derive(SystemParam)]
struct Cursor<'w, 's> {
    items: Query<'w, 's, &'static Item>,
    open: ResMut<'w, OpenMenu>,
    focus: ResMut<'w, InputFocus>,
    commands: Commands<'w, 's>,
}

fn respond(In(input): In<Input>, page: Res<Page>, mut cursor: Cursor) {
    match input.action {
        // Here a swipe scrolls.
        _ if cursor.open.menu.is_none() || input.control == Control::Swipe => {}
        Some(Action::Up) => cursor.climb(-1, !input.repeat),
        Some(Action::Down) => cursor.climb(1, !input.repeat),
        Some(Action::Left) => cursor.go_sideways(-1),
        Some(Action::Right) => cursor.go_sideways(1),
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
        Gesture::Hover { index } => cursor.jump_to(index, FocusCause::Pressed),
        Gesture::Choose { index, step } => {
            cursor.jump_to(index, FocusCause::Pressed);
            cursor.choose(step);
        }
        _ => {}
    }
}

fn focus_item(wanted: On<FocusItem>, mut cursor: Cursor) {
    let mut ids = cursor
        .items
        .iter_many(&cursor.open.rows)
        .map(|item| &item.id);
    if let Some(place) = ids.position(|id| *id == wanted.0) {
        cursor.jump_to(place, FocusCause::Navigated);
    }
}

impl Cursor<'_, '_> {
    fn climb(&mut self, by: i32, may_wrap: bool) {
        let from = self.open.place_of(&self.focus);
        if let Some(place) = self.open.lines.step(from, by, may_wrap) {
            self.move_to(place, FocusCause::Navigated);
        }
    }

    /// A row has a value to step. The other items follow each other as words do.
    fn go_sideways(&mut self, by: i32) {
        let item = self.focus.get().and_then(|row| self.items.get(row).ok());
        if item.is_none_or(|item| matches!(item.kind, ItemKind::Row | ItemKind::Stepper { .. })) {
            self.choose(by);
        } else {
            let next = self
                .open
                .place_of(&self.focus)
                .saturating_add_signed(by as isize);
            self.jump_to(next.min(self.open.rows.len() - 1), FocusCause::Navigated);
        }
    }

    fn jump_to(&mut self, place: usize, cause: FocusCause) {
        self.open.lines.aim_at(place);
        self.move_to(place, cause);
    }

    fn move_to(&mut self, place: usize, cause: FocusCause) {
        let Some(&row) = self
            .open
            .rows
            .get(place)
            .filter(|&&row| Some(row) != self.focus.get())
        else {
            return;
        };
        self.open.follows_focus = cause == FocusCause::Navigated;
        self.focus.set(row, cause);
        self.commands.trigger(MenuSound::Move);
        // The mouse has to cross other stops on its way to the buttons for the chosen one.
        if let Ok(Item {
            on_focus: Some(act),
            kind,
            ..
        }) = self.items.get(row)
            && (!matches!(kind, ItemKind::Stop(_)) || cause == FocusCause::Navigated)
        {
            act(&mut self.commands);
        }
    }

    fn choose(&mut self, step: i32) {
        match self.focus.get().and_then(|row| self.items.get(row).ok()) {
            Some(Item { act: Some(act), .. }) if step == 0 => act(&mut self.commands),
            Some(Item {
                kind: ItemKind::Stepper { adjust, .. },
                ..
            }) => adjust(&mut self.commands, step),
            _ => return,
        }
        self.commands.trigger(MenuSound::Choose);
    }
}
