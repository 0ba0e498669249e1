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

use super::{Editing, cropping, derived_keys, is_open, snakes};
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
        .add_systems(Update, show_on_board.in_set(Editing::Show).run_if(is_open));
}

/// The level that is open, whether it is being edited or only looked at.
#[derive(Resource)]
pub(crate) struct Draft {
    /// Its id among the player's levels, where it goes with its first change.
    pub id: u64,
    /// The level itself. It always has a map, and has its snakes in `start.snakes`, where they fit.
    pub mode: Mode,
    /// Someone else's level, just as it came. It is played as that, and never changed.
    pub received: Option<Mode>,
    /// The level as it was before its board was made smaller.
    pub(super) uncropped: Option<Mode>,
    /// The level as this window last read or saved it. It is `None` until the first change.
    pub(super) stored: Option<OwnLevel>,
    /// The level as it was before each change, the latest last.
    undos: Vec<Mode>,
    /// The level as it was before each undo, the latest last.
    redos: Vec<Mode>,
}

/// Changes the draft in any way other than by painting.
#[derive(Event, Clone)]
pub(crate) enum EditLevel {
    /// Applies a function to the level.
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

/// Writes out the map and the snakes that a mode may only imply, and moves snakes that do not fit.
pub(super) fn spell_out(mode: &mut Mode) {
    // A draft of Crashy Bird keeps its map and snakes too, for when it is made Snake again. They
    // can be read only while the mode's game is Snake.
    let game = std::mem::replace(&mut mode.game, Mode::default().game);
    let mut terrain = mode.terrain();
    let bodies = snakes::refit(&mut terrain, &mode.bodies());

    let covered: HashSet<Cell> = bodies.iter().flatten().copied().collect();
    mode.start
        .food
        .retain(|cell| can_hold_food(terrain.tile(*cell)) && !covered.contains(cell));

    // At least one snake is a person's.
    mode.play.bots = mode.play.bots.min(bodies.len() as u32 - 1);
    mode.set_map(terrain.grid.width as usize, &terrain.tiles);
    mode.start.snakes = Some(bodies);
    mode.start.coiled = None;
    mode.snake.head = None;
    mode.game = game;
}

fn can_hold_food(tile: Option<MapTile>) -> bool {
    tile.is_some_and(|tile| tile.is_ground() && tile != MapTile::Pad)
}

impl Draft {
    /// A draft of a copy of this mode, which is not among the player's levels yet.
    pub(super) fn new(mode: &Mode) -> Self {
        let mut mode = mode.clone();
        // Options such as the board's size could not change a board that has been drawn.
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

    /// A draft of a level in My levels, if its text can be read.
    pub(super) fn of_stored(level: &OwnLevel, twists: &Twists) -> Option<Self> {
        let mode = Mode::read_draft(&level.text, &twists.0).ok()?;
        let mut draft = Self::new(&mode);
        draft.id = level.id;
        draft.stored = Some(level.clone());
        if let Some(text) = &level.uncropped {
            draft.uncropped = Mode::read_draft(text, &twists.0).ok();
        }
        if level.is_received {
            draft.received = Some(mode);
        }
        Some(draft)
    }

    /// A draft of someone else's level, which could not be kept.
    pub(super) fn of_received(mode: &Mode) -> Self {
        Self {
            received: Some(mode.clone()),
            ..Self::new(mode)
        }
    }

    /// The mode to play: someone else's level as it came, or the player's own as it is.
    pub fn playable(&self) -> &Mode {
        self.received.as_ref().unwrap_or(&self.mode)
    }

    /// What a new level starts as: a small puzzle that can be won already.
    pub fn blank() -> Mode {
        let text = include_str!("../../assets/new-level.toml");
        Mode::parse("level", text).expect("a test opens it")
    }

    /// A mode that shows only what has been drawn, with no random food and nothing from a twist.
    pub fn picture_of(level: &Mode) -> Mode {
        let mut mode = Mode {
            twists: Vec::new(),
            twist_plugins: Vec::new(),
            twist_values: default(),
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
            let has_lost_own_medals = derived_keys::update(mode, &before);
            if has_lost_own_medals {
                commands.notify("my-levels.medals-gone");
            }
        }
        self.undos.push(before);
        let too_many = self.undos.len().saturating_sub(MOST_UNDOS);
        self.undos.drain(..too_many);
        self.redos.clear();
        commands.trigger(Edited);
    }

    fn undo(&mut self, commands: &mut Commands) {
        if let Some(earlier) = self.undos.pop() {
            self.redos.push(std::mem::replace(&mut self.mode, earlier));
            commands.trigger(Edited);
        }
    }

    fn redo(&mut self, commands: &mut Commands) {
        if let Some(later) = self.redos.pop() {
            self.undos.push(std::mem::replace(&mut self.mode, later));
            commands.trigger(Edited);
        }
    }
}

fn edit(edit: On<EditLevel>, draft: ResMut<Draft>, mut commands: Commands) {
    // A plain reference lets two of the draft's fields be borrowed at once.
    let draft = draft.into_inner();
    match &*edit {
        EditLevel::Change(change) => {
            let before = draft.mode.clone();
            change(&mut draft.mode);
            draft.commit(before, &mut commands);
        }
        EditLevel::Resize(size) => {
            let before = draft.mode.clone();
            cropping::resize(&mut draft.mode, &mut draft.uncropped, *size);
            draft.commit(before, &mut commands);
        }
        EditLevel::Undo => draft.undo(&mut commands),
        EditLevel::Redo => draft.redo(&mut commands),
    }
}

/// Keeps the draft on the board, as a run that stands still, which the game's own view draws.
fn show_on_board(draft: Res<Draft>, session: Res<Session>, mut commands: Commands) {
    let shows_something_else = session.kind != PlayKind::Still || session.listing.is_some();
    let is_outdated = shows_something_else || draft.is_changed() || session.is_changed();
    if !is_outdated {
        return;
    }

    let picture = Draft::picture_of(&draft.mode);
    if shows_something_else {
        commands.trigger(Launch::still(picture.clone()));
    }
    commands.queue(move |world: &mut World| lay_out(world, picture, 0));
    commands.trigger(ApplyTheme);
}
