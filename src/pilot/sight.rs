//! What a pilot may know: what a player sees, and nothing of the seed.

use bevy::prelude::*;

use crate::{
    game::{Board, Body, Head, Run},
    grid::{Cell, Direction},
    mode::Mode,
};

/// The board as one snake's pilot sees it.
pub struct Sight<'a> {
    world: &'a World,
    me: SnakeSight<'a>,
    snakes: &'a [SnakeSight<'a>],
    food: &'a [Cell],
}

/// A living snake in a [`Sight`].
#[derive(Clone, Copy)]
pub struct SnakeSight<'a> {
    world: &'a World,
    cell: Cell,
    head: &'a Head,
    body: &'a Body,
}

impl<'a> Sight<'a> {
    pub(super) fn new(
        world: &'a World,
        me: SnakeSight<'a>,
        snakes: &'a [SnakeSight<'a>],
        food: &'a [Cell],
    ) -> Self {
        Self { world, me, snakes, food }
    }

    /// The board's shape, and what is on each cell.
    pub fn board(&self) -> &'a Board {
        self.world.resource()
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
        self.world.resource::<Run>().tick()
    }

    pub(super) fn mode(&self) -> &'a Mode {
        self.world.resource()
    }
}

impl<'a> SnakeSight<'a> {
    pub(super) fn of(world: &'a World, entity: Entity) -> Option<Self> {
        let head = world.get::<Head>(entity).filter(|head| head.is_alive())?;
        let cell = *world.get(entity).filter(|&&cell| world.resource::<Board>().is_floor(cell))?;
        Some(Self { world, cell, head, body: world.get(entity)? })
    }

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
        let world = self.world;
        [self.cell]
            .into_iter()
            .chain(self.body.iter().filter_map(move |segment| world.get(segment).copied()))
    }

    /// Cells that it has yet to grow by.
    pub(super) fn lumps(&self) -> u32 {
        self.body.lumps
    }

    /// Changes whenever the body has changed other than by moving.
    pub(super) fn upheavals(&self) -> u32 {
        self.body.upheavals
    }
}
