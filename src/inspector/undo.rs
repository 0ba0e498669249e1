//! Undo and Redo, for every kind of edit.
//!
//! A key of the mode or the theme is set back where the run now stands. An edit of the board cannot
//! be, since the food that was moved may have been eaten, so undoing it goes back to its tick.

use bevy::prelude::*;
use coil_rules::{
    game::Position,
    history::{Bookmark, EditId, History},
    mode::{Mode, Theme},
};

use super::{Inspector, Refusable, StatusLine, edits, fields, rules, steps, travel};
use crate::session::{Session, events::Launched};

/// The most edits that can be undone.
const MOST_ENTRIES: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UndoStack>()
        .add_observer(forget_old_run);
}

#[derive(Resource, Default)]
pub(super) struct UndoStack {
    /// The edits that can be undone, with the latest last.
    done: Vec<Entry>,
    undone: Vec<Entry>,
    /// Whether the latest edit is still being made, as while its slider is dragged.
    is_in_gesture: bool,
}

struct Entry {
    label: String,
    change: Change,
}

pub(super) enum Change {
    Position {
        edit: EditId,
        after: Position,
        /// Where to make the edit again.
        made_at: Bookmark,
    },
    Mode {
        before: Box<Mode>,
        after: Box<Mode>,
        /// The history's record of it, unless it was made in the menus.
        edit: Option<EditId>,
    },
    Restart {
        before: Bookmark,
        after: Bookmark,
    },
    Theme {
        before: Box<Theme>,
        after: Box<Theme>,
    },
    /// A component or a resource that is no part of the run.
    Component {
        entity: Entity,
        before: Box<dyn Reflect>,
        after: Box<dyn Reflect>,
    },
}

impl UndoStack {
    /// The words for what Undo would take back.
    pub fn next_undo(&self) -> Option<&str> {
        Some(&self.done.last()?.label)
    }

    pub fn next_redo(&self) -> Option<&str> {
        Some(&self.undone.last()?.label)
    }

    /// Makes the next edit one of its own, and not a part of the latest.
    pub fn end_gesture(&mut self) {
        self.is_in_gesture = false;
    }
}

/// A launch ends the history, so only the changes that outlast it can still be undone.
fn forget_old_run(_: On<Launched>, session: Res<Session>, mut stack: ResMut<UndoStack>) {
    stack.undone.clear();
    stack.end_gesture();
    stack.done.retain_mut(|entry| match &mut entry.change {
        Change::Position { .. } | Change::Restart { .. } => false,
        Change::Mode { edit, .. } => {
            *edit = None;
            session.tweaked
        }
        Change::Theme { .. } => session.tweaked,
        Change::Component { .. } => true,
    });
}

/// The edit that the next one continues, if a gesture is under way.
pub(super) fn edit_of_this_gesture(world: &World) -> Option<EditId> {
    let stack = world.resource::<UndoStack>();
    if !stack.is_in_gesture {
        return None;
    }
    match stack.done.last()?.change {
        Change::Position { edit, .. } => Some(edit),
        Change::Mode { edit, .. } => edit,
        _ => None,
    }
}

/// Notes a change that has just been made. All those of one gesture are undone together.
pub(super) fn push(world: &mut World, label: String, mut change: Change) {
    world.resource_scope(|world, mut stack: Mut<UndoStack>| {
        if stack.is_in_gesture
            && let Some(latest) = stack.done.last_mut()
            && take_over(&mut change, &mut latest.change, world)
        {
            stack.done.pop();
        }
        stack.done.push(Entry { label, change });
        if stack.done.len() > MOST_ENTRIES {
            stack.done.remove(0);
        }
        stack.undone.clear();
        stack.is_in_gesture = true;
    });
}

/// Makes a change begin where the one before it began, and returns whether the two are alike enough
/// for that.
fn take_over(new: &mut Change, old: &mut Change, world: &mut World) -> bool {
    use std::mem::swap;

    match (new, old) {
        (Change::Position { edit, .. }, Change::Position { edit: first, .. }) => {
            return edit == first;
        }
        (Change::Mode { before, .. }, Change::Mode { before: first, .. }) => swap(before, first),
        (Change::Theme { before, .. }, Change::Theme { before: first, .. }) => swap(before, first),
        (Change::Component { before, .. }, Change::Component { before: first, .. }) => {
            swap(before, first);
        }
        (Change::Restart { before, .. }, Change::Restart { before: first, .. }) => {
            // Nobody wants a branch for each width that a slider has passed through.
            world.resource_mut::<History>().drop_branch(before.branch);
            swap(before, first);
        }
        _ => return false,
    }
    true
}

pub(super) fn undo(world: &mut World) -> Refusable {
    let mut stack = world.resource_mut::<UndoStack>();
    stack.end_gesture();
    let mut entry = stack.done.pop().ok_or("There is nothing to undo.")?;
    steps::finish_tick(world);
    // An edit that can no longer be undone is dropped, so that those before it still can be.
    take_back(world, &mut entry.change)?;

    world.resource_mut::<Inspector>().status = StatusLine::Note(format!("Undone: {}", entry.label));
    world.resource_mut::<UndoStack>().undone.push(entry);
    Ok(())
}

pub(super) fn redo(world: &mut World) -> Refusable {
    let mut stack = world.resource_mut::<UndoStack>();
    stack.end_gesture();
    let mut entry = stack.undone.pop().ok_or("There is nothing to redo.")?;
    steps::finish_tick(world);
    make_again(world, &mut entry)?;

    world.resource_mut::<Inspector>().status = StatusLine::Note(format!("Redone: {}", entry.label));
    world.resource_mut::<UndoStack>().done.push(entry);
    Ok(())
}

fn take_back(world: &mut World, change: &mut Change) -> Refusable {
    match change {
        Change::Position { edit, made_at, .. } => {
            go_to_before(world, *edit)?;
            *made_at = world.resource::<History>().here();
            Ok(())
        }
        Change::Mode { before, edit, .. } => set_mode_back(world, before, *edit),
        Change::Restart { before, .. } => travel::go_to(world, *before),
        Change::Theme { before, .. } => rules::apply_theme(world, Theme::clone(before)),
        Change::Component { entity, before, .. } => set_component(world, *entity, &**before),
    }
}

/// Goes to the moment before an edit, and stops there.
fn go_to_before(world: &mut World, edit: EditId) -> Refusable {
    travel::catch_up(world)?;
    let came_from = world.resource::<History>().here();
    travel::jump(world, |history| history.take_back(edit))?;
    travel::stop_after_travel(world, came_from);
    Ok(())
}

/// Sets the old rules again if the run has gone on under the new ones. Otherwise, or if the old
/// rules no longer fit the board, it takes the edit out of the history.
fn set_mode_back(world: &mut World, before: &Mode, edit: Option<EditId>) -> Refusable {
    let Some(edit) = edit else {
        return rules::apply_mode(world, before.clone(), "Undid a change").map(drop);
    };
    travel::catch_up(world)?;
    let history = world.resource::<History>();
    let made_at = history.tick_of_edit_in_force(edit);
    let has_gone_on = made_at.is_some_and(|tick| tick < history.here().tick);
    if has_gone_on && rules::apply_mode(world, before.clone(), "Undid a change").is_ok() {
        return Ok(());
    }

    go_to_before(world, edit)?;
    // One drag of a slider may have made an edit in each of several ticks.
    if world.resource::<Mode>() != before {
        rules::apply_mode(world, before.clone(), "Undid a change")?;
    }
    Ok(())
}

fn make_again(world: &mut World, entry: &mut Entry) -> Refusable {
    match &mut entry.change {
        Change::Position {
            edit,
            after,
            made_at,
        } => {
            travel::go_to(world, *made_at)?;
            *edit = edits::commit(world, entry.label.clone(), after);
        }
        Change::Mode { after, .. } => {
            entry.change = rules::apply_mode(world, Mode::clone(after), &entry.label)?;
        }
        Change::Restart { after, .. } => travel::go_to(world, *after)?,
        Change::Theme { after, .. } => rules::apply_theme(world, Theme::clone(after))?,
        Change::Component { entity, after, .. } => set_component(world, *entity, &**after)?,
    }
    Ok(())
}

fn set_component(world: &mut World, entity: Entity, value: &dyn Reflect) -> Refusable {
    travel::check_is_own(world.resource())?;
    let old = fields::copy(value).and_then(|copy| fields::swap_component(world, entity, copy));
    if old.is_none() {
        return Err("The entity that was changed has gone.".into());
    }
    edits::mark_as_edited(world);
    Ok(())
}
