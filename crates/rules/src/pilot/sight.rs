//! What a pilot may know: what a player sees, and nothing of the seed.

use bevy_ecs::{prelude::*, query::QueryData, system::SystemParam};

use crate::{
    game::{Board, Body, Expires, Food, Harmful, Head, Health, Linked, Run, Thing, Wake, Wanted},
    grid::{Cell, Direction},
    mode::Mode,
};

/// What every pilot's [`Sight`] is made from.
#[derive(SystemParam)]
pub struct Scene<'w, 's> {
    heads: Query<'w, 's, (&'static Head, &'static Body, &'static Cell, HeadSigns)>,
    food: Query<'w, 's, (&'static Cell, &'static Food)>,
    things: Query<'w, 's, Signs, With<Thing>>,
    cells: Query<'w, 's, &'static Cell>,
    board: Res<'w, Board>,
    mode: Res<'w, Mode>,
    run: Res<'w, Run>,
}

type HeadSigns = (Option<&'static Wake>, Option<&'static Health>);

/// What can be read of a thing without knowing which twist it is from.
#[derive(QueryData)]
pub struct Signs {
    /// Where it is.
    pub cell: &'static Cell,
    /// If it can be eaten.
    pub food: Option<&'static Food>,
    /// If it is worth going to.
    pub wanted: Option<&'static Wanted>,
    /// If it is about to kill.
    pub harmful: Option<&'static Harmful>,
    /// If it leads to another.
    pub linked: Option<&'static Linked>,
    /// If it will go by itself.
    pub expires: Option<&'static Expires>,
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
    wake: u32,
    health: Option<&'a Health>,
}

// Snakes and food are sorted, so that no decision depends on the order of entities.
impl Scene<'_, '_> {
    pub(super) fn players(&self) -> impl Iterator<Item = usize> {
        self.heads
            .iter()
            .filter(|(head, ..)| head.is_alive())
            .map(|(head, ..)| head.player())
    }

    pub(super) fn snakes(&self) -> Vec<SnakeSight<'_>> {
        let mut snakes: Vec<_> = (self.heads.iter())
            .filter(|&(head, _, &cell, _)| head.is_alive() && self.board.is_floor(cell))
            .map(|(head, body, &cell, (wake, health))| {
                let wake = wake.map_or(0, |wake| wake.0);
                SnakeSight {
                    cells: &self.cells,
                    cell,
                    head,
                    body,
                    wake,
                    health,
                }
            })
            .collect();
        snakes.sort_unstable_by_key(|snake| snake.head.snake());
        snakes
    }

    pub(super) fn food(&self) -> Vec<Cell> {
        let is_good = |(_, food): &(_, &Food)| !food.is_withheld && food.points >= 0;
        let mut food = Vec::from_iter(self.food.iter().filter(is_good).map(|(&cell, _)| cell));
        food.sort_unstable_by_key(|cell| cell.row_order());
        food
    }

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

impl<'a> Sight<'a> {
    /// The board's shape, and what is on each cell.
    pub fn board(&self) -> &'a Board {
        &self.scene.board
    }

    /// The snake being steered.
    pub fn me(&self) -> SnakeSight<'a> {
        self.me
    }

    /// The living snakes of the other players.
    pub fn rivals(&self) -> impl Iterator<Item = SnakeSight<'a>> {
        self.snakes
            .iter()
            .copied()
            .filter(|snake| snake.player() != self.me.player())
    }

    /// The cells with food that costs no points, in row order.
    pub fn food(&self) -> &'a [Cell] {
        self.food
    }

    /// The number of the latest tick.
    pub fn tick(&self) -> u32 {
        self.scene.run.tick()
    }

    /// By the steps between the heads, if nothing were in the way.
    pub fn nearest_rival(&self) -> Option<SnakeSight<'a>> {
        self.rivals()
            .min_by_key(|rival| self.board().grid().distance(rival.head(), self.me.head()))
    }

    /// The other living snakes of the same player, which a twist may have added.
    pub fn own_extra_snakes(&self) -> impl Iterator<Item = SnakeSight<'a>> {
        let player = self.me.player();
        self.snakes
            .iter()
            .copied()
            .filter(move |snake| snake.player() == player && !snake.is_main())
    }

    /// In no particular order.
    pub fn things(&self) -> impl Iterator<Item = SignsItem<'a, 'a>> {
        self.scene.things.iter()
    }

    /// The rules.
    pub fn mode(&self) -> &'a Mode {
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
        [self.cell]
            .into_iter()
            .chain(self.cells.iter_many(self.body.iter()).copied())
    }

    /// The way of its last move.
    pub fn heading(&self) -> Direction {
        self.head.facing()
    }

    /// Cells that it has yet to grow by.
    pub fn growth(&self) -> u32 {
        self.body
            .lumps
            .saturating_add_signed(self.head.growth.max(0))
    }

    /// The ticks for which its cells stay deadly once the tail should have left them.
    pub fn wake(&self) -> u32 {
        self.wake
    }

    /// `None` unless it can starve.
    pub fn health(&self) -> Option<&'a Health> {
        self.health
    }

    /// Whether it takes its player's presses.
    pub fn is_main(&self) -> bool {
        self.head.is_main()
    }

    /// Changes whenever the body has changed other than by moving.
    pub fn revision(&self) -> u32 {
        self.body.revision
    }
}
