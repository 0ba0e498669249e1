//! A program against every public item of release 2fb0f29. It is never edited to follow a change.

use std::{
    collections::HashSet, error::Error, fmt::Debug, hash::Hash, panic::UnwindSafe,
    process::ExitCode, time::Duration,
};

use bevy::{app::PluginGroupBuilder, prelude::*, time::TimeUpdateStrategy};
use coil_snake::{
    Ate, Board, Cause, Cell, CoilPlugin, Died, Direction, FileError, Finished, Food, GamePlugin,
    Head, Mode, Outcome, PartOfRun, Pilot, Position, Press, Replay, ReplayError, Run, Score,
    Segment, Sight, Sim, Snake, SnakeSight, Started, Status, Tick, Timeline, engine_plugins,
    pilot_named,
};

use crate::support::windowless;

const RULES: &str = "food.count = 0\nstart.food = [[6, 7], [16, 0]]";

#[test]
fn its_types_have_the_traits_that_they_had() {
    fn data<T: Clone + Debug + PartialEq + Send + Sync + UnwindSafe + 'static>() {}
    fn small<T: Copy + Eq + Debug>() {}
    fn key<T: Copy + Eq + Hash>() {}
    fn component<T: Component + Reflect + Clone + Debug>() {}
    fn resource<T: Resource + Default>() {}
    fn message<T: Message + Copy + Eq + Debug>() {}
    fn error<T: Error + Clone + Eq>() {}
    fn reflected<T: Reflect + FromReflect>() {}

    let checks = [
        data::<Position>,
        data::<Snake>,
        data::<Run>,
        data::<Mode>,
        data::<Replay>,
        data::<Head>,
        data::<Segment>,
        data::<Status>,
        small::<Cause>,
        small::<Outcome>,
        small::<Press>,
        small::<Food>,
        small::<Score>,
        key::<Cell>,
        key::<Direction>,
        key::<Tick>,
        component::<Head>,
        component::<Segment>,
        component::<Food>,
        component::<Score>,
        component::<Cell>,
        component::<PartOfRun>,
        resource::<Run>,
        resource::<Board>,
        resource::<Mode>,
        resource::<Status>,
        message::<Ate>,
        message::<Died>,
        message::<Finished>,
        message::<Started>,
        error::<FileError>,
        error::<ReplayError>,
        reflected::<Mode>,
        reflected::<Run>,
        reflected::<Cause>,
        reflected::<Outcome>,
        reflected::<Direction>,
    ];
    checks.into_iter().for_each(|check: fn()| check());
    // `run` reads the command line, so `cli.rs` tests it as the `coil` program.
    let _: (fn() -> ExitCode, fn() -> PluginGroupBuilder) = (coil_snake::run, engine_plugins);
    let defaults =
        (Cell::default(), Score::default(), Outcome::default(), Segment::default(), PartOfRun);
    assert!(matches!(defaults, (Cell { x: 0, y: 0 }, Score(0), Outcome::Ended, ..)));
}

#[test]
fn cells_directions_and_modes_work_as_they_did() {
    assert_eq!(
        (Cell::new(2, 3).to_string(), Cell { x: 2, y: 3 }.centre()),
        ("[2, 3]".into(), vec2(2.5, -3.5))
    );
    assert_eq!(Direction::ALL, [Direction::Up, Direction::Right, Direction::Down, Direction::Left]);
    assert_eq!(
        (Direction::Up.turned(-1), Direction::Up.opposite()),
        (Direction::Left, Direction::Down)
    );
    let wrap = Mode::shipped("wrap").unwrap();
    assert_eq!((wrap.name(), Mode::parse("any", wrap.to_toml())), ("Wrap".into(), Ok(wrap)));
    assert!(
        Mode::parse("bad.toml", b"x = 1").unwrap_err().to_string().starts_with("bad.toml, line 1")
    );
}

#[derive(Resource, Default)]
struct Heard(Vec<String>);

fn rule_and_listener(app: &mut App) {
    assert!(app.is_plugin_added::<GamePlugin>());
    let poison =
        |mut meals: MessageReader<Ate>, mut died: MessageWriter<Died>, mut commands: Commands| {
            for &Ate { player, cell, .. } in meals.read() {
                died.write(Died::new(player, Cause::Rule));
                commands.spawn((PartOfRun, cell));
            }
        };
    let listen = |mut died: MessageReader<Died>,
                  mut finished: MessageReader<Finished>,
                  mut heard: ResMut<Heard>| {
        heard.0.extend(died.read().map(|Died { player, cause, .. }| format!("{player} {cause:?}")));
        heard.0.extend(finished.read().map(|Finished { outcome, .. }| format!("{outcome:?}")));
    };
    app.init_resource::<Heard>()
        .add_systems(FixedUpdate, (poison.in_set(Tick::Collide), listen.after(Tick::Judge)));
}

#[test]
fn a_sim_takes_plugins_and_shows_its_world() {
    let mode = Mode::parse("test", RULES).unwrap();
    let mut sim = Sim::new(mode.clone(), 7);
    sim.add_plugins(rule_and_listener).tick();
    sim.press(0, Direction::Right);
    sim.tick();
    assert_eq!(sim.world().resource::<Heard>().0, ["0 Rule", "Lost"]);

    let (run, position): (&Run, Position) = (sim.run(), sim.position());
    assert_eq!((run.seed(), run.tick(), run.outcome(), run.top_score()), (7, 2, Outcome::Lost, 1));
    assert_eq!(
        (run.tick_length(), run.elapsed()),
        (Duration::from_millis(135), Duration::from_millis(270))
    );
    assert_eq!(
        (position.run(), position.bird(), &position),
        (run, None, &Position::of(sim.world()))
    );
    let snake: &Snake = &position.snakes()[0];
    assert_eq!(
        (snake.body()[0], snake.heading(), snake.score(), snake.death()),
        (Cell::new(6, 7), Direction::Right, 1, Some(Cause::Rule))
    );
    assert_eq!(Vec::from_iter(position.food()), [Cell::new(16, 0)]);
    assert!(
        position
            .to_json()
            .starts_with(r#"{"tick":2,"state":"lost","tick_ms":135,"food":[[16,0]],"#)
    );
    assert!(position.to_text(&mode).ends_with("tick 2, score 1 (died: rule), lost"));

    let world = sim.world_mut();
    assert_eq!(world.query::<&Segment>().iter(world).count(), 4);
    let (head, score) = world.query::<(&Head, &Score)>().single(world).unwrap();
    assert_eq!(
        (head.player(), head.heading(), head.death(), score.0),
        (0, Direction::Right, Some(Cause::Rule), 1)
    );
    let (board, corner) = (world.resource::<Board>(), Cell::new(16, 0));
    assert_eq!(
        (board.width(), board.height(), board.step(corner, Direction::Down)),
        (17, 15, Cell::new(16, 1))
    );
    assert!(
        board.is_floor(corner)
            && board.is_open(corner)
            && world.get::<Food>(board.food_at(corner).unwrap()).is_some()
    );

    let steps = [
        Tick::Begin,
        Tick::Steer,
        Tick::Move,
        Tick::Eat,
        Tick::Collide,
        Tick::Restock,
        Tick::Judge,
    ];
    assert_eq!(HashSet::from(steps).len(), 7);
    let endings = [Outcome::Playing, Outcome::Won, Outcome::Over { winner: None }];
    assert!(!endings.contains(&world.resource::<Run>().outcome()));
    assert!(
        ![Cause::Wall, Cause::Itself, Cause::Snake, Cause::Head].contains(&head.death().unwrap())
    );
    assert_eq!(
        Sim::new(Mode::shipped("bird").unwrap(), 1).position().bird(),
        Some(Cell::new(0, 2))
    );
}

struct Watchful;

impl Pilot for Watchful {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let (me, rival): (SnakeSight, _) = (sight.me(), sight.rivals().next()?);
        assert_eq!(
            (me.player(), rival.player(), me.length(), sight.food().len()),
            (0, 1, me.cells().count(), 1)
        );
        let is_open = |&way: &Direction| sight.board().is_open(sight.board().step(me.head(), way));
        me.ways().into_iter().cycle().skip(sight.tick() as usize % 2).take(3).find(is_open)
    }

    fn plan(&self) -> Vec<Cell> {
        Vec::new()
    }
}

fn duel() -> Replay {
    let mode =
        Mode::parse("duel", "start.snakes = [[[4, 3], [3, 3]], [[12, 11], [13, 11]]]").unwrap();
    Sim::record(mode, 1, |sim| {
        sim.set_pilot(0, Box::new(Watchful));
        sim.set_pilot(1, pilot_named("careful").unwrap());
        (0..12).for_each(|_| sim.tick());
    })
}

#[test]
fn pilots_record_a_replay_that_decodes_plays_and_seeks() {
    let replay = Replay::decode(duel().encode().unwrap()).unwrap();
    assert_eq!(
        (replay.mode().name(), replay.last_tick(), Replay::MAX_TICKS),
        ("duel".into(), 12, 1_000_000)
    );
    let mut sim = replay.play();
    (0..5).for_each(|_| sim.tick());
    assert_eq!(
        [replay.play_to(5).position(), Timeline::new(&replay).seek(5)],
        [sim.position(), sim.position()]
    );

    use ReplayError::*;
    assert_eq!(Replay::decode("hello"), Err(NoCode));
    let errors = [Damaged, Newer(9), TooLarge, TooLong, Rules("why".into())];
    assert_eq!(HashSet::from(errors.map(|error| error.to_string())).len(), 5);
}

#[test]
fn the_whole_game_opens_on_a_mode_or_a_replay_and_takes_presses() {
    let folder = tempfile::tempdir().unwrap();
    let coil =
        CoilPlugin::default().data_dir(folder.path()).luck(1).web_address("http://localhost/");
    let open = |coil: CoilPlugin| {
        let mut app = App::new();
        app.add_plugins((windowless::engine(), coil));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(15)));
        app.finish();
        app.cleanup();
        app.update();
        app
    };
    let mut app = open(coil.clone().mode("bird").seed(3));
    assert!(!app.world().resource::<Messages<Started>>().is_empty());
    app.world_mut().trigger(Press { player: 0, direction: Direction::Up });
    let Status { state, focus, notice, .. } = app.world().resource::<Status>().clone();
    assert_eq!(
        (state.as_str(), focus, notice, app.world().resource::<Run>().seed()),
        ("Ready", None, None, 3)
    );
    assert_eq!(Position::of(app.world()).bird(), Some(Cell::new(0, 1)));
    assert_eq!(
        open(coil.replay(duel())).world().resource::<Status>().to_string(),
        "Watching. Score 0"
    );

    let mut bare = App::new();
    bare.add_plugins(GamePlugin).world_mut().run_schedule(FixedUpdate);
    assert_eq!(Position::of(bare.world()).run().tick(), 0);
}
