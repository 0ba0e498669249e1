//! A run at one moment, as a plain value. Reports, seeking, rewinding and resuming all use it.

use bevy::prelude::*;

use super::{Bird, Body, Cause, Food, Head, Pillar, Run, Score, Segment};
use crate::{
    grid::{Cell, Direction},
    mode::{Game, Mode},
};

/// A copy of everything in a run that changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub(super) run: Run,
    pub(super) snakes: Vec<Snake>,
    pub(super) food: Vec<(Cell, Food)>,
    pub(crate) flight: Option<Flight>,
}

/// One snake of a [`Position`].
#[derive(Clone, Debug, PartialEq)]
pub struct Snake {
    pub(super) head: Head,
    pub(super) score: u32,
    pub(super) body: Vec<Cell>,
    /// The places in `body` that carry a lump.
    pub(super) lumps: Vec<usize>,
}

/// The bird and its pillars, nearest first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flight {
    pub bird: Cell,
    pub score: u32,
    pub pillars: Vec<Pillar>,
}

impl Snake {
    /// The snake's cells, head first.
    pub fn body(&self) -> &[Cell] {
        &self.body
    }

    /// Where it goes next unless a press turns it.
    pub fn heading(&self) -> Direction {
        self.head.heading
    }

    /// Its points.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// What it died of.
    pub fn death(&self) -> Option<Cause> {
        self.head.death
    }
}

impl Position {
    /// Copies the run out of a world that has the [`GamePlugin`](super::GamePlugin).
    pub fn of(world: &World) -> Self {
        let mut snakes = Vec::new();
        if let Some(mut heads) = world.try_query::<(Entity, &Head, &Body, &Score)>() {
            for (entity, head, body, score) in heads.iter(world) {
                let segments = || [entity].into_iter().chain(body.iter());
                let has_lump = |&(_, segment): &(usize, Entity)| {
                    world.get::<Segment>(segment).is_some_and(|s| s.lump)
                };
                snakes.push(Snake {
                    head: head.clone(),
                    score: score.0,
                    body: segments().filter_map(|segment| world.get(segment).copied()).collect(),
                    lumps: segments()
                        .enumerate()
                        .filter(has_lump)
                        .map(|(place, _)| place)
                        .collect(),
                });
            }
        }
        snakes.sort_by_key(|snake| snake.head.player);

        let mut food = Vec::new();
        if let Some(mut query) = world.try_query::<(&Cell, &Food)>() {
            food.extend(query.iter(world).map(|(&cell, &food)| (cell, food)));
        }
        food.sort_by_key(|(cell, _)| (cell.y, cell.x));
        Self { run: world.resource::<Run>().clone(), snakes, food, flight: Flight::of(world) }
    }

    /// The position before any food is drawn.
    pub(super) fn opening(mode: &Mode, seed: u64) -> Self {
        let snake = |(player, body): (usize, Vec<Cell>)| {
            let facing = mode.grid().direction(body[1], body[0]).unwrap_or(mode.snake.heading);
            let head = Head { player, heading: facing, facing, queue: [None; 2], death: None };
            Snake { head, score: 0, body, lumps: Vec::new() }
        };
        let food = mode.start.food.iter().filter(|_| mode.game == Game::Snake);
        Self {
            run: Run::new(mode, seed),
            snakes: mode.bodies().into_iter().enumerate().map(snake).collect(),
            food: food.map(|&cell| (cell, Food::LASTING)).collect(),
            flight: (mode.game == Game::Bird).then(|| Flight {
                bird: Cell::new(0, mode.grid().height / 2),
                score: 0,
                pillars: Vec::new(),
            }),
        }
    }

    /// Adds a segment behind a snake's tail: on a free cell, or else as a lump for the next tick.
    #[cfg(feature = "inspector")]
    pub(crate) fn grow(&mut self, player: usize, board: &super::Board) {
        let Some(Snake { body, lumps, .. }) = self.snakes.get_mut(player) else {
            return;
        };
        let [.., before, tail] = body[..] else {
            return;
        };
        let straight = board.grid().direction(before, tail).unwrap_or(Direction::Left);
        let behind = [0, 1, -1].map(|turn| board.step(tail, straight.turned(turn)));
        match behind.into_iter().find(|&cell| board.is_open(cell) && board.food_at(cell).is_none())
        {
            Some(cell) => body.push(cell),
            None => lumps.extend((0..body.len()).rfind(|place| !lumps.contains(place))),
        }
        lumps.sort_unstable();
    }

    /// The tick, the outcome and the rest of the run's progress.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The snakes in the order of their players, the dead included.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The cells with food, in row order.
    pub fn food(&self) -> impl Iterator<Item = Cell> {
        self.food.iter().map(|&(cell, _)| cell)
    }

    /// The bird's cell, in a run of Crashy Bird.
    pub fn bird(&self) -> Option<Cell> {
        self.flight.as_ref().map(|flight| flight.bird)
    }
}

impl Flight {
    pub fn of(world: &World) -> Option<Self> {
        let (&bird, score) =
            world.try_query_filtered::<(&Cell, &Score), With<Bird>>()?.single(world).ok()?;
        let mut pillars: Vec<_> = world.try_query::<&Pillar>()?.iter(world).copied().collect();
        pillars.sort_by_key(|pillar| pillar.x);
        Some(Self { bird, score: score.0, pillars })
    }
}
