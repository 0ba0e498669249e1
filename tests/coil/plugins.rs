//! What a developer's own plugin can add to the rules and to the screen.

use bevy::prelude::{KeyCode::ArrowRight, *};
use coil_snake::{Ate, Cause, Died, Direction, Head, Tick};

use crate::support::{Game, Script, start};

fn die_of_eating(mut meals: MessageReader<Ate>, mut deaths: MessageWriter<Died>) {
    for meal in meals.read() {
        deaths.write(Died::new(meal.player, Cause::Rule));
    }
}

fn die_at_once(mut deaths: MessageWriter<Died>) {
    deaths.write(Died::new(0, Cause::Rule));
}

#[test]
fn a_plugin_can_hear_messages_and_add_a_rule() {
    let mut run = start("food.count = 0\nstart.food = [[6, 7]]");
    run.add_plugins(|app: &mut App| {
        app.add_systems(FixedUpdate, die_of_eating.in_set(Tick::Collide));
    });
    run.play_on(9);
    assert_eq!(run.run().tick(), 2);
    assert_eq!(run.deaths(), [Some(Cause::Rule)]);

    let mut heads = run.world_mut().query::<&Head>();
    let head = heads.single(run.world()).unwrap();
    assert_eq!(head.heading(), Direction::Right);
}

#[test]
fn a_rule_can_be_added_in_the_middle_of_a_run() {
    let mut run = start("food.count = 0");

    run.play_on(3).add_plugins(|app: &mut App| {
        app.add_systems(FixedUpdate, die_at_once.in_set(Tick::Collide));
    });
    run.play_on(9);
    assert_eq!(run.run().tick(), 4);
    assert_eq!(run.body(0)[0], (8, 7));
}

/// Lets the layout come to rest, makes a change, and returns the place of "Label" one frame later.
fn label_after(game: &mut Game, change: impl FnOnce(&mut World)) -> Option<Rect> {
    game.frames(3);
    change(game.app.world_mut());
    let nodes = game.frames(1).nodes();
    let (_, place) = nodes.into_iter().find(|(name, _)| name == "Label")?;
    Some(place)
}

#[test]
fn another_plugins_node_is_laid_out_in_the_frame_that_changes_it() {
    let mut game = Game::of("wrap");
    game.key(ArrowRight).ticks(2);
    let label = (
        Name::new("Label"),
        Node::default(),
        children![Text::new("Hi")],
    );
    let label = game.app.world_mut().spawn(label).id();
    let words = game.app.world().get::<Children>(label).unwrap()[0];

    let first = label_after(&mut game, |_| {}).unwrap();
    let longer = label_after(&mut game, |world| {
        world.get_mut::<Text>(words).unwrap().push_str(" there");
    })
    .unwrap();
    assert!(longer.width() > 2.0 * first.width());

    let moved = label_after(&mut game, |world| {
        world.get_mut::<Node>(label).unwrap().left = px(50);
    })
    .unwrap();
    assert!(moved.min.x > longer.min.x + 40.0);

    let lowered = label_after(&mut game, |world| {
        world.get_mut::<UiTransform>(label).unwrap().translation = Val2::px(0, 50);
    })
    .unwrap();
    assert!(lowered.min.y > moved.min.y + 40.0);

    let emptied = label_after(&mut game, |world| {
        world.despawn(words);
    });
    assert_eq!(emptied, None);
}
