//! Animates a snake's face: where it looks, when it gapes and blinks, and how it takes a near miss
//! or a meal.

use bevy::prelude::*;
use coil_rules::{
    game::{Board, Food, Head},
    grid::{Cell, Direction},
    mode::{Bite, Edge, Mode, Theme},
};

use super::{Glide, SnakePicture, culling::InView, lookup::Snakes};
use crate::view::{Cue, Framing, Motion, top_left};

/// How quickly the head turns to face its way, as a rate of decay per second.
const TURN_RATE: f32 = 32.0;
/// How quickly the mouth opens, as a rate of decay per second. It closes half as fast.
const GAPE_RATE: f32 = 18.0;
/// The mouth opens when food is at most this many cells ahead.
const GAPE_CELLS: usize = 2;
/// The eyes choose among this many foods at most, however many there are.
const FOODS_WATCHED: usize = 48;
const FRIGHT_SECONDS: f32 = 0.7;
const DELIGHT_SECONDS: f32 = 0.55;
const BLINK_EVERY_SECONDS: f32 = 4.3;
/// How far into each of those periods the eyes are fully shut.
const BLINK_AT_SECONDS: f32 = 2.0;
const BLINK_SECONDS: f32 = 0.16;

/// The state of a snake's face. Its directions have y pointing down, as on the board.
#[derive(Component, Default)]
pub(super) struct Face {
    /// The direction in which the head points. It is zero before the first frame.
    pub forward: Vec2,
    /// The direction in which the pupils look.
    pub look: Vec2,
    /// How open the mouth is, from 0 to 1.
    pub gape: f32,
    /// How shut the eyes are, from 0 to 1.
    pub blink: f32,
    /// Jumps to 1 at a near miss, and fades to 0.
    pub fright: f32,
    /// Jumps to 1 at a meal, and fades to 0.
    pub delight: f32,
    last_frame: Option<HeadPlace>,
}

#[derive(Clone, Copy)]
struct HeadPlace {
    cell: Cell,
    facing: Direction,
}

/// Delights each snake of a player who has just been seen to eat something that scores.
pub(super) fn delight_eaters(
    mut cues: MessageReader<Cue>,
    mut pictures: Query<(&SnakePicture, &mut Face)>,
    heads: Query<&Head>,
) {
    for &cue in cues.read() {
        let Cue::Bite { player, points, .. } = cue else {
            continue;
        };
        if points <= 0 {
            continue;
        }

        for (picture, mut face) in &mut pictures {
            if !picture.is_ghost
                && let Ok(head) = heads.get(picture.head)
                && head.player() == player
            {
                face.delight = 1.0;
            }
        }
    }
}

/// Moves each snake's face on by one frame.
pub(super) fn animate_faces(
    mut pictures: Query<(&SnakePicture, &Glide, &mut Face), With<InView>>,
    snakes: Snakes,
    foods: Query<&Cell, With<Food>>,
    framing: Res<Framing>,
    board: Res<Board>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let seconds = time.delta_secs();
    let in_view = foods.iter().copied().filter(|&food| framing.shows(food));
    let watched: Vec<Cell> = in_view.take(FOODS_WATCHED).collect();
    for (picture, glide, mut face) in &mut pictures {
        let Some(snake) = snakes.get(picture) else {
            continue;
        };
        let nearest_food = watched
            .iter()
            .copied()
            .min_by_key(|&food| board.grid().distance(food, snake.cell));

        face.turn(snake.head, seconds);
        face.aim_eyes(snake.head, snake.cell, nearest_food, glide.progress);
        face.move_mouth(snake.head, snake.cell, &board, seconds);
        if picture.has_feelings(&theme) {
            face.update_feelings(snake.head, snake.cell, &board, &mode, seconds);
        }

        face.blink = if motion.has_idle_animations() && snake.head.is_alive() {
            // Each player's clock is a second ahead of the last one's, so they blink apart.
            blink_at(time.elapsed_secs_wrapped() + snake.head.player() as f32)
        } else {
            0.0
        };
    }
}

impl Face {
    /// Swings the head round towards the way that it faces.
    fn turn(&mut self, head: &Head, seconds: f32) {
        let facing = head.facing().offset().as_vec2();
        let is_first_frame = self.forward == Vec2::ZERO;
        let share = if is_first_frame {
            1.0
        } else {
            1.0 - (-TURN_RATE * seconds).exp()
        };
        let from = self.forward.normalize_or(facing);
        self.forward = Vec2::from_angle(from.angle_to(facing) * share).rotate(from);
    }

    /// Points the pupils at the coming turn, or else at the food, or else straight ahead.
    fn aim_eyes(&mut self, head: &Head, cell: Cell, food: Option<Cell>, glide: f32) {
        let facing = head.facing().offset().as_vec2();
        self.look = if head.intent() != head.facing() {
            // A press shows in the eyes at once, a tick before the body can answer.
            head.intent().offset().as_vec2() * 1.2
        } else if let Some(food) = food {
            let left_to_glide = facing * (1.0 - glide);
            (top_left(food) - top_left(cell) + left_to_glide).normalize_or(facing)
        } else {
            facing
        };
    }

    /// Opens the mouth while food is just ahead, and closes it otherwise.
    fn move_mouth(&mut self, head: &Head, cell: Cell, board: &Board, seconds: f32) {
        if head.is_alive() && is_food_ahead(cell, head.heading(), board) {
            self.gape.smooth_nudge(&1.0, GAPE_RATE, seconds);
        } else {
            self.gape.smooth_nudge(&0.0, GAPE_RATE / 2.0, seconds);
        }

        // A nudge never quite arrives, and a material that keeps changing is uploaded each frame.
        if self.gape < 0.01 {
            self.gape = 0.0;
        }
    }

    /// Lets fright and delight fade, and takes fright at a near miss.
    fn update_feelings(
        &mut self,
        head: &Head,
        cell: Cell,
        board: &Board,
        mode: &Mode,
        seconds: f32,
    ) {
        self.fright = (self.fright - seconds / FRIGHT_SECONDS).max(0.0);
        self.delight = (self.delight - seconds / DELIGHT_SECONDS).max(0.0);

        let now = HeadPlace {
            cell,
            facing: head.facing(),
        };
        if let Some(before) = self.last_frame
            && is_near_miss(before, now, board, mode)
        {
            self.fright = 1.0;
        }
        self.last_frame = Some(now);

        if !head.is_alive() {
            self.fright = 0.0;
            self.delight = 0.0;
        }
    }
}

/// Whether there is food on this cell, or within [`GAPE_CELLS`] of it that way.
fn is_food_ahead(mut cell: Cell, heading: Direction, board: &Board) -> bool {
    for _ in 0..=GAPE_CELLS {
        if board.food_at(cell).is_some() {
            return true;
        }
        cell = board.step(cell, heading);
    }
    false
}

/// Whether the head has turned on the last cell before something that would have killed it.
fn is_near_miss(before: HeadPlace, now: HeadPlace, board: &Board, mode: &Mode) -> bool {
    let has_turned = now.facing != before.facing && board.step(before.cell, now.facing) == now.cell;
    if !has_turned {
        return false;
    }

    let missed = board.step(before.cell, before.facing);
    if board.grid().index(missed).is_none() {
        return mode.board.edge == Edge::Wall;
    }
    let is_deadly_body = !board.is_open(missed) && mode.snake.bite == Bite::Die;
    !board.is_floor(missed) || is_deadly_body
}

/// How shut the eyes are at this time, from 0 to 1.
fn blink_at(seconds: f32) -> f32 {
    let from_shut = seconds % BLINK_EVERY_SECONDS - BLINK_AT_SECONDS;
    let openness = (from_shut / (BLINK_SECONDS / 2.0)).abs();
    (1.0 - openness).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::game::Sim;

    const FRAME_SECONDS: f32 = 0.016;

    fn after_a_frame(sim: &mut Sim) -> Face {
        let mut heads = sim.world_mut().query::<(&Head, &Cell)>();
        let (head, &cell) = heads.single(sim.world()).unwrap();

        let mut face = Face::default();
        face.turn(head, FRAME_SECONDS);
        face.aim_eyes(head, cell, sim.snapshot().food().next(), 1.0);
        face.move_mouth(head, cell, sim.world().resource(), FRAME_SECONDS);
        face
    }

    fn with_food_at(cell: &str) -> Sim {
        let mode = Mode::parse("test", format!("start.food = [{cell}]")).unwrap();
        Sim::new(mode, 1)
    }

    fn step(sim: &mut Sim, face: &mut Face, direction: Direction) {
        sim.press(0, direction);
        sim.tick();

        let mut heads = sim.world_mut().query::<(&Head, &Cell)>();
        let world = sim.world();
        let (head, &cell) = heads.single(world).unwrap();
        let board = world.resource::<Board>();
        face.update_feelings(head, cell, board, world.resource(), FRAME_SECONDS);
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
            let mut sim = Sim::new(Mode::parse("test", rules).unwrap(), 1);
            let mut face = Face::default();
            for _ in 0..ticks {
                step(&mut sim, &mut face, Direction::Right);
            }
            step(&mut sim, &mut face, Direction::Up);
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
