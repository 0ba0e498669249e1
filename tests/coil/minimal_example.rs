//! Plays `examples/minimal.rs` as a player would: by keys and a pad, watching its sprites and its
//! text.

#[path = "../../examples/minimal.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
mod minimal;

use std::time::Duration;

use bevy::{
    input::{
        ButtonState, InputPlugin,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use rand::{SeedableRng, rngs::SmallRng};

const GAME_OVER: &str = "Game over";
const CELL_PIXELS: f32 = 36.0;
/// Each arrow key with its direction on the screen, anticlockwise from up.
const KEYS: [(KeyCode, Vec2); 4] = [
    (KeyCode::ArrowUp, Vec2::Y),
    (KeyCode::ArrowLeft, Vec2::NEG_X),
    (KeyCode::ArrowDown, Vec2::NEG_Y),
    (KeyCode::ArrowRight, Vec2::X),
];

struct Minimal(App);

impl Minimal {
    /// Starts the game, and makes two moves to the right, in which the snake gets its body.
    fn start() -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, InputPlugin, minimal::snake_plugin));
        app.insert_resource(minimal::FoodRng(SmallRng::seed_from_u64(1)));
        let mut game = Self(app);
        game.frame(Duration::ZERO);
        game.key(KeyCode::ArrowRight);
        game.moves(2);
        game
    }

    fn frame(&mut self, length: Duration) {
        self.0
            .insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.0.update();
    }

    fn moves(&mut self, count: usize) {
        let one_move = self.0.world().resource::<Time<Fixed>>().timestep();
        for _ in 0..count {
            self.frame(one_move);
        }
    }

    /// Presses and releases a key between two moves.
    fn key(&mut self, key_code: KeyCode) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.0.world_mut().write_message(KeyboardInput {
                key_code,
                logical_key: Key::Dead(None),
                state,
                text: None,
                repeat: false,
                window: Entity::PLACEHOLDER,
            });
            self.frame(Duration::ZERO);
        }
    }

    /// Plugs in a pad, and presses one of its buttons between two moves.
    fn pad_button(&mut self, button: GamepadButton) {
        let world = self.0.world_mut();
        let pad = world.spawn_empty().id();
        let connection = GamepadConnection::Connected {
            name: "Pad".into(),
            vendor_id: None,
            product_id: None,
        };
        world.write_message(GamepadConnectionEvent::new(pad, connection));
        let press = RawGamepadButtonChangedEvent::new(pad, button, 1.0);
        world.write_message(RawGamepadEvent::Button(press));
        self.frame(Duration::ZERO);
    }

    /// Where the sprites of this name are, in pixels.
    fn sprites(&mut self, wanted: &str) -> Vec<Vec2> {
        let world = self.0.world_mut();
        let mut sprites = world.query_filtered::<(&Name, &Transform), With<Sprite>>();
        let mut places = Vec::new();
        for (name, transform) in sprites.iter(world) {
            if name.as_str() == wanted {
                places.push(transform.translation.truncate());
            }
        }
        places
    }

    fn head(&mut self) -> Vec2 {
        self.sprites("Head")[0]
    }

    fn text(&mut self) -> String {
        let world = self.0.world_mut();
        world.query::<&Text>().single(world).unwrap().0.clone()
    }

    /// Steers to the food, each time by the step that gets nearest to it without hitting the body.
    fn eat(&mut self) {
        let food = self.sprites("Food")[0];
        for _ in 0..40 {
            let head = self.head();
            if head == food {
                return;
            }
            let body = self.sprites("Segment");
            let mut steps = KEYS
                .map(|(key, way)| (key, head + way * CELL_PIXELS))
                .to_vec();
            steps.retain(|(_, next)| !body.contains(next));
            steps.sort_by_key(|(_, next)| next.distance_squared(food) as u32);
            self.key(steps[0].0);
            self.moves(1);
        }
        panic!("the snake has not reached the food: {}", self.text());
    }

    /// Goes twice round a square of four cells, and ends up heading right.
    fn circle(&mut self) {
        for (key, _) in KEYS.repeat(2) {
            self.key(key);
            self.moves(1);
        }
    }
}

#[test]
fn a_meal_scores_and_grows_and_a_crash_into_the_wall_ends_the_game_until_enter() {
    let mut game = Minimal::start();
    assert_eq!(game.text(), "Score: 0");
    assert_eq!(game.sprites("Segment").len(), 2);

    game.eat();
    game.moves(1);
    assert_eq!(game.text(), "Score: 1");
    assert_eq!(game.sprites("Segment").len(), 3);
    assert_eq!(game.sprites("Food").len(), 1);

    game.moves(17);
    assert!(game.text().contains(GAME_OVER));
    let crash = game.head();
    game.moves(3);
    assert_eq!(game.head(), crash);

    // A new snake waits in the middle for its first key.
    game.key(KeyCode::Enter);
    game.moves(2);
    assert_eq!(game.text(), "Score: 0");
    assert_eq!(game.head(), Vec2::ZERO);
    assert_eq!(game.sprites("Segment").len(), 0);
}

#[test]
fn a_snake_of_four_can_follow_its_tail_and_one_of_five_bites_itself() {
    let mut game = Minimal::start();
    game.eat();
    game.circle();
    assert_eq!(game.text(), "Score: 1");

    game.eat();
    assert_eq!(game.text(), "Score: 2");
    game.circle();
    assert!(game.text().contains(GAME_OVER));
    assert!(game.sprites("Segment").contains(&game.head()));
}

#[test]
fn two_quick_turns_both_count_and_a_reversal_does_not() {
    let mut game = Minimal::start();
    let start = game.head();
    game.key(KeyCode::ArrowLeft);
    game.moves(1);
    assert_eq!(game.head(), start + Vec2::X * CELL_PIXELS);

    game.pad_button(GamepadButton::DPadUp);
    game.key(KeyCode::ArrowLeft);
    game.moves(2);
    assert_eq!(game.head(), start + Vec2::Y * CELL_PIXELS);

    game.pad_button(GamepadButton::Start);
    assert_eq!(game.head(), Vec2::ZERO);
}
