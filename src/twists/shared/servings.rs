//! Plain food, and the things that twists put on it. They share its cell, so any of them go together.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Barred, FairPlacer, Fits, Food, Footing, Run, Thing, Twist},
    grid::Cell,
    mode::Mode,
};

/// A twist attends to so many foods at a time, and leaves any more as they are.
const MOST_AT_ONCE: usize = 12;

/// Belongs to the food on its cell: it moves with that, and goes with it.
#[derive(Component, Reflect, Clone, Default, Hash)]
pub(crate) struct Attached;

/// The food on its cell is withheld while any of these is there.
#[derive(Component, Reflect, Clone, Default, Hash)]
#[require(Attached)]
pub(crate) struct Cover;

#[derive(Clone, Copy)]
pub(crate) struct Serving {
    pub entity: Entity,
    pub cell: Cell,
    pub food: Food,
}

#[derive(SystemParam)]
pub(crate) struct Servings<'w, 's> {
    food: Query<'w, 's, (Entity, &'static Cell, &'static Food), Without<Thing>>,
    attached: Query<'w, 's, (Entity, &'static Cell, Option<&'static Barred>), With<Attached>>,
    pub run: Res<'w, Run>,
    mode: Res<'w, Mode>,
    pub commands: Commands<'w, 's>,
}

impl Servings<'_, '_> {
    /// In row order.
    pub fn all_where(&self, is_wanted: &dyn Fn(&Serving) -> bool) -> Vec<Serving> {
        let all = self.food.iter().map(|(entity, &cell, &food)| Serving { entity, cell, food });
        let mut wanted = Vec::from_iter(all.filter(is_wanted));
        wanted.sort_unstable_by_key(|serving| serving.cell.row_order());
        wanted
    }

    /// The mode's own food of this tick, for a twist that attends to so many others already.
    pub fn fresh(&self, others: usize) -> Vec<Serving> {
        let mut fresh = self.all_where(&|serving| serving.food.served == Some(self.run.tick()));
        fresh.truncate(MOST_AT_ONCE.saturating_sub(others));
        fresh
    }

    pub fn barred_at(&self, cell: Cell) -> Option<Barred> {
        self.attached.iter().find_map(|(_, &at, barred)| barred.copied().filter(|_| at == cell))
    }

    pub fn shift(&mut self, serving: Serving, to: Cell) {
        let attached = self.attached.iter().filter(|&(_, &at, _)| at == serving.cell);
        for entity in attached.map(|(entity, ..)| entity).chain([serving.entity]) {
            self.commands.entity(entity).insert(to);
        }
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
        placer.best_cell(footing, tests).inspect(|&to| self.shift(serving, to))
    }
}

/// Takes away what has lost its food, and withholds food for just as long as it is covered.
pub(crate) fn tidy_up(
    attached: Query<(Entity, &Cell, Has<Cover>), With<Attached>>,
    mut food: Query<(&Cell, &mut Food), Without<Thing>>,
    (mode, run): (Res<Mode>, Res<Run>),
    mut commands: Commands,
) {
    for (thing, cell, _) in &attached {
        if food.iter().all(|(at, _)| at != cell) {
            commands.entity(thing).despawn();
        }
    }
    for (cell, mut food) in &mut food {
        let is_covered = attached.iter().any(|(_, at, is_cover)| is_cover && at == cell);
        if food.is_withheld != is_covered {
            food.is_withheld = is_covered;
            // Timed food has all its time once it can be eaten.
            let lifetime = mode.food.lifetime.filter(|_| food.expires.is_some());
            food.expires = lifetime.map(|ticks| run.tick().saturating_add(ticks));
        }
    }
}
