//! What a developer's own plugin can add.

use bevy::prelude::{KeyCode::ArrowRight, *};
use coil_snake::{Ate, Cause, Died, Direction, Head, Tick};

use crate::support::{Game, Script, start};

#[test]
fn a_plugin_can_hear_messages_and_add_a_rule() {
    let mut run = start("food.count = 0\nstart.food = [[6, 7]]");
    run.add_plugins(|app: &mut App| {
        let poison = |mut meals: MessageReader<Ate>, mut died: MessageWriter<Died>| {
            died.write_batch(meals.read().map(|meal| Died::new(meal.player, Cause::Rule)));
        };
        app.add_systems(FixedUpdate, poison.in_set(Tick::Collide));
    });
    assert_eq!(
        (run.play_on(9).run().tick(), run.deaths()),
        (2, vec![Some(Cause::Rule)])
    );
    let head = run
        .world_mut()
        .query::<&Head>()
        .single(run.world())
        .unwrap()
        .clone();
    assert_eq!(head.heading(), Direction::Right);
}

#[test]
fn a_rule_can_be_added_in_the_middle_of_a_run() {
    let mut run = start("food.count = 0");
    let doom = |mut died: MessageWriter<Died>| _ = died.write(Died::new(0, Cause::Rule));
    run.play_on(3).add_plugins(move |app: &mut App| {
        app.add_systems(FixedUpdate, doom.in_set(Tick::Collide));
    });
    assert_eq!((run.play_on(9).run().tick(), run.body(0)[0]), (4, (8, 7)));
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
    let mut after = |change: &dyn Fn(&mut World)| {
        change(game.frames(3).app.world_mut());
        let nodes = game.frames(1).nodes();
        nodes
            .into_iter()
            .find(|(name, _)| name == "Label")
            .map(|(_, place)| place)
    };

    let first = after(&|_| {}).unwrap();
    let longer = after(&|world| world.get_mut::<Text>(words).unwrap().push_str(" there")).unwrap();
    assert!(longer.width() > 2.0 * first.width());
    let moved = after(&|world| world.get_mut::<Node>(label).unwrap().left = px(50)).unwrap();
    assert!(moved.min.x > longer.min.x + 40.0);
    let lower = |world: &mut World| {
        world.get_mut::<UiTransform>(label).unwrap().translation = Val2::px(0, 50)
    };
    assert!(after(&lower).unwrap().min.y > moved.min.y + 40.0);
    assert_eq!(after(&|world| _ = world.despawn(words)), None);
}
