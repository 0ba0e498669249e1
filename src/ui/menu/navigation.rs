//! Moves through the open menu, for every device.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{Item, ItemKind, OpenMenu, Page, describing::refresh_menu, rows::focused_item};
use crate::{
    input::{Action, Control, Gesture, Input, UnclaimedInput},
    screen::Showing,
};

/// The step that stands for Confirm, where -1 is left and 1 is right.
const CONFIRM: i32 = 0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_pointer)
        .add_observer(focus_item)
        .add_observer(queue_answer);
}

/// Asks for one of the sounds that a menu makes.
#[derive(Event, Clone, Copy)]
pub(crate) enum MenuSound {
    Move,
    Choose,
    Back,
    /// The star with this index has landed.
    Star(u32),
}

/// Moves the focus to the item with this id.
#[derive(Event)]
pub(in crate::ui) struct FocusItem(pub String);

/// The focus in the open menu, with all that moving it takes.
#[derive(SystemParam)]
struct Cursor<'w, 's> {
    items: Query<'w, 's, &'static Item>,
    open: ResMut<'w, OpenMenu>,
    focus: ResMut<'w, InputFocus>,
    commands: Commands<'w, 's>,
}

/// Brings the menu up to date and only then answers, since an earlier input of this frame may have
/// opened or changed it. `run_system_cached` runs a system once, outside any schedule.
fn queue_answer(input: On<UnclaimedInput>, mut commands: Commands) {
    commands.run_system_cached(refresh_menu);
    commands.run_system_cached_with(answer_input, input.0);
}

/// Answers a key or a button. `In` is the value that the system was run with.
fn answer_input(In(input): In<Input>, page: Res<Page>, mut cursor: Cursor) {
    // In a menu a swipe scrolls, and moves no focus.
    if cursor.open.menu.is_none() || input.control == Control::Swipe {
        return;
    }
    // A key that is held down stops at the end of the list.
    let may_wrap = !input.repeat;
    match input.action {
        Some(Action::Up) => cursor.move_vertically(-1, may_wrap),
        Some(Action::Down) => cursor.move_vertically(1, may_wrap),
        Some(Action::Left) => cursor.move_sideways(-1),
        Some(Action::Right) => cursor.move_sideways(1),
        Some(Action::Confirm) if !input.repeat => cursor.choose(CONFIRM),
        Some(Action::Back) if !input.repeat => {
            if let Some(back) = &page.back {
                cursor.commands.trigger(MenuSound::Back);
                back(&mut cursor.commands);
            }
        }
        _ => {}
    }
}

/// Answers a finger or the mouse.
fn answer_pointer(gesture: On<Gesture>, showing: Showing, mut cursor: Cursor) {
    // What was pointed at belongs to the menu that is drawn, which may have been closed since.
    if cursor.open.menu != showing.menu() {
        return;
    }
    match *gesture {
        Gesture::Hover { index } => cursor.jump_to(index, FocusCause::Pressed),
        Gesture::Choose { index, step } => {
            cursor.jump_to(index, FocusCause::Pressed);
            cursor.choose(step);
        }
        _ => {}
    }
}

fn focus_item(wanted: On<FocusItem>, mut cursor: Cursor) {
    let found = cursor
        .items
        .iter_many(&cursor.open.rows)
        .position(|item| item.id == wanted.0);
    if let Some(index) = found {
        cursor.jump_to(index, FocusCause::Navigated);
    }
}

impl Cursor<'_, '_> {
    fn move_vertically(&mut self, by: i32, may_wrap: bool) {
        let from = self.open.focused_index(&self.focus);
        if let Some(index) = self.open.lines.step(from, by, may_wrap) {
            self.move_to(index, FocusCause::Navigated);
        }
    }

    /// Steps a row's value. Among other kinds of item it moves the focus, which goes from the end
    /// of one line to the start of the next.
    fn move_sideways(&mut self, by: i32) {
        let item = focused_item(&self.focus, &self.items);
        if item.is_none_or(|item| item.kind.is_row()) {
            self.choose(by);
            return;
        }
        let from = self.open.focused_index(&self.focus);
        let last = self.open.rows.len() - 1;
        let next = from.saturating_add_signed(by as isize).min(last);
        self.jump_to(next, FocusCause::Navigated);
    }

    /// Moves the focus, and makes its new column the one that up and down keep to.
    fn jump_to(&mut self, index: usize, cause: FocusCause) {
        self.open.lines.aim_at(index);
        self.move_to(index, cause);
    }

    fn move_to(&mut self, index: usize, cause: FocusCause) {
        let Some(&row) = self.open.rows.get(index) else {
            return;
        };
        if self.focus.get() == Some(row) {
            return;
        }
        let is_by_keys = cause == FocusCause::Navigated;
        self.open.follows_focus = is_by_keys;
        self.focus.set(row, cause);
        self.commands.trigger(MenuSound::Move);

        let Ok(item) = self.items.get(row) else {
            return;
        };
        // Hovering over a stop on a trail does not select it, since the mouse has to cross other
        // stops on its way to the buttons for the selected one.
        if matches!(item.kind, ItemKind::Stop(_)) && !is_by_keys {
            return;
        }
        if let Some(on_focus) = &item.on_focus {
            on_focus(&mut self.commands);
        }
    }

    /// Confirms the focused item, or steps its value.
    fn choose(&mut self, step: i32) {
        let Some(item) = focused_item(&self.focus, &self.items) else {
            return;
        };
        if step == CONFIRM
            && let Some(act) = &item.act
        {
            act(&mut self.commands);
        } else if let ItemKind::Stepper { adjust, .. } = &item.kind {
            adjust(&mut self.commands, step);
        } else {
            return;
        }
        self.commands.trigger(MenuSound::Choose);
    }
}
