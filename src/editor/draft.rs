//! The level that is open, with its history, and its picture on the board.

use std::sync::Arc;

use bevy::{platform::collections::HashSet, prelude::*};

use super::{Editing, is_open, snakes};
use crate::{
    game::lay_out,
    grid::{Cell, Grid},
    mode::{MapTile, Mode, Record},
    session::{Session, events::ApplyTheme, kinds::Still, unique_id},
};

const MOST_UNDOS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Draft::new(None, &Mode::default()))
        .add_observer(edit)
        .add_systems(Update, show.in_set(Editing::Show).run_if(is_open));
}

#[derive(Resource)]
pub(crate) struct Draft {
    /// Its id among the player's levels, where it goes with its first change.
    pub id: u64,
    /// It always has a map, and its snakes in `start.snakes`, where they fit.
    pub mode: Mode,
    undos: Vec<Mode>,
    redos: Vec<Mode>,
}

#[derive(Event, Clone)]
pub(crate) enum EditLevel {
    Change(Arc<dyn Fn(&mut Mode) + Send + Sync>),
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

    /// Crops the map or adds floor, on the right and at the bottom.
    pub fn resize(width: i32, height: i32) -> Self {
        Self::new(move |mode| {
            let (old, grid) = (with_snakes(mode).terrain(), Grid { width, height, wraps: false });
            let tiles = grid.cells().map(|cell| old.tile(cell).unwrap_or(MapTile::Floor));
            mode.set_map(width as usize, &Vec::from_iter(tiles));
            mode.food.count = mode.food.count.min(grid.area() as u32);
        })
    }
}

/// A draft of Crashy Bird keeps a map and a snake, for when it is made Snake.
fn with_snakes(mode: &Mode) -> Mode {
    Mode { game: Mode::default().game, ..mode.clone() }
}

/// Spells out the map and the snakes, and moves those that do not fit.
fn spell_out(mode: &mut Mode) {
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
    pub(super) fn new(id: Option<u64>, mode: &Mode) -> Self {
        let mut mode = mode.clone();
        // They could not change a board that has been drawn.
        mode.play.options.clear();
        spell_out(&mut mode);
        Self { id: id.unwrap_or_else(unique_id), mode, undos: Vec::new(), redos: Vec::new() }
    }

    /// A small puzzle that can be won already.
    pub fn blank() -> Mode {
        let text = include_str!("../../assets/new-level.toml");
        Mode::parse("level", text).expect("a test opens it")
    }

    /// Only what has been drawn, with nothing that chance or a twist would add.
    pub fn picture_of(level: &Mode) -> Mode {
        let mut mode = Mode { twists: Vec::new(), twist_plugins: Vec::new(), ..level.clone() };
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
            (mode.medals, mode.play.solution) = (default(), None);
            if mode.play.record != Record::None {
                let can_be_won = mode.has_tile(MapTile::Exit) || mode.food.goal.is_some();
                mode.play.record = if can_be_won { Record::Time } else { Record::Score };
            }
            // A proof holds only for the seed that it was found with.
            let has_chance =
                mode.food.count > 0 || mode.food.every.is_some() || !mode.twists.is_empty();
            mode.play.seed = (mode.play.turns && has_chance).then(|| mode.play.seed.unwrap_or(1));
        }
        self.undos.push(before);
        self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
        self.redos.clear();
        commands.trigger(Edited);
    }
}

fn edit(edit: On<EditLevel>, mut draft: ResMut<Draft>, mut commands: Commands) {
    let Draft { mode, undos, redos, .. } = &mut *draft;
    let (from, to) = match &*edit {
        EditLevel::Change(change) => {
            let before = mode.clone();
            change(mode);
            return draft.commit(before, &mut commands);
        }
        EditLevel::Undo => (undos, redos),
        EditLevel::Redo => (redos, undos),
    };
    if let Some(other) = from.pop() {
        to.push(std::mem::replace(mode, other));
        commands.trigger(Edited);
    }
}

fn show(draft: Res<Draft>, session: Res<Session>, mut commands: Commands) {
    let picture = || Draft::picture_of(&draft.mode);
    if !session.kind.is_still() || session.listing.is_some() {
        commands.trigger(Still::launch(picture()));
    } else if !draft.is_changed() && !session.is_changed() {
        return;
    }
    let picture = picture();
    commands.queue(move |world: &mut World| lay_out(world, picture, 0));
    commands.trigger(ApplyTheme);
}
