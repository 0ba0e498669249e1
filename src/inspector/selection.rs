//! What is selected, what is on a cell, and what to call each.

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    prelude::*,
};
use coil_rules::{
    game::{Board, Body, Cell, Head, Moment, PartOfRun, Segment, Thing, bird::Bird},
    history::Happening,
};

use super::{Inspector, Tab};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>();
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Selection {
    #[default]
    Nothing,
    /// A segment goes by its place from the head, which is 0, since each move gives the tail's
    /// entity to the neck.
    Segment {
        snake: usize,
        place: usize,
    },
    Entity(Entity),
    /// A cell that has no entity on it, such as a wall of the map.
    Cell(Cell),
}

impl From<Entity> for Selection {
    fn from(entity: Entity) -> Self {
        Self::Entity(entity)
    }
}

/// What an event is about. Unlike an entity, it means the same at every visit to its tick.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Snake(usize),
    Cell(Cell),
}

impl Target {
    pub fn of(happening: &Happening) -> Option<Self> {
        match *happening {
            Happening::Press(press) => Some(Self::Snake(press.player())),
            Happening::Ate(meal) => Some(Self::Snake(meal.snake)),
            Happening::Died(snake, _) => Some(Self::Snake(snake)),
            Happening::Moment(Moment(_, cell)) => Some(Self::Cell(cell)),
            Happening::Edit(..) => None,
        }
    }
}

/// Selects what a target means in the present position, and shows it.
pub(super) fn select(world: &mut World, target: Target) {
    let find = |In(target): In<Target>, occupants: Occupants| match target {
        Target::Snake(snake) => occupants.head_or_bird(snake),
        Target::Cell(cell) => occupants.thing_or_else_on(cell),
    };
    if let Ok(selection) = world.run_system_cached_with(find, target) {
        world.insert_resource(selection);
        world.resource_mut::<Inspector>().tab = Tab::Selection;
    }
}

/// The entity that a selection means now, if it exists.
pub(super) fn entity_of(world: &mut World, selection: Selection) -> Option<Entity> {
    let find = |In(selection): In<Selection>, occupants: Occupants| occupants.entity_of(selection);
    world.run_system_cached_with(find, selection).ok()?
}

/// What to call a selection.
pub(super) fn name_of(world: &mut World, selection: Selection) -> String {
    let name = |In(selection): In<Selection>, occupants: Occupants| occupants.name_of(selection);
    world
        .run_system_cached_with(name, selection)
        .unwrap_or_default()
}

/// Finds what is on the board, and names it.
#[derive(SystemParam)]
pub(super) struct Occupants<'w, 's> {
    pub snakes: Query<'w, 's, (Entity, &'static Head, &'static Body)>,
    /// Whatever is on a cell and is no part of a snake.
    pub pieces: Query<'w, 's, (Entity, &'static Cell), (With<PartOfRun>, Without<Segment>)>,
    all: Query<'w, 's, Labels>,
    birds: Query<'w, 's, Entity, With<Bird>>,
    board: Res<'w, Board>,
}

/// The components by which an entity is named.
type Labels = (
    Option<&'static Name>,
    Option<&'static Thing>,
    Option<&'static Cell>,
);

impl Occupants<'_, '_> {
    pub fn entity_of(&self, selection: Selection) -> Option<Entity> {
        match selection {
            Selection::Nothing | Selection::Cell(_) => None,
            Selection::Entity(entity) => self.all.contains(entity).then_some(entity),
            Selection::Segment { snake, place } => self.entities_of_snake(snake).nth(place),
        }
    }

    /// The entities of the snake with this number, from its head to its tail.
    pub fn entities_of_snake(&self, snake: usize) -> impl Iterator<Item = Entity> {
        let own = self
            .snakes
            .iter()
            .filter(move |(_, head, _)| head.snake() == snake);
        own.flat_map(|(entity, _, body)| body.with_head(entity))
    }

    /// The selection for each segment of each snake.
    pub fn segments(&self) -> EntityHashMap<Selection> {
        let mut segments = EntityHashMap::new();
        for (entity, head, body) in &self.snakes {
            for (place, segment) in body.with_head(entity).enumerate() {
                let snake = head.snake();
                segments.insert(segment, Selection::Segment { snake, place });
            }
        }
        segments
    }

    pub fn selection_of(&self, entity: Entity) -> Selection {
        self.segments().remove(&entity).unwrap_or(entity.into())
    }

    pub fn cell_of(&self, entity: Entity) -> Option<Cell> {
        let (_, _, cell) = self.all.get(entity).ok()?;
        cell.copied()
    }

    pub fn cell_of_selection(&self, selection: Selection) -> Option<Cell> {
        match selection {
            Selection::Cell(cell) => Some(cell),
            _ => self.cell_of(self.entity_of(selection)?),
        }
    }

    /// What is on top on a cell: a living snake, food or a thing, or else a wall of the map.
    pub fn on(&self, cell: Cell) -> Option<Selection> {
        for (entity, head, body) in &self.snakes {
            let snake = head.snake();
            if self.board.segments_at(cell, snake) == 0 {
                continue;
            }
            let mut segments = body.with_head(entity);
            if let Some(place) = segments.position(|own| self.cell_of(own) == Some(cell)) {
                return Some(Selection::Segment { snake, place });
            }
        }
        if let Some(piece) = self.piece_on(cell) {
            return Some(piece.into());
        }
        self.is_wall(cell).then_some(Selection::Cell(cell))
    }

    /// Of a food and a thing on it, this is the thing.
    fn piece_on(&self, cell: Cell) -> Option<Entity> {
        let here = self.pieces.iter().filter(|&(_, &at)| at == cell);
        here.map(|(entity, _)| entity)
            .max_by_key(|&entity| matches!(self.all.get(entity), Ok((_, Some(_), _))))
    }

    fn is_wall(&self, cell: Cell) -> bool {
        let is_on_board = self.board.grid().index(cell).is_some();
        is_on_board && !self.board.is_floor(cell) && !self.board.is_portal(cell)
    }

    fn head_or_bird(&self, snake: usize) -> Selection {
        match self.birds.iter().next() {
            Some(bird) => bird.into(),
            None => Selection::Segment { snake, place: 0 },
        }
    }

    /// A twist's moment is about its thing, even with a snake on top. That may have gone with it.
    fn thing_or_else_on(&self, cell: Cell) -> Selection {
        match self.piece_on(cell) {
            Some(piece) => piece.into(),
            None => self.on(cell).unwrap_or(Selection::Cell(cell)),
        }
    }

    /// A name such as "Head of snake 1 [4, 7]" or "Food [9, 9]".
    pub fn name_of(&self, selection: Selection) -> String {
        with_cell(self.title_of(selection), self.cell_of_selection(selection))
    }

    /// The same name, for a caller who knows the entity. That saves a walk along a long snake.
    pub fn name_of_entity(&self, entity: Entity, selection: Selection) -> String {
        with_cell(self.title_of(selection), self.cell_of(entity))
    }

    fn title_of(&self, selection: Selection) -> String {
        match selection {
            Selection::Nothing => String::new(),
            Selection::Segment { snake, place: 0 } => format!("Head of snake {}", snake + 1),
            Selection::Segment { snake, place } => {
                format!("Segment {place} of snake {}", snake + 1)
            }
            Selection::Cell(cell) if self.is_wall(cell) => "Wall".into(),
            Selection::Cell(_) => "Cell".into(),
            Selection::Entity(entity) => match self.all.get(entity) {
                Ok((Some(name), _, _)) => name.to_string(),
                Ok((None, Some(thing), _)) => thing.kind().into(),
                _ => format!("Entity {entity}"),
            },
        }
    }
}

fn with_cell(title: String, cell: Option<Cell>) -> String {
    match cell {
        Some(cell) => format!("{title} {cell}"),
        None => title,
    }
}
