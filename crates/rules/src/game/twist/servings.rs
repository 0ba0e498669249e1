//! Lets twists find plain food, and put things such as locks and shells on it.
//!
//! Such a thing is an entity of its own on the food's cell, so several twists can dress one food.

use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_reflect::prelude::*;

use crate::{
    game::{Ate, Barred, FairPlacer, Fits, Food, Footing, Pieces, Run, Thing, Twist},
    grid::Cell,
    mode::Mode,
};

/// A twist works on at most this many foods at a time, and leaves any others plain.
const MOST_AT_ONCE: usize = 12;

/// Marks a thing that belongs to the food on its cell. It moves with the food, and goes with it.
#[derive(Component, Reflect, Clone, Default, Hash)]
pub struct Attached;

/// Marks a thing that keeps the food on its cell from being seen or eaten.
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

/// A system parameter that finds plain food, and moves it together with whatever is [`Attached`] to
/// it.
#[derive(SystemParam)]
pub struct Servings<'w, 's> {
    food: Query<'w, 's, (Entity, &'static Cell, &'static Food), Without<Thing>>,
    attached: Query<'w, 's, Option<&'static Barred>, With<Attached>>,
    pieces: Res<'w, Pieces>,
    /// The run, so that a system need not ask for it too.
    pub run: Res<'w, Run>,
    mode: Res<'w, Mode>,
    /// The commands that its methods use. Add yours to these if their order matters.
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

    /// The plain food that passes the test, in row order. This is slow on a board full of food.
    pub fn all_where(&self, is_wanted: &dyn Fn(&Serving) -> bool) -> Vec<Serving> {
        let mut wanted = Vec::new();
        for (entity, &cell, &food) in &self.food {
            let serving = Serving { entity, cell, food };
            if is_wanted(&serving) {
                wanted.push(serving);
            }
        }
        wanted.sort_by_cached_key(|serving| serving.cell.row_order());
        wanted
    }

    /// The mode's own food that has appeared in this tick, in row order.
    ///
    /// `others` is how many foods the twist is working on already. With those, it gets at most
    /// twelve.
    pub fn fresh(&self, others: usize) -> Vec<Serving> {
        let mut fresh = Vec::new();
        for &entity in self.pieces.new_food() {
            if let Some(serving) = self.get(entity)
                && serving.food.served == Some(self.run.tick())
            {
                fresh.push(serving);
            }
        }
        fresh.sort_by_cached_key(|serving| serving.cell.row_order());
        fresh.truncate(MOST_AT_ONCE.saturating_sub(others));
        fresh
    }

    /// The closed sides of whatever is attached to the food on this cell.
    pub fn barred_at(&self, cell: Cell) -> Option<Barred> {
        let mut attached = self.attached.iter_many(self.pieces.on(cell));
        attached.find_map(|barred| barred.copied())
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

    /// Makes sure that a food lies where a solid thing may be put on it, and returns that cell.
    ///
    /// The food stays if its cell is fair and passes the first test, or if the mode's file has put
    /// it there. Otherwise it moves to the placer's [best cell](FairPlacer::best_cell).
    pub fn settle<T: Twist>(
        &mut self,
        serving: Serving,
        placer: &mut FairPlacer<T>,
        footing: Footing,
        tests: &[Fits],
    ) -> Option<Cell> {
        let cell = serving.cell;
        let is_from_file = self.run.tick() == 0 && self.mode.start.food.contains(&cell);
        if is_from_file || (placer.is_fair(cell) && tests[0](placer.board(), cell)) {
            placer.claim(cell, footing);
            return Some(cell);
        }
        let new_cell = placer.best_cell(footing, tests)?;
        self.shift(serving, new_cell);
        Some(new_cell)
    }

    fn set_withheld(&mut self, serving: Serving, is_withheld: bool) {
        let mut food = serving.food;
        if food.is_withheld == is_withheld {
            return;
        }
        food.is_withheld = is_withheld;
        // Timed food starts its lifetime again, so that none of it is lost under the cover.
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

/// The meals of this tick that gave points, which leaves out poison.
pub fn meals(ate: &mut MessageReader<Ate>) -> Vec<Ate> {
    ate.read().copied().filter(|meal| meal.points > 0).collect()
}

/// A system that despawns each [`Attached`] thing whose food has gone, and withholds a food for
/// just as long as a [`Cover`] is on it.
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
