//! Shows a pilot the board. It sees what a player sees, and nothing of the seed.

use std::iter;

use bevy_ecs::{prelude::*, query::QueryData, system::SystemParam};

use crate::{
    game::{
        Board, Body, Expires, Food, Gait, Harmful, Hazards, Head, Health, Linked, Run, Thing, Wake,
        Wanted,
    },
    grid::{Cell, Direction},
    mode::Mode,
};

/// The queries and resources that every pilot's [`Sight`] is made from.
///
/// Deriving `SystemParam` lets a system ask for all of them as one parameter.
#[derive(SystemParam)]
pub struct Scene<'w, 's> {
    snakes: Query<'w, 's, SnakeData>,
    food: Query<'w, 's, (&'static Cell, &'static Food)>,
    things: Query<'w, 's, ThingSight, With<Thing>>,
    /// Looks up the cells of a body's segments.
    cells: Query<'w, 's, &'static Cell>,
    hazards: Option<Res<'w, Hazards>>,
    board: Res<'w, Board>,
    mode: Res<'w, Mode>,
    run: Res<'w, Run>,
}

/// The components of a snake's head. Deriving `QueryData` gives a query's items named fields.
#[derive(QueryData)]
struct SnakeData {
    head: &'static Head,
    body: &'static Body,
    cell: &'static Cell,
    wake: Option<&'static Wake>,
    health: Option<&'static Health>,
    gait: Option<&'static Gait>,
}

/// What a pilot can read of a [`Thing`] without knowing which twist it is from.
#[derive(QueryData)]
pub struct ThingSight {
    /// Where it is.
    pub cell: &'static Cell,
    /// Present if it can be eaten.
    pub food: Option<&'static Food>,
    /// Present if it is worth going to.
    pub wanted: Option<&'static Wanted>,
    /// Present if it is about to kill.
    pub harmful: Option<&'static Harmful>,
    /// Present if it leads to another thing.
    pub linked: Option<&'static Linked>,
    /// Present if it will go away by itself.
    pub expires: Option<&'static Expires>,
}

// Snakes and food are sorted, so that no pilot's decision depends on the order of entities.
impl Scene<'_, '_> {
    /// Iterates over the player of each living snake that moves in the next tick.
    pub(super) fn players_to_move(&self) -> impl Iterator<Item = usize> {
        self.snakes
            .iter()
            .filter(|snake| snake.head.is_alive() && !snake.head.is_wild())
            .filter(|snake| snake.gait != Some(&Gait::Slow))
            .map(|snake| snake.head.player())
    }

    /// Returns the living snakes whose heads are on the floor, in the order of their numbers.
    pub(super) fn snakes(&self) -> Vec<SnakeSight<'_>> {
        let mut snakes = Vec::new();
        for snake in &self.snakes {
            if !snake.head.is_alive() || !self.board.is_floor(*snake.cell) {
                continue;
            }
            snakes.push(SnakeSight {
                cells: &self.cells,
                head_cell: *snake.cell,
                head: snake.head,
                body: snake.body,
                wake: snake.wake.map_or(0, |wake| wake.0),
                health: snake.health,
                sits_out_next_tick: snake.gait == Some(&Gait::Slow),
            });
        }
        snakes.sort_by_cached_key(|snake| snake.head.snake());
        snakes
    }

    /// Returns the cells with food that can be eaten and costs no points, in row order.
    pub(super) fn food(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (&cell, food) in &self.food {
            if !food.is_withheld && food.points >= 0 {
                cells.push(cell);
            }
        }
        cells.sort_by_cached_key(|cell| cell.row_order());
        cells
    }

    /// Makes the sight of the snake `me`. The lists are passed in, so that all pilots share them.
    pub(super) fn sight<'a>(
        &'a self,
        me: SnakeSight<'a>,
        snakes: &'a [SnakeSight<'a>],
        food: &'a [Cell],
    ) -> Sight<'a> {
        Sight {
            scene: self,
            me,
            snakes,
            food,
        }
    }
}

/// The board as one snake's pilot sees it.
pub struct Sight<'a> {
    scene: &'a Scene<'a, 'a>,
    me: SnakeSight<'a>,
    snakes: &'a [SnakeSight<'a>],
    food: &'a [Cell],
}

impl<'a> Sight<'a> {
    /// Returns the board, which knows its shape and what is on each cell.
    pub fn board(&self) -> &'a Board {
        &self.scene.board
    }

    /// Returns the snake that is being steered.
    pub fn me(&self) -> SnakeSight<'a> {
        self.me
    }

    /// Iterates over the living snakes that are not this player's.
    pub fn rivals(&self) -> impl Iterator<Item = SnakeSight<'a>> {
        self.snakes
            .iter()
            .copied()
            .filter(|snake| snake.player() != self.me.player())
    }

    /// Returns the cells with food that costs no points, in row order.
    pub fn food(&self) -> &'a [Cell] {
        self.food
    }

    /// Returns the number of the latest tick.
    pub fn tick(&self) -> u32 {
        self.scene.run.tick()
    }

    /// Returns the rival whose head is the fewest steps away, if nothing were in the way.
    pub fn nearest_rival(&self) -> Option<SnakeSight<'a>> {
        let grid = self.board().grid();
        self.rivals()
            .min_by_key(|rival| grid.distance(rival.head(), self.me.head()))
    }

    /// Iterates over the other living snakes of the same player, which a twist may have added.
    pub fn own_extra_snakes(&self) -> impl Iterator<Item = SnakeSight<'a>> {
        let player = self.me.player();
        self.snakes
            .iter()
            .copied()
            .filter(move |snake| snake.player() == player && !snake.is_main())
    }

    /// Iterates over what twists and the map have put on the board, in no particular order.
    pub fn things(&self) -> impl Iterator<Item = ThingSightItem<'a, 'a>> {
        self.scene.things.iter()
    }

    /// Returns the cells that cost health, if the mode has any.
    pub fn hazards(&self) -> Option<Hazards> {
        self.scene.hazards.as_deref().copied()
    }

    /// Returns the rules of the run.
    pub fn mode(&self) -> &'a Mode {
        &self.scene.mode
    }
}

/// A living snake in a [`Sight`].
#[derive(Clone, Copy)]
pub struct SnakeSight<'a> {
    /// Looks up the cells of the body's segments.
    cells: &'a Query<'a, 'a, &'static Cell>,
    head_cell: Cell,
    head: &'a Head,
    body: &'a Body,
    wake: u32,
    health: Option<&'a Health>,
    sits_out_next_tick: bool,
}

impl<'a> SnakeSight<'a> {
    /// Returns whose snake this is, counting from 0.
    pub fn player(&self) -> usize {
        self.head.player()
    }

    /// Returns the cell of its head.
    pub fn head(&self) -> Cell {
        self.head_cell
    }

    /// Returns the three directions that do not turn back: straight on, left and right.
    pub fn ways(&self) -> [Direction; 3] {
        let ahead = self.heading();
        [ahead, ahead.turned(-1), ahead.turned(1)]
    }

    /// Returns its number of cells.
    pub fn length(&self) -> usize {
        self.body.length()
    }

    /// Iterates over its cells, head first.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<'a> {
        let segments = self.cells.iter_many(self.body.iter()).copied();
        iter::once(self.head_cell).chain(segments)
    }

    /// Returns the direction of its last move.
    pub fn heading(&self) -> Direction {
        self.head.facing()
    }

    /// Returns the number of cells that it has yet to grow by.
    pub fn growth(&self) -> u32 {
        let pending = self.head.growth.max(0);
        self.body.lumps.saturating_add_signed(pending)
    }

    /// Returns for how many ticks its cells stay deadly once the tail should have left them.
    pub fn wake(&self) -> u32 {
        self.wake
    }

    /// Returns its health, or `None` if it cannot starve.
    pub fn health(&self) -> Option<&'a Health> {
        self.health
    }

    /// Returns whether it takes its player's presses, unlike a snake that a twist has added.
    pub fn is_main(&self) -> bool {
        self.head.is_main()
    }

    /// Returns whether a press now would be for its next move, and not for the one after.
    pub(super) fn needs_decision(&self) -> bool {
        self.is_main() && !self.sits_out_next_tick
    }

    /// Returns a number that changes whenever the body changes other than by moving.
    pub fn revision(&self) -> u32 {
        self.body.revision
    }
}
