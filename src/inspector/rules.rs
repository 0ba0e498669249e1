//! Changes the mode and the theme under a run, and restarts it where the board cannot go on.

use bevy::prelude::*;
use coil_rules::{
    catalog::Catalog,
    game::{Position, Run},
    history::History,
    keyfile::Key,
    mode::{MapTile, Mode, Theme, TwistSetting},
};

use super::{
    Refusable, edits,
    seats::{self, HandedOver},
    steps, travel,
    undo::{self, Change, UndoStack},
};
use crate::{
    screen::Screen,
    session::{
        Clock, PlayKind, Session,
        events::{ApplyTheme, CloseAttempt, Launched, Restart, Restarting},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Baseline>()
        .add_observer(note_launched_mode)
        .add_observer(note_applied_theme)
        .add_observer(restart_replay_as_recorded);
}

/// The mode and the theme before the inspector changed them. A key that differs is marked.
#[derive(Resource, Default)]
pub(super) struct Baseline {
    pub mode: Mode,
    pub theme: Theme,
    /// Whether these were tweaked themselves, as those of a continued run may be.
    is_tweaked: bool,
}

impl Baseline {
    /// Takes what has been written over the mode's own file as the baseline. The run still sets no
    /// record, until the mode is started again from the menus.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn follow_save(&mut self, mode: &Mode, theme: &Theme) {
        self.mode = mode.clone();
        self.theme = theme.clone();
        self.is_tweaked = true;
    }
}

/// The value that a mode has for a twist's setting, which is the default if the twist is off there.
pub(super) fn setting_in(mode: &Mode, setting: &TwistSetting) -> u32 {
    for own in mode.twist_settings() {
        if own.twist == setting.twist && own.name == setting.name {
            return own.value;
        }
    }
    setting.default
}

/// A restart of a tweaked run keeps the baseline, so that its keys stay marked.
fn note_launched_mode(
    launched: On<Launched>,
    session: Res<Session>,
    mode: Res<Mode>,
    mut baseline: ResMut<Baseline>,
    mut listing: Local<Option<String>>,
) {
    let is_same_mode = launched.is_new_attempt || *listing == session.listing;
    if !session.tweaked || !is_same_mode {
        baseline.mode = mode.clone();
        baseline.is_tweaked = session.tweaked;
    }
    listing.clone_from(&session.listing);
}

fn note_applied_theme(_: On<ApplyTheme>, mut commands: Commands) {
    // As a command, this comes after the observer that sets the theme.
    commands.run_system_cached(|theme: Res<Theme>, mut baseline: ResMut<Baseline>| {
        baseline.theme = theme.clone();
    });
}

/// A replay that is watched again has its own rules again, since its presses were made under those.
fn restart_replay_as_recorded(_: On<Restarting>, session: Res<Session>, mut mode: ResMut<Mode>) {
    if let Some(replay) = travel::watched_replay(&session) {
        mode.set_if_neq(replay.mode.clone());
    }
}

/// Changes the rules, and notes that for Undo.
pub(super) fn change_mode(world: &mut World, mut new: Mode) -> Refusable {
    let twists = &world.resource::<Catalog>().twists.0;
    if let Err(fault) = new.find_twists(twists).and_then(|()| new.check()) {
        return Err(format!("{}.", fault.reason));
    }
    let label = label_of_change(world.resource(), &new);
    let change = apply_mode(world, new, &label)?;
    undo::push(world, label, change);
    Ok(())
}

/// Names the first key that differs.
fn label_of_change(old: &Mode, new: &Mode) -> String {
    for key in Key::all::<Mode>() {
        if key.get(old) != key.get(new) {
            return format!("Changed {}", key.name);
        }
    }
    for (old, new) in old.twist_settings().iter().zip(new.twist_settings()) {
        if old.value != new.value {
            return format!("Changed {}", new.key());
        }
    }
    "Changed the mode".into()
}

/// Puts new rules under the run, or restarts it with the same seed if they lay the board out anew.
pub(super) fn apply_mode(world: &mut World, new: Mode, label: &str) -> Refusable<Change> {
    travel::check_is_own(world.resource())?;
    let old = world.resource::<Mode>().clone();
    let mut edit = None;

    let is_in_menus = world.resource::<Session>().kind.screen() == Screen::Menus;
    if is_in_menus || needs_restart(&old, &new) || sets_twists_up_anew(world, &new) {
        let seed = world.resource::<Run>().seed();
        let keeps_kind = is_in_menus || world.resource::<Session>().kind == PlayKind::Watch;
        if let Some(restart) = restart(world, new.clone(), Some(seed), keeps_kind)? {
            return Ok(restart);
        }
    } else {
        edits::check_is_between_ticks(world)?;
        let before = Position::of(world);
        let after = Position {
            mode: new.clone().into(),
            snapshot: before.snapshot.clone(),
        };
        after.check_edit_of(&before)?;
        edit = Some(edits::commit(world, label.into(), &after));
    }
    Ok(Change::Mode {
        before: old.into(),
        after: new.into(),
        edit,
    })
}

/// Whether the new mode differs in more of its opening than its walls.
fn needs_restart(old: &Mode, new: &Mode) -> bool {
    old.game != new.game
        || old.twists != new.twists
        || old.board.width != new.board.width
        || old.board.height != new.board.height
        || old.bodies() != new.bodies()
        || old.start.food != new.start.food
        || tiles_without_walls(old) != tiles_without_walls(new)
}

/// Whether a twist's setting changes before anything has happened. The opening may depend on it.
fn sets_twists_up_anew(world: &World, new: &Mode) -> bool {
    let history = world.get_resource::<History>();
    let is_set_up_by_hand = history.is_some_and(|history| history.set_up_by_hand().is_some());
    let is_at_opening = world.resource::<Run>().tick() == 0 && !is_set_up_by_hand;
    is_at_opening && new.twist_settings() != world.resource::<Mode>().twist_settings()
}

fn tiles_without_walls(mode: &Mode) -> Vec<MapTile> {
    let mut tiles = mode.terrain().tiles;
    for tile in &mut tiles {
        if *tile == MapTile::Wall {
            *tile = MapTile::Floor;
        }
    }
    tiles
}

pub(super) fn restart_with_seed(world: &mut World, seed: Option<u64>) -> Refusable {
    travel::check_has_run(world.resource())?;
    let mut session = world.resource_mut::<Session>();
    // Unlike the seed of a restart for new rules, this one also holds for the game's own restarts.
    session.seed = seed;
    let keeps_kind = session.kind == PlayKind::Watch || session.kind.is_match();

    let mode = world.resource::<Mode>().clone();
    if let Some(change) = restart(world, mode, seed, keeps_kind)? {
        undo::push(world, "Restarted".into(), change);
    }
    Ok(())
}

/// Launches another run, and keeps the pause, the pilots and the history. If there is a history, it
/// returns the way back to the old run.
fn restart(
    world: &mut World,
    mode: Mode,
    seed: Option<u64>,
    keeps_kind: bool,
) -> Refusable<Option<Change>> {
    steps::finish_tick(world);
    let has_history = travel::catch_up(world).is_ok();
    let old_mode = world.resource::<Mode>().clone();
    let was_held = world.resource::<Clock>().held;
    let handed_over = world.resource::<HandedOver>().clone();
    // A launch clears these two, so they are taken out of its way.
    let history = world.remove_resource::<History>();
    let undo_stack = std::mem::take(&mut *world.resource_mut::<UndoStack>());

    launch_again(world, mode, seed, keeps_kind);

    world.insert_resource(undo_stack);
    world.resource_mut::<Clock>().held = was_held;
    follow_mode(world, &old_mode);
    if !has_history {
        return Ok(None);
    }
    let mut history = history.expect("catching up has made one");
    let before = history.here();
    history.start_over(Position::of(world));
    let after = history.here();
    world.insert_resource(history);
    seats::hand_over_again(world, &handed_over)?;
    Ok(Some(Change::Restart { before, after }))
}

/// The old attempt is closed first, as what it was. With other rules or another seed, the new one
/// is no longer the day's board, the ghost's race or the replay.
fn launch_again(world: &mut World, mode: Mode, seed: Option<u64>, keeps_kind: bool) {
    world.trigger(CloseAttempt);
    world.flush();

    let is_tweaked = differs_from_baseline(world, &mode);
    let mut session = world.resource_mut::<Session>();
    if !keeps_kind {
        session.kind = PlayKind::Solo;
        session.replay = None;
    }
    session.attempt.is_closed = true;
    session.tweaked = is_tweaked;
    let lasting_seed = std::mem::replace(&mut session.seed, seed);

    world.insert_resource(mode);
    world.trigger(Restart);
    world.flush();
    world.resource_mut::<Session>().seed = lasting_seed;
}

/// Follows a change of the mode: it may name another theme, and may be the baseline again.
pub(super) fn follow_mode(world: &mut World, old_mode: &Mode) {
    let mode = world.resource::<Mode>().clone();
    if mode == *old_mode {
        return;
    }
    if mode.theme != old_mode.theme
        && let Ok(theme) = world.resource::<Catalog>().theme(mode.theme.as_deref())
    {
        world.resource_mut::<Baseline>().theme = theme.clone();
        world.insert_resource(theme);
    }
    world.resource_mut::<Session>().tweaked = differs_from_baseline(world, &mode);
}

fn differs_from_baseline(world: &World, mode: &Mode) -> bool {
    let baseline = world.resource::<Baseline>();
    baseline.is_tweaked || *mode != baseline.mode || *world.resource::<Theme>() != baseline.theme
}

/// Changes the theme, and notes that for Undo.
pub(super) fn change_theme(world: &mut World, new: Theme) -> Refusable {
    let change = Change::Theme {
        before: world.resource::<Theme>().clone().into(),
        after: new.clone().into(),
    };
    apply_theme(world, new)?;
    undo::push(world, "Changed the theme".into(), change);
    Ok(())
}

pub(super) fn apply_theme(world: &mut World, theme: Theme) -> Refusable {
    travel::check_is_own(world.resource())?;
    world.insert_resource(theme);
    edits::mark_as_edited(world);
    world.resource_mut::<Session>().tweaked = differs_from_baseline(world, world.resource());
    Ok(())
}
