//! Plain food, and the things that twists put on it. They share its cell, so any of them go together.

use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_reflect::prelude::*;

use crate::{
    game::{Ate, Barred, FairPlacer, Fits, Food, Footing, Pieces, Run, Thing, Twist},
    grid::Cell,
    mode::Mode,
};

/// A twist attends to so many foods at a time, and leaves any more as they are.
const MOST_AT_ONCE: usize = 12;

/// Belongs to the food on its cell: it moves with that, and goes with it.
#[derive(Component, Reflect, Clone, Default, Hash)]
pub struct Attached;

/// The food on its cell is withheld while any of these is there.
#[derive(Component, Reflect, Clone, Default, Hash)]
#[require(Attached)]
pub struct Cover;

/// One plain food on the board.
#[derive(Clone, Copy)]
pub struct Serving {
    /// Its entity.
    pub entity: Entity,
    /// Where it lies.
    pub cell: Cell,
    /// A copy of its component.
    pub food: Food,
}

/// Finds plain food, and moves it together with whatever is [`Attached`] to it.
#[derive(SystemParam)]
pub struct Servings<'w, 's> {
    food: Query<'w, 's, (Entity, &'static Cell, &'static Food), Without<Thing>>,
    attached: Query<'w, 's, Option<&'static Barred>, With<Attached>>,
    pieces: Res<'w, Pieces>,
    /// The run, so that a system need not ask for it too.
    pub run: Res<'w, Run>,
    mode: Res<'w, Mode>,
    /// Its own changes go through these, so use them for any that must keep their order with those.
    pub commands: Commands<'w, 's>,
}

impl Servings<'_, '_> {
    fn get(&self, entity: Entity) -> Option<Serving> {
        let (entity, &cell, &food) = self.food.get(entity).ok()?;
        Some(Serving { entity, cell, food })
    }

    /// The plain food on this cell.
    pub fn at(&self, cell: Cell) -> Option<Serving> {
        self.pieces
            .on(cell)
            .iter()
            .find_map(|&entity| self.get(entity))
    }

    /// In row order. It looks at every food, of which there can be tens of thousands.
    pub fn all_where(&self, is_wanted: &dyn Fn(&Serving) -> bool) -> Vec<Serving> {
        let all = self
            .food
            .iter()
            .map(|(entity, &cell, &food)| Serving { entity, cell, food });
        let mut wanted = Vec::from_iter(all.filter(is_wanted));
        wanted.sort_unstable_by_key(|serving| serving.cell.row_order());
        wanted
    }

    /// The mode's own food of this tick, for a twist that attends to so many others already.
    pub fn fresh(&self, others: usize) -> Vec<Serving> {
        let mut fresh = Vec::new();
        for &entity in self.pieces.new_food() {
            if let Some(serving) = self.get(entity)
                && serving.food.served == Some(self.run.tick())
            {
                fresh.push(serving);
            }
        }
        fresh.sort_unstable_by_key(|serving| serving.cell.row_order());
        fresh.truncate(MOST_AT_ONCE.saturating_sub(others));
        fresh
    }

    /// The closed sides of whatever is attached to the food on this cell.
    pub fn barred_at(&self, cell: Cell) -> Option<Barred> {
        self.attached
            .iter_many(self.pieces.on(cell))
            .flatten()
            .next()
            .copied()
    }

    /// Moves a food, and all that is attached to it.
    pub fn shift(&mut self, serving: Serving, to: Cell) {
        for &entity in self.pieces.on(serving.cell) {
            if self.attached.contains(entity) {
                self.commands.entity(entity).insert(to);
            }
        }
        self.commands.entity(serving.entity).insert(to);
    }

    /// Gives a cell on which something solid may be put on the food, and moves it there if it has to.
    /// Food that the mode's file has placed is no matter of chance, and stays.
    pub fn settle<T: Twist>(
        &mut self,
        serving: Serving,
        placer: &mut FairPlacer<T>,
        footing: Footing,
        tests: &[Fits],
    ) -> Option<Cell> {
        let Serving { cell, .. } = serving;
        let is_from_file = self.run.tick() == 0 && self.mode.start.food.contains(&cell);
        if is_from_file || (placer.is_fair(cell) && tests[0](placer.board(), cell)) {
            placer.claim(cell, footing);
            return Some(cell);
        }
        placer
            .best_cell(footing, tests)
            .inspect(|&to| self.shift(serving, to))
    }

    fn set_withheld(&mut self, serving: Serving, is_withheld: bool) {
        let mut food = serving.food;
        if food.is_withheld == is_withheld {
            return;
        }
        food.is_withheld = is_withheld;
        // Timed food has all its time once it can be eaten.
        if food.expires.is_some() {
            let now = self.run.tick();
            food.expires = self
                .mode
                .food
                .lifetime
                .map(|ticks| now.saturating_add(ticks));
        }
        self.commands.entity(serving.entity).insert(food);
    }
}

/// The meals of this tick. Food that gives no points is none.
pub fn meals(ate: &mut MessageReader<Ate>) -> Vec<Ate> {
    ate.read().copied().filter(|meal| meal.points > 0).collect()
}

/// A system that takes away what has lost its food, and withholds food for just as long as it is covered.
pub fn tidy_up(
    attached: Query<(Entity, &Cell, Has<Cover>), With<Attached>>,
    mut servings: Servings,
) {
    let mut covered = Vec::new();
    for (thing, &cell, is_cover) in &attached {
        let Some(serving) = servings.at(cell) else {
            servings.commands.entity(thing).despawn();
            continue;
        };
        if is_cover {
            servings.set_withheld(serving, true);
            covered.push(serving.entity);
        }
    }

    let withheld: Vec<_> = servings.pieces.withheld_food().iter().copied().collect();
    for entity in withheld {
        if !covered.contains(&entity)
            && let Some(serving) = servings.get(entity)
        {
            servings.set_withheld(serving, false);
        }
    }
}
