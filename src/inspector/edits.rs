//! Changes the run by hand. Every edit is checked, entered in the history, and can be undone.

use bevy::prelude::*;
use coil_rules::{
    game::{BoardEdit, Cell, PartOfRun, Position, Run, Segment},
    history::{Edit, EditId, History},
    mode::Mode,
    replay::{Assist, Recording},
};

use super::{
    Refusable, fields, rules,
    selection::{Occupants, Selection},
    steps, travel,
    undo::{self, Change},
};
use crate::session::{PlayKind, Session};

pub(super) fn edit_board(world: &mut World, edit: &BoardEdit) -> Refusable {
    check_can_edit(world)?;
    let kind = &world.resource::<Session>().kind;
    let changes_players = matches!(edit, BoardEdit::AddSnake(_) | BoardEdit::DeleteSnake(_));
    if changes_players && (kind.is_match() || *kind == PlayKind::Review) {
        return Err("The players of a party or a replay cannot change.".into());
    }
    let (position, label) = Position::of(world).edited(edit)?;
    if let BoardEdit::Move { from, to } = *edit {
        move_entities(world, from, to);
    }
    commit_undoably(world, label, &position);
    Ok(())
}

/// Moves the entities themselves, so that they stay selected. Restoring a snapshot would despawn a
/// food that is on another cell, and spawn a new one.
fn move_entities(world: &mut World, from: Cell, to: Cell) {
    let mut pieces = world.query_filtered::<&mut Cell, (With<PartOfRun>, Without<Segment>)>();
    for mut cell in pieces.iter_mut(world) {
        if *cell == from {
            *cell = to;
        }
    }
}

/// Refuses unless the run's position can be changed now.
fn check_can_edit(world: &mut World) -> Refusable {
    check_is_between_ticks(world)?;
    if !world.resource::<Run>().is_playing() {
        return Err("The run is over. Go back a tick to change it.".into());
    }
    Ok(())
}

/// Refuses unless the game is at a place of its history.
pub(super) fn check_is_between_ticks(world: &mut World) -> Refusable {
    travel::catch_up(world)?;
    if steps::is_in_mid_tick(world) {
        return Err("Step to the end of this tick first.".into());
    }
    Ok(())
}

fn commit_undoably(world: &mut World, label: String, position: &Position) {
    let edit = commit(world, label.clone(), position);
    let change = Change::Position {
        edit,
        after: position.clone(),
        made_at: world.resource::<History>().here(),
    };
    undo::push(world, label, change);
}

/// Puts the game into a position that has been checked, and enters that in the history.
pub(super) fn commit(world: &mut World, label: String, position: &Position) -> EditId {
    let old_mode = world.resource::<Mode>().clone();
    let has_new_mode = old_mode != *position.mode;
    let replayed = if has_new_mode {
        reach_by_presses(world, position)
    } else {
        None
    };
    let continued_edit = undo::edit_of_this_gesture(world);

    let id = travel::with_history(world, |world, history| {
        let presses = world.resource::<Recording>().presses.clone();
        let position = replayed.as_ref().unwrap_or(position);
        if has_new_mode {
            position.jump(world);
        } else {
            position.repair(world);
        }

        // The position is read back, since restoring it has worked out the speed anew.
        let edit = Edit {
            label,
            position: Position::of(world),
            is_replayable: replayed.is_some(),
        };
        let id = match continued_edit {
            Some(id) if history.replace_edit(id, edit.clone(), &presses) => id,
            _ => history.add_edit(edit, &presses),
        };
        world.resource_mut::<Recording>().presses = presses;
        id
    });

    if world.resource::<Run>().is_playing() {
        travel::reopen_attempt(world);
    }
    mark_as_edited(world);
    travel::follow_position(world, &old_mode);
    id
}

/// Keeps the attempt from setting a record. One whose result is stored already stays as it was.
pub(super) fn mark_as_edited(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    if session.is_open() || !session.is_played() {
        session.mark(Assist::Edited);
    }
}

/// Plays the run's presses under the position's rules, and returns where they lead if that is the
/// same position. A run keeps its replay through such a change, of which a new speed is one.
fn reach_by_presses(world: &World, position: &Position) -> Option<Position> {
    if !world.resource::<Session>().is_played() {
        return None;
    }
    let run = position.snapshot.run();
    let replay = world.resource::<Recording>().to_replay(&position.mode, run);
    let replayed = replay.last_moment();

    let is_same = replayed.position_key(true) == position.snapshot.position_key(true)
        && replayed.run().outcome() == run.outcome()
        && replayed.run().presses == run.presses;
    is_same.then(|| Position {
        mode: position.mode.clone(),
        snapshot: replayed.into(),
    })
}

pub(super) fn set_component(
    world: &mut World,
    entity: Entity,
    value: Box<dyn Reflect>,
) -> Refusable {
    if let Some(&to) = value.downcast_ref::<Cell>()
        && let Ok(Some(edit)) = world.run_system_cached_with(edit_that_moves, (entity, to))
    {
        return edit_board(world, &edit);
    }

    let name = value.reflect_short_type_path().to_owned();
    let label = format!("Changed {name}");
    let after = fields::copy(&*value);
    let (before, scope) = change_world(world, &label, |world| {
        fields::swap_component(world, entity, value)
    })?;
    if scope == Scope::OutsideRun
        && let Some(before) = before
        && let Some(after) = after
    {
        let change = Change::Component {
            entity,
            before,
            after,
        };
        undo::push(world, label, change);
    }
    Ok(())
}

/// The edit that takes an entity to a cell with all that belongs to it: a segment's whole snake, or
/// the things on a food.
fn edit_that_moves(
    In((entity, to)): In<(Entity, Cell)>,
    occupants: Occupants,
    mode: Res<Mode>,
) -> Option<BoardEdit> {
    if !mode.has_snakes() {
        return None;
    }
    let from = occupants.cell_of(entity)?;
    match occupants.selection_of(entity) {
        Selection::Segment { snake, .. } => Some(BoardEdit::ShiftSnake(snake, from, to)),
        _ => Some(BoardEdit::Move { from, to }),
    }
}

/// What a change to the world has turned out to touch.
#[derive(PartialEq)]
pub(super) enum Scope {
    Run,
    OutsideRun,
}

/// Lets `change` do anything to the world. What that does to the run becomes an edit, or else is
/// taken back if it makes no sense.
pub(super) fn change_world<R>(
    world: &mut World,
    label: &str,
    change: impl FnOnce(&mut World) -> R,
) -> Refusable<(R, Scope)> {
    travel::check_is_own(world.resource())?;
    let can_edit = check_can_edit(world);
    let before = Position::of(world);

    let result = change(world);
    world.flush();
    let after = Position::of(world);
    if after == before {
        if !before.has_whole_snakes_in(world) {
            put_back(world, &before);
            return Err("A snake's `Body` must list its segments, and nothing else.".into());
        }
        mark_as_edited(world);
        return Ok((result, Scope::OutsideRun));
    }

    if after.mode != before.mode {
        world.insert_resource(Mode::clone(&before.mode));
        rules::change_mode(world, Mode::clone(&after.mode))?;
        return Ok((result, Scope::Run));
    }
    let verdict = can_edit
        .and_then(|()| after.check_progress_of(&before))
        .and_then(|()| after.check_edit_of(&before));
    if let Err(reason) = verdict {
        put_back(world, &before);
        return Err(reason);
    }
    commit_undoably(world, label.into(), &after);
    Ok((result, Scope::Run))
}

/// Takes back a change that has been refused.
fn put_back(world: &mut World, before: &Position) {
    // The history is taken out, so that it does not take this for a jump in time.
    let history = world.remove_resource::<History>();
    let presses = world.resource::<Recording>().presses.clone();
    before.repair(world);
    world.resource_mut::<Recording>().presses = presses;
    if let Some(history) = history {
        world.insert_resource(history);
    }
}
