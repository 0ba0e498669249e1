//! What a pilot may know: what a player sees, and nothing of the seed.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Board, Body, Food, Head, Run},
    grid::{Cell, Direction},
    mode::Mode,
};

/// What every pilot's [`Sight`] is made from.
#[derive(SystemParam)]
pub(crate) struct Scene<'w, 's> {
    heads: Query<'w, 's, (&'static Head, &'static Body, &'static Cell)>,
    food: Query<'w, 's, &'static Cell, With<Food>>,
    cells: Query<'w, 's, &'static Cell>,
    board: Res<'w, Board>,
    mode: Res<'w, Mode>,
    run: Res<'w, Run>,
}

/// The board as one snake's pilot sees it.
pub struct Sight<'a> {
    scene: &'a Scene<'a, 'a>,
    me: SnakeSight<'a>,
    snakes: &'a [SnakeSight<'a>],
    food: &'a [Cell],
}

/// A living snake in a [`Sight`].
#[derive(Clone, Copy)]
pub struct SnakeSight<'a> {
    cells: &'a Query<'a, 'a, &'static Cell>,
    cell: Cell,
    head: &'a Head,
    body: &'a Body,
}

// Snakes and food are sorted, so that no decision depends on the order of entities.
impl Scene<'_, '_> {
    pub(super) fn players(&self) -> impl Iterator<Item = usize> {
        self.heads.iter().filter(|(head, ..)| head.is_alive()).map(|(head, ..)| head.player())
    }

    pub(super) fn snakes(&self) -> Vec<SnakeSight<'_>> {
        let mut snakes: Vec<_> = (self.heads.iter())
            .filter(|&(head, _, &cell)| head.is_alive() && self.board.is_floor(cell))
            .map(|(head, body, &cell)| SnakeSight { cells: &self.cells, cell, head, body })
            .collect();
        snakes.sort_unstable_by_key(SnakeSight::player);
        snakes
    }

    pub(super) fn food(&self) -> Vec<Cell> {
        let mut food: Vec<_> = self.food.iter().copied().collect();
        food.sort_unstable_by_key(|cell| (cell.y, cell.x));
        food
    }

    pub(super) fn sight<'a>(
        &'a self,
        me: SnakeSight<'a>,
        snakes: &'a [SnakeSight<'a>],
        food: &'a [Cell],
    ) -> Sight<'a> {
        Sight { scene: self, me, snakes, food }
    }
}

impl<'a> Sight<'a> {
    /// The board's shape, and what is on each cell.
    pub fn board(&self) -> &'a Board {
        &self.scene.board
    }

    /// The snake being steered.
    pub fn me(&self) -> SnakeSight<'a> {
        self.me
    }

    /// The other living snakes.
    pub fn rivals(&self) -> impl Iterator<Item = SnakeSight<'a>> {
        self.snakes.iter().copied().filter(|snake| snake.player() != self.me.player())
    }

    /// The cells with food, in row order.
    pub fn food(&self) -> &'a [Cell] {
        self.food
    }

    /// The number of the latest tick.
    pub fn tick(&self) -> u32 {
        self.scene.run.tick()
    }

    pub(super) fn mode(&self) -> &'a Mode {
        &self.scene.mode
    }
}

impl<'a> SnakeSight<'a> {
    /// Whose snake this is, counting from 0.
    pub fn player(&self) -> usize {
        self.head.player()
    }

    /// The cell of its head.
    pub fn head(&self) -> Cell {
        self.cell
    }

    /// The three ways that it can go without turning back: straight on, left and right.
    pub fn ways(&self) -> [Direction; 3] {
        [0, -1, 1].map(|turn| self.head.facing().turned(turn))
    }

    /// Its number of cells.
    pub fn length(&self) -> usize {
        self.body.length()
    }

    /// Its cells, head first.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<'a> {
        [self.cell].into_iter().chain(self.cells.iter_many(self.body.iter()).copied())
    }

    /// Cells that it has yet to grow by.
    pub(super) fn lumps(&self) -> u32 {
        self.body.lumps
    }

    /// Changes whenever the body has changed other than by moving.
    pub(super) fn revision(&self) -> u32 {
        self.body.revision
    }
}
