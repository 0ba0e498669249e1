//! Every screen fits the window in every language.

use bevy::{
    prelude::{KeyCode::*, *},
    text::ComputedTextBlock,
};

use coil_snake::Outcome;

use crate::support::{Game, calendar, golden, languages};

const SIZES: [(f32, f32); 3] = [(320.0, 520.0), (568.0, 320.0), (1280.0, 720.0)];
const MORE_SIZES: [(f32, f32); 3] = [(320.0, 568.0), (390.0, 844.0), (2560.0, 1440.0)];
/// The engine rounds each node to whole pixels.
const SLACK: f32 = 1.5;

/// Walks through a game's screens, and notes whatever does not fit.
struct Tour {
    game: Game,
    sizes: Vec<(f32, f32)>,
    faults: Vec<String>,
}

fn place(world: &World, node: Entity) -> Rect {
    let at = world.get::<UiGlobalTransform>(node).unwrap().translation;
    Rect::from_center_size(at, world.get::<ComputedNode>(node).unwrap().size())
}

/// Why a text cannot be read whole, if it cannot.
fn fault_of(world: &World, text: Entity) -> Option<&'static str> {
    let own = place(world, text).inflate(-SLACK);
    let layout = world.get::<ComputedTextBlock>(text).unwrap().buffer();
    if vec2(layout.width(), layout.height()).cmpgt(own.size() + 4.0 * SLACK).any() {
        return Some("overflows its node");
    } else if layout.lines().any(|line| format!("{:?}", line.break_reason()) == "Emergency") {
        return Some("breaks inside a word");
    } else if world.get::<Text>(text).unwrap().ends_with('…') {
        return Some("is shortened");
    }
    let words = world.get::<Text>(text).unwrap().split_whitespace().count();
    let is_heading = world.get::<Name>(text).is_some_and(|name| name.as_str() == "Heading");
    if is_heading && layout.lines().count() >= words.max(2) {
        return Some("has one word a line");
    }
    let mut scrolls = false;
    for holder in std::iter::successors(Some(text), |&node| Some(world.get::<ChildOf>(node)?.0)) {
        let (node, outer) = (world.get::<Node>(holder).unwrap(), place(world, holder));
        scrolls |= node.overflow.y == OverflowAxis::Scroll;
        let fits_across = own.min.x >= outer.min.x && own.max.x <= outer.max.x;
        if !fits_across || !(scrolls || (own.min.y >= outer.min.y && own.max.y <= outer.max.y)) {
            return Some("is cut off");
        }
    }
    None
}

fn faults_on_screen(game: &Game) -> Vec<String> {
    let world = game.app.world();
    let mut texts = world.try_query::<(Entity, &Text, Option<&CalculatedClip>)>().unwrap();
    let (mut faults, mut seen) = (Vec::new(), Vec::<Rect>::new());
    // A "+1" floats over the board.
    let is_placed = |text: &Text| text.0 == "+" || !text.is_empty() && !text.starts_with('+');
    for (entity, text, clip) in texts.iter(world).filter(|(_, text, _)| is_placed(text)) {
        let own = place(world, entity).inflate(-SLACK);
        if place(world, entity).is_empty() {
            continue;
        }
        faults.extend(fault_of(world, entity).map(|fault| format!("{:?} {fault}", text.0)));
        // A notice lies over the rest, on a card of its own.
        let visible = clip.map_or(own, |clip| own.intersect(clip.clip));
        let holder = world.get::<Name>(world.get::<ChildOf>(entity).unwrap().0);
        if holder.is_none_or(|name| name.as_str() != "Notice") {
            let overlaps = seen.iter().any(|other| !other.intersect(visible).is_empty());
            faults.extend(overlaps.then(|| format!("{:?} overlaps another text", text.0)));
            seen.push(visible);
        }
    }
    assert!(seen.len() >= 2, "{} shows next to nothing", game.state());
    if let Some(item) = world.resource::<bevy::input_focus::InputFocus>().get() {
        let mut holders =
            std::iter::successors(Some(item), |&node| Some(world.get::<ChildOf>(node)?.0));
        let holder = holders
            .find(|&node| world.get::<Node>(node).unwrap().overflow.y == OverflowAxis::Scroll)
            .unwrap();
        let (list, rows) = (place(world, holder), world.get::<Children>(holder).unwrap());
        let filled = place(world, rows[0]).union(place(world, rows[rows.len() - 1])).height();
        let is_hollow =
            world.get::<ComputedNode>(holder).unwrap().content_size.y > filled + 2.0 * SLACK;
        faults.extend(is_hollow.then(|| "the list scrolls past its last item".into()));
        let has_room = list.height() + SLACK >= place(world, item).height();
        faults.extend((!has_room).then(|| "the list has no room for an item".into()));
    }
    faults
}

impl Tour {
    fn see(&mut self, go: impl FnOnce(&mut Game) -> &mut Game) -> &mut Self {
        go(&mut self.game);
        for &(width, height) in &self.sizes {
            let faults = faults_on_screen(self.game.resize(width, height));
            let state = self.game.state();
            self.faults.extend(faults.iter().map(|fault| format!("{state} at {width}: {fault}")));
        }
        self
    }

    fn visit(&mut self, path: &[&str]) -> &mut Self {
        self.see(|game| game.choose(path)).leave()
    }

    fn leave(&mut self) -> &mut Self {
        for _ in 0..100 {
            if self.game.focused_id() == "looks" {
                return self;
            }
            self.game.key(Escape).key(ArrowDown);
        }
        panic!("there is no way from {} to the title", self.game.state())
    }

    /// Looks at every value of an item, in the narrow window.
    fn step(&mut self, id: &str, times: usize) -> &mut Self {
        let sizes = std::mem::replace(&mut self.sizes, SIZES[..1].to_vec());
        (0..times).for_each(|_| _ = self.see(|game| game.focus(id).key(ArrowRight)));
        self.sizes = sizes;
        self
    }

    fn runs(&mut self) -> &mut Self {
        let pad = self.game.plug_pad();
        self.see(|game| game.choose(&["classic"]))
            .see(|game| game.button(pad, GamepadButton::North))
            .see(|game| game.stroke(&[vec2(600.0, 300.0)]))
            .see(|game| game.click_at(vec2(600.0, 300.0)))
            .see(|game| {
                game.key(Escape)
                    .choose(&["settings", "show-presses"])
                    .key(Escape)
                    .key(Escape)
                    .eat(10)
            })
            .see(|game| game.until_result())
            .see(|game| game.choose(&["watch-replay"]))
            .see(|game| game.key(Enter).button(pad, GamepadButton::North))
            .see(|game| {
                game.key(Enter).until(|game| game.run().outcome() != Outcome::Playing).wait_ms(900)
            })
            .see(|game| game.key(Escape).choose(&["race-best"]).key(ArrowUp))
            .see(|game| game.key(Escape).set_speed(50))
            .see(|game| game.key(Escape).until_result())
            .see(|game| game.choose(&["rewind"]).stroke(&[vec2(5.0, 5.0)]))
            .see(|game| game.key(ArrowUp).until_result())
            .see(|game| game.choose(&["main-menu", "daily", "play"]).eat(1))
            .see(|game| game.key(KeyR).eat(1).key(Escape).choose(&["main-menu"]))
            .see(|game| game.choose(&["modes", "sprint", "play"]))
            .see(|game| game.key(Escape).choose(&["main-menu", "modes", "roam", "play"]))
            .see(|game| game.key(Escape))
            .see(|game| game.choose(&["main-menu", "modes", "bird", "play"]))
            .see(|game| game.stroke(&[vec2(5.0, 5.0)]))
            .see(|game| game.key(Escape).choose(&["main-menu", "modes", "wrap", "watch"]))
            .see(|game| game.key(ArrowLeft))
            .leave()
    }

    /// With the pause button beside each name.
    fn dailies(&mut self) -> &mut Self {
        for _ in 0..9 {
            calendar::pass_midnight();
            self.see(|game| game.frames(2).choose(&["daily"]));
            self.see(|game| game.choose(&["play"]).stroke(&[vec2(5.0, 5.0)]));
            self.game.key(Escape).choose(&["main-menu"]);
        }
        self
    }

    fn party(&mut self) -> &mut Self {
        self.see(|game| game.choose(&["party", "seat-3", "seat-4"]))
            .step("seat-2", 8)
            .step("party-board", 9)
            .step("wins-needed", 5)
            .see(|game| game.choose(&["option-twists", "locks", "shells"]))
            .see(|game| game.key(Escape))
            .see(|game| game.choose(&["start"]))
            .see(|game| game.until_result())
            .see(|game| game.choose(&["change-players"]).stroke(&[vec2(5.0, 5.0)]))
            .leave()
    }

    fn twists(&mut self) -> &mut Self {
        self.see(|game| game.choose(&["modes", "twists/mix", "remains", "mines"]));
        self.see(|game| game.choose(&["play"]).stroke(&[vec2(5.0, 5.0)]));
        self.see(|game| game.key(Escape).choose(&["main-menu", "modes", "twists/mix", "shed"]));
        self.see(|game| game.choose(&["play"]));
        self.see(|game| game.key(Escape).choose(&["main-menu", "modes", "remains"]));
        self.see(|game| game.choose(&["play"]))
            .see(|game| game.key(Escape).choose(&["main-menu"]))
            .leave()
    }

    fn menus(&mut self) -> &mut Self {
        self.visit(&["daily"]).visit(&["modes"]).visit(&["modes", "lattice"]);
        self.visit(&["records", "replays"]).visit(&["records"]).visit(&["records", "daily"]);
        self.visit(&["looks"]).visit(&["looks", "skin-royal"]).visit(&["modes", "sprint"]);
        self.visit(&["records", "table-"]).visit(&["settings", "language"]);
        self.see(|game| game.choose(&["settings"])).step("theme", 14).step("reduced-motion", 3);
        self.see(|game| game.choose(&["controls"])).see(|game| game.choose(&["action-confirm"]));
        self.see(|game| game.key(Escape).choose(&["action-restart"]).key(KeyP));
        self.see(|game| game.choose(&["reset-controls"])).leave();
        self.see(|game| game.choose(&["modes", "classic"])).step("speed", 3).step("board", 3);
        self.leave().see(|game| game.choose(&["modes", "custom"]));
        for key in ["heading", "bite", "tail", "reverse", "growth", "patrol"] {
            self.step(&format!("snake.{key}"), 4);
        }
        self.step("board.edge", 3).step("play.record", 3).step("food.every", 1).leave();
        self.see(|game| game.drop_file("party.coil", &golden("party")).until_result()).leave()
    }
}

fn faults_of_tour(tag: &str) -> Vec<String> {
    calendar::start_over();
    let more = MORE_SIZES.into_iter().filter(|_| tag == "en");
    let sizes = more.chain(SIZES).collect();
    let mut tour = Tour { game: Game::speaking(tag), sizes, faults: Vec::new() };
    tour.see(|game| game).visit(&["records"]).runs().party().menus().twists().dailies();
    tour.faults.sort();
    tour.faults.dedup();
    tour.faults.iter().map(|fault| format!("{tag}: {fault}")).collect()
}

#[test]
fn no_text_is_cut_off_broken_or_overlapped_on_any_screen_in_any_language() {
    let faults: Vec<_> = languages::tags().iter().flat_map(|tag| faults_of_tour(tag)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_translation_that_is_too_long_is_found_out() {
    let mut game = Game::at_title();
    let words = "Wide ".repeat(12);
    game.drop_file("it.ftl", &format!("party = {}\nhint-play = {words}", "W".repeat(40)));
    let faults = faults_on_screen(game.wait_ms(6000).resize(320.0, 520.0)).join("\n");
    assert!(faults.contains("W\" breaks inside a word"), "{faults}");
    assert!(faults.contains("Wide\" is cut off"), "{faults}");
    game.drop_file("it.ftl", "settings = Impostazionissime personalizzabilissime");
    let faults = faults_on_screen(game.wait_ms(6000).choose(&["settings"]).frames(2)).join("\n");
    assert!(faults.contains("has one word a line"), "{faults}");
}

#[test]
fn a_card_and_its_caption_grow_with_a_players_own_long_words() {
    let mut game = Game::at_title();
    let about = "It goes on and on. ".repeat(6);
    game.save(
        "modes/long.toml",
        format!("name = 'A long name for a mode of mine'\nabout = '{about}'"),
    );
    game.choose(&["modes"]).focus("long");
    for (width, height) in SIZES {
        assert_eq!(faults_on_screen(game.resize(width, height)), [""; 0], "at {width}");
    }
}
