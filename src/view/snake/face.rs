//! Where a snake looks, when it gapes and blinks, and how it takes a near miss or a meal.

use bevy::prelude::*;
use coil_rules::{
    game::{Board, Head},
    grid::{Cell, Direction},
    mode::{Bite, Edge, Mode},
};

/// How quickly, per second, the head and the mouth close in on where they should be.
const TURN_RATE: f32 = 32.0;
const GAPE_RATE: f32 = 18.0;
const GAPE_CELLS: usize = 2;
const FRIGHT_SECONDS: f32 = 0.7;
const DELIGHT_SECONDS: f32 = 0.55;
const BLINK_EVERY_SECONDS: f32 = 4.3;
const BLINK_SECONDS: f32 = 0.16;

/// Directions here have y pointing down, as on the board.
#[derive(Default)]
pub(super) struct Face {
    pub forward: Vec2,
    pub look: Vec2,
    pub gape: f32,
    /// Each is 1 at a near miss or a meal, and fades.
    pub fright: f32,
    pub delight: f32,
    /// Where the head was in the last frame, and which way it faced.
    seen: Option<(Cell, Direction)>,
}

impl Face {
    /// A near miss is a turn on the last cell before something deadly.
    pub fn feel(&mut self, head: &Head, cell: Cell, (board, mode): (&Board, &Mode), seconds: f32) {
        self.fright = (self.fright - seconds / FRIGHT_SECONDS).max(0.0);
        self.delight = (self.delight - seconds / DELIGHT_SECONDS).max(0.0);
        if let Some((before, faced)) = self.seen.replace((cell, head.facing()))
            && faced != head.facing()
            && board.step(before, head.facing()) == cell
        {
            let missed = board.step(before, faced);
            let was_deadly = match board.grid().index(missed) {
                None => mode.board.edge == Edge::Wall,
                Some(_) => {
                    !board.is_floor(missed)
                        || (!board.is_open(missed) && mode.snake.bite == Bite::Die)
                }
            };
            self.fright = self.fright.max(was_deadly.into());
        }
        if !head.is_alive() {
            (self.fright, self.delight) = (0.0, 0.0);
        }
    }

    pub fn animate(
        &mut self,
        head: &Head,
        cell: Cell,
        food: Option<Cell>,
        board: &Board,
        glide: f32,
        seconds: f32,
    ) {
        let facing = head.facing().offset().as_vec2();
        let turn = if self.forward == Vec2::ZERO {
            1.0
        } else {
            1.0 - (-TURN_RATE * seconds).exp()
        };
        let from = self.forward.normalize_or(facing);
        self.forward = Vec2::from_angle(from.angle_to(facing) * turn).rotate(from);

        // A press shows in the eyes at once, a tick before the body can answer.
        let point = |cell: Cell| IVec2::new(cell.x, cell.y).as_vec2();
        self.look = match food {
            _ if head.intent() != head.facing() => head.intent().offset().as_vec2() * 1.2,
            Some(food) => (point(food) - point(cell) + facing * (1.0 - glide)).normalize_or(facing),
            None => facing,
        };

        let ahead =
            std::iter::successors(Some(cell), |&cell| Some(board.step(cell, head.heading())));
        let hungry = head.is_alive()
            && ahead
                .take(1 + GAPE_CELLS)
                .any(|cell| board.food_at(cell).is_some());
        self.gape.smooth_nudge(
            &f32::from(u8::from(hungry)),
            if hungry { GAPE_RATE } else { GAPE_RATE / 2.0 },
            seconds,
        );
        if self.gape < 0.01 {
            self.gape = 0.0;
        }
    }
}

/// How shut the eyes are at this time.
pub(super) fn blink(seconds: f32) -> f32 {
    (1.0 - ((seconds % BLINK_EVERY_SECONDS - 2.0) / (BLINK_SECONDS / 2.0)).abs()).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::game::Sim;

    fn after_a_frame(sim: &mut Sim) -> Face {
        let (head, &cell) = sim
            .world_mut()
            .query::<(&Head, &Cell)>()
            .single(sim.world())
            .unwrap();
        let mut face = Face::default();
        face.animate(
            head,
            cell,
            sim.snapshot().food().next(),
            sim.world().resource(),
            1.0,
            0.016,
        );
        face
    }

    fn with_food_at(cell: &str) -> Sim {
        Sim::new(
            Mode::parse("test", format!("start.food = [{cell}]")).unwrap(),
            1,
        )
    }

    #[test]
    fn the_eyes_watch_the_food_and_turn_at_a_press_before_any_tick() {
        let mut sim = with_food_at("[4, 12]");
        assert_eq!(after_a_frame(&mut sim).look, Vec2::Y);
        sim.press(0, Direction::Up);
        assert_eq!(after_a_frame(&mut sim).look.normalize(), Vec2::NEG_Y);
    }

    #[test]
    fn only_a_turn_on_the_last_cell_before_death_is_a_fright() {
        for (rules, ticks, is_fright) in [
            ("board.edge = 'wall'", 12, true),
            ("board.edge = 'wall'", 11, false),
            ("board.edge = 'block'", 12, false),
            ("board.edge = 'wrap'", 12, false),
        ] {
            let (mut sim, mut face) = (
                Sim::new(Mode::parse("test", rules).unwrap(), 1),
                Face::default(),
            );
            for tick in 0..=ticks {
                sim.press(
                    0,
                    if tick == ticks {
                        Direction::Up
                    } else {
                        Direction::Right
                    },
                );
                sim.tick();
                let (head, &cell) = sim
                    .world_mut()
                    .query::<(&Head, &Cell)>()
                    .single(sim.world())
                    .unwrap();
                face.feel(
                    head,
                    cell,
                    (sim.world().resource(), sim.world().resource()),
                    0.016,
                );
            }
            assert_eq!(face.fright > 0.0, is_fright, "{rules} after {ticks}");
        }
    }

    #[test]
    fn the_mouth_opens_just_before_food() {
        let mut sim = with_food_at("[7, 7]");
        assert_eq!(after_a_frame(&mut sim).gape, 0.0);
        sim.tick();
        assert!(after_a_frame(&mut sim).gape > 0.0);
    }
}
