//! A whole game of Snake in plain Bevy. It uses nothing else of this repository, so you can copy it
//! and build on it. Beside `bevy`, it needs `rand`, and `bevy_egui` and `bevy-inspector-egui` for
//! the inspector.
//!
//! Play it with `cargo run --example minimal`. Steer with the arrow keys or a pad's D-pad. Enter or
//! the pad's Start button starts again, and F1 opens a window in which you can edit any entity.

use std::collections::VecDeque;

use bevy::{input::common_conditions::input_toggle_active, prelude::*};
use bevy_egui::EguiPlugin;
use bevy_inspector_egui::quick::WorldInspectorPlugin;
use rand::{RngExt, rngs::SmallRng};

/// The board reaches this many cells to each side of its middle cell, which is at (0, 0).
const BOARD_RADIUS: i32 = 8;
const CELL_PIXELS: f32 = 36.0;
const MOVES_PER_SECOND: f64 = 7.0;

fn main() {
    // `run_if` skips systems while a condition is false. This one starts as false, and F1 flips it.
    let inspector_is_open = input_toggle_active(false, KeyCode::F1);
    App::new()
        .add_plugins((DefaultPlugins, snake_plugin))
        .add_plugins(EguiPlugin::default())
        .add_plugins(WorldInspectorPlugin::new().run_if(inspector_is_open))
        .run();
}

/// The whole game. Any function that takes `&mut App` is a plugin, and plugins can add plugins.
pub fn snake_plugin(app: &mut App) {
    app.add_plugins((input_plugin, movement_plugin, collision_plugin));
    app.add_plugins((food_plugin, score_plugin));
    app.add_systems(Startup, (spawn_board, spawn_snake));
    // This runs after all that spawns or moves, and before Bevy reads the `Transform`s to draw.
    app.add_systems(
        PostUpdate,
        place_sprites.before(TransformSystems::Propagate),
    );
}

// The components. `Reflect` and `#[reflect]` let the inspector show and edit a component's fields.

/// A place on the board. The rules work in whole cells, and only `place_sprites` knows of pixels.
#[derive(Component, Reflect, Clone, Copy, PartialEq)]
#[reflect(Component)]
struct Cell(IVec2);

/// The front of the snake.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
struct Head {
    /// One step of the snake, such as (1, 0) for a step to the right. It is (0, 0) until the first
    /// key.
    direction: IVec2,
    /// The turns that the player has asked for. They wait here, so that two quick presses both
    /// count.
    turns: VecDeque<IVec2>,
    /// The entities of the segments behind the head, from the neck to the tail.
    body: VecDeque<Entity>,
    /// How many segments the snake has yet to grow.
    growth: u32,
    score: u32,
    is_dead: bool,
}

/// Marks one square of the snake's body. A marker has no data, and is there for queries to filter
/// by.
#[derive(Component)]
struct Segment;

/// Marks something to eat.
#[derive(Component)]
struct Food;

// Setting up and drawing.

fn spawn_board(mut commands: Commands) {
    // The camera looks at (0, 0), and y grows upwards.
    commands.spawn(Camera2d);
    let side = (2 * BOARD_RADIUS + 1) as f32 * CELL_PIXELS;
    commands.spawn((
        Name::new("Board"),
        Sprite::from_color(Color::srgb(0.1, 0.16, 0.13), Vec2::splat(side)),
        // A sprite with a lower z is drawn behind the others.
        Transform::from_xyz(0.0, 0.0, -1.0),
    ));
}

/// Spawns a lone head in the middle, which grows its body in its first two moves.
fn spawn_snake(mut commands: Commands) {
    let head = Head {
        growth: 2,
        ..default()
    };
    let cell = Cell(IVec2::ZERO);
    commands.spawn((head, cell, square("Head", Color::srgb(0.75, 1.0, 0.5))));
}

/// A coloured square, with a name for the inspector. A bundle is any tuple of components.
fn square(name: &'static str, color: Color) -> impl Bundle {
    let size = Vec2::splat(CELL_PIXELS - 4.0);
    (Name::new(name), Sprite::from_color(color, size))
}

/// Moves each sprite to its cell. Every `Sprite` comes with a `Transform`, which is its place in
/// pixels.
fn place_sprites(mut sprites: Query<(&Cell, &mut Transform)>) {
    for (cell, mut transform) in &mut sprites {
        let pixels = cell.0.as_vec2() * CELL_PIXELS;
        transform.translation = Vec3::new(pixels.x, pixels.y, 0.0);
    }
}

// 1. Input.

/// The key and the pad button for each direction.
const CONTROLS: [(KeyCode, GamepadButton, IVec2); 4] = [
    (KeyCode::ArrowUp, GamepadButton::DPadUp, IVec2::Y),
    (KeyCode::ArrowDown, GamepadButton::DPadDown, IVec2::NEG_Y),
    (KeyCode::ArrowLeft, GamepadButton::DPadLeft, IVec2::NEG_X),
    (KeyCode::ArrowRight, GamepadButton::DPadRight, IVec2::X),
];

fn input_plugin(app: &mut App) {
    // A key is "just pressed" for one frame only, so it is read in `Update`, which misses no frame.
    app.add_systems(Update, queue_turns);

    let restart = (despawn_everything, spawn_snake).chain();
    app.add_systems(Update, restart.run_if(restart_is_pressed));
}

/// Each pad is an entity, so a query finds them. `Single` is a query for exactly one entity, and
/// Bevy skips the system while there are none or several.
fn queue_turns(
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    mut head: Single<&mut Head>,
) {
    for (key, button, direction) in CONTROLS {
        let is_pressed = keys.just_pressed(key) || pads.iter().any(|pad| pad.just_pressed(button));
        // The snake can turn only to a side, from where its earlier turns will have pointed it.
        let previous = head.turns.back().copied().unwrap_or(head.direction);
        let is_sideways = direction != previous && direction != -previous;
        if is_pressed && is_sideways && head.turns.len() < 2 {
            head.turns.push_back(direction);
        }
    }
}

fn restart_is_pressed(keys: Res<ButtonInput<KeyCode>>, pads: Query<&Gamepad>) -> bool {
    keys.just_pressed(KeyCode::Enter)
        || pads
            .iter()
            .any(|pad| pad.just_pressed(GamepadButton::Start))
}

/// Despawns the snake and the food, which are all the entities that have a `Cell`.
fn despawn_everything(on_board: Query<Entity, With<Cell>>, mut commands: Commands) {
    for entity in &on_board {
        commands.entity(entity).despawn();
    }
}

// 2. Movement.

fn movement_plugin(app: &mut App) {
    // `FixedUpdate` runs at the rate that `Time<Fixed>` sets, so the snake is as fast on any
    // screen.
    app.insert_resource(Time::<Fixed>::from_hz(MOVES_PER_SECOND));
    app.add_systems(FixedUpdate, move_snake);
}

/// Steps the head forward, puts a new segment where it was, and removes the last one.
fn move_snake(snake: Single<(&mut Head, &mut Cell)>, mut commands: Commands) {
    // `into_inner` unwraps the `Single`, so that its tuple can be taken apart.
    let (mut head, mut cell) = snake.into_inner();
    if let Some(turn) = head.turns.pop_front() {
        head.direction = turn;
    }
    if head.is_dead || head.direction == IVec2::ZERO {
        return;
    }

    // Bevy carries out these `Commands` before any system that is ordered after this one.
    let green = square("Segment", Color::srgb(0.3, 0.75, 0.35));
    let neck = commands.spawn((Segment, *cell, green)).id();
    head.body.push_front(neck);
    cell.0 += head.direction;

    if head.growth > 0 {
        head.growth -= 1;
    } else if let Some(tail) = head.body.pop_back() {
        commands.entity(tail).despawn();
    }
}

// 3. Collision.

fn collision_plugin(app: &mut App) {
    app.add_systems(FixedUpdate, detect_collisions.after(move_snake));
}

fn detect_collisions(snake: Single<(&mut Head, &Cell)>, segments: Query<&Cell, With<Segment>>) {
    let (mut head, cell) = snake.into_inner();
    let hit_wall = cell.0.x.abs() > BOARD_RADIUS || cell.0.y.abs() > BOARD_RADIUS;
    let hit_body = segments.iter().any(|segment| segment == cell);
    if hit_wall || hit_body {
        head.is_dead = true;
    }
}

// 4. Food.

/// The source of random numbers. A resource is a value of which the world has just one.
#[derive(Resource)]
pub struct FoodRng(pub SmallRng);

fn food_plugin(app: &mut App) {
    app.insert_resource(FoodRng(rand::make_rng()));
    // Bevy comes with many conditions, such as `any_with_component`, and `not` to invert them.
    let respawn = spawn_food.run_if(not(any_with_component::<Food>));
    let systems = (eat, respawn).chain();
    app.add_systems(FixedUpdate, systems.after(detect_collisions));
}

fn eat(
    snake: Single<(&mut Head, &Cell)>,
    foods: Query<(Entity, &Cell), With<Food>>,
    mut commands: Commands,
) {
    let (mut head, head_cell) = snake.into_inner();
    for (food, food_cell) in &foods {
        if food_cell == head_cell {
            commands.entity(food).despawn();
            head.growth += 1;
            head.score += 1;
        }
    }
}

/// Tries one random cell. If the snake is on it, this system runs again after the next move.
fn spawn_food(taken: Query<&Cell>, mut rng: ResMut<FoodRng>, mut commands: Commands) {
    let x = rng.0.random_range(-BOARD_RADIUS..=BOARD_RADIUS);
    let y = rng.0.random_range(-BOARD_RADIUS..=BOARD_RADIUS);
    let cell = Cell(IVec2::new(x, y));
    if !taken.iter().any(|other| *other == cell) {
        commands.spawn((Food, cell, square("Food", Color::srgb(0.95, 0.3, 0.3))));
    }
}

// 5. The score overlay.

fn score_plugin(app: &mut App) {
    app.add_systems(Startup, spawn_score_text);
    app.add_systems(Update, update_score_text);
}

/// `Text` belongs to Bevy's UI, which is drawn over the sprites. Its `Node` lays it out, much as
/// CSS would.
fn spawn_score_text(mut commands: Commands) {
    let node = Node {
        margin: UiRect::all(px(12)),
        ..default()
    };
    commands.spawn((Text::default(), node));
}

fn update_score_text(head: Single<&Head>, mut text: Single<&mut Text>) {
    text.0 = format!("Score: {}", head.score);
    if head.is_dead {
        text.0.push_str("   Game over. Press Enter to play again.");
    }
}
