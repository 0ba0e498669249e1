//! The level that is open, with its history, and its picture on the board.

use std::sync::Arc;

use bevy::{platform::collections::HashSet, prelude::*};
use coil_rules::{
    game::lay_out,
    grid::Cell,
    ids::unique_id,
    mode::{MapTile, Mode},
    twists::Twists,
};

use super::{Editing, cropping, is_open, keys_that_follow, snakes};
use crate::{
    notice::Notify,
    session::{
        PlayKind, Session,
        events::{ApplyTheme, Launch},
    },
    storage::OwnLevel,
};

const MOST_UNDOS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Draft::new(&Mode::default()))
        .add_observer(edit)
        .add_systems(Update, show.in_set(Editing::Show).run_if(is_open));
}

#[derive(Resource)]
pub(crate) struct Draft {
    /// Its id among the player's levels, where it goes with its first change.
    pub id: u64,
    /// It always has a map, and its snakes in `start.snakes`, where they fit.
    pub mode: Mode,
    /// Someone else's level, just as it came. It is played as that, and never changed.
    pub received: Option<Mode>,
    /// The level as it was before its board was made smaller.
    pub(super) uncropped: Option<Mode>,
    /// The level as this window last read or saved it. It is `None` until the first change.
    pub(super) stored: Option<OwnLevel>,
    undos: Vec<Mode>,
    redos: Vec<Mode>,
}

#[derive(Event, Clone)]
pub(crate) enum EditLevel {
    Change(Arc<dyn Fn(&mut Mode) + Send + Sync>),
    /// Crops the map or adds to it, on the right and at the bottom.
    Resize(IVec2),
    Undo,
    Redo,
}

/// The draft has changed for good, and not only in the middle of a stroke.
#[derive(Event)]
pub(super) struct Edited;

impl EditLevel {
    pub fn new(change: impl Fn(&mut Mode) + Send + Sync + 'static) -> Self {
        Self::Change(Arc::new(change))
    }
}

/// Spells out the map and the snakes, and moves those that do not fit. A draft of Crashy Bird keeps
/// them too, for when it is made Snake.
pub(super) fn spell_out(mode: &mut Mode) {
    let game = std::mem::replace(&mut mode.game, Mode::default().game);
    let (mut terrain, bodies) = (mode.terrain(), mode.bodies());
    let bodies = snakes::refit(&mut terrain, &bodies);
    let covered = HashSet::<_>::from_iter(bodies.concat());
    let is_clear = |cell: &Cell| {
        let tile = terrain.tile(*cell).filter(|&tile| tile != MapTile::Pad);
        tile.is_some_and(MapTile::is_ground) && !covered.contains(cell)
    };
    mode.start.food.retain(is_clear);
    mode.play.bots = mode.play.bots.min(bodies.len() as u32 - 1);
    mode.set_map(terrain.grid.width as usize, &terrain.tiles);
    (mode.start.snakes, mode.snake.head, mode.game) = (Some(bodies), None, game);
}

impl Draft {
    pub(super) fn new(mode: &Mode) -> Self {
        let mut mode = mode.clone();
        // They could not change a board that has been drawn.
        mode.play.options.clear();
        spell_out(&mut mode);
        Self {
            id: unique_id(),
            mode,
            received: None,
            uncropped: None,
            stored: None,
            undos: Vec::new(),
            redos: Vec::new(),
        }
    }

    /// Of a level in My levels, if it can be read.
    pub(super) fn of_stored(level: &OwnLevel, twists: &Twists) -> Option<Self> {
        let read = |text: &String| Mode::read_draft(text, &twists.0).ok();
        let mode = read(&level.text)?;
        Some(Self {
            id: level.id,
            received: level.is_received.then(|| mode.clone()),
            uncropped: level.uncropped.as_ref().and_then(read),
            stored: Some(level.clone()),
            ..Self::new(&mode)
        })
    }

    /// Of someone else's level, which could not be kept.
    pub(super) fn of_received(mode: &Mode) -> Self {
        Self {
            received: Some(mode.clone()),
            ..Self::new(mode)
        }
    }

    /// The rules that Play plays by.
    pub fn playable(&self) -> &Mode {
        self.received.as_ref().unwrap_or(&self.mode)
    }

    /// A small puzzle that can be won already.
    pub fn blank() -> Mode {
        let text = include_str!("../../assets/new-level.toml");
        Mode::parse("level", text).expect("a test opens it")
    }

    /// Only what has been drawn, with nothing that chance or a twist would add.
    pub fn picture_of(level: &Mode) -> Mode {
        let mut mode = Mode {
            twists: Vec::new(),
            twist_plugins: Vec::new(),
            ..level.clone()
        };
        mode.food.count = 0;
        mode
    }

    /// Makes one step of the history of all that has changed since `before`.
    pub(super) fn commit(&mut self, before: Mode, commands: &mut Commands) {
        let mode = &mut self.mode;
        spell_out(mode);
        if *mode == before {
            return;
        }
        if mode.rules_only() != before.rules_only() {
            let has_lost_own_medals = keys_that_follow::update(mode, &before);
            if has_lost_own_medals {
                commands.notify("my-levels.medals-gone");
            }
        }
        self.undos.push(before);
        self.undos
            .drain(..self.undos.len().saturating_sub(MOST_UNDOS));
        self.redos.clear();
        commands.trigger(Edited);
    }
}

fn edit(edit: On<EditLevel>, mut draft: ResMut<Draft>, mut commands: Commands) {
    let before = draft.mode.clone();
    let Draft {
        mode,
        uncropped,
        undos,
        redos,
        ..
    } = &mut *draft;
    match &*edit {
        EditLevel::Change(change) => change(mode),
        EditLevel::Resize(size) => cropping::resize(mode, uncropped, *size),
        EditLevel::Undo => return step_through_history(mode, undos, redos, &mut commands),
        EditLevel::Redo => return step_through_history(mode, redos, undos, &mut commands),
    }
    draft.commit(before, &mut commands);
}

fn step_through_history(
    mode: &mut Mode,
    from: &mut Vec<Mode>,
    to: &mut Vec<Mode>,
    commands: &mut Commands,
) {
    if let Some(other) = from.pop() {
        to.push(std::mem::replace(mode, other));
        commands.trigger(Edited);
    }
}

fn show(draft: Res<Draft>, session: Res<Session>, mut commands: Commands) {
    let picture = || Draft::picture_of(&draft.mode);
    if session.kind != PlayKind::Still || session.listing.is_some() {
        commands.trigger(Launch::still(picture()));
    } else if !draft.is_changed() && !session.is_changed() {
        return;
    }
    let picture = picture();
    commands.queue(move |world: &mut World| lay_out(world, picture, 0));
    commands.trigger(ApplyTheme);
}
