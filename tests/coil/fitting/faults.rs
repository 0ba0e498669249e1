//! Finds what is wrong with how a screen is laid out, such as text that is cut off or overlaps.

use bevy::{input_focus::InputFocus, prelude::*, text::ComputedTextBlock};

use crate::support::Game;

/// How many pixels an edge may be off by, because the engine rounds each node to whole pixels.
const SLACK: f32 = 1.5;

/// Describes each fault on the screen that the game is showing.
pub(super) fn faults_on_screen(game: &Game) -> Vec<String> {
    let mut faults = faults_of_texts(game);
    if let Some(item) = game.resource::<InputFocus>().get() {
        faults.extend(faults_of_list(game.app.world(), item));
        faults.extend(faults_of_menu(game, item));
    }
    faults
}

/// Describes each text that cannot be read whole, or that overlaps another.
fn faults_of_texts(game: &Game) -> Vec<String> {
    let world = game.app.world();
    let mut texts = world
        .try_query::<(Entity, &Text, Option<&CalculatedClip>)>()
        .unwrap();

    let mut faults = Vec::new();
    let mut taken = Vec::<Rect>::new();
    for (entity, text, clip) in texts.iter(world) {
        // Points such as "+1" float over the board, wherever the food was.
        let is_floating = text.starts_with('+') && text.0 != "+";
        if text.is_empty() || is_floating || place(world, entity).is_empty() {
            continue;
        }
        if let Some(fault) = fault_of_text(world, entity) {
            faults.push(format!("{:?} {fault}", text.0));
        }
        if has_jargon(text) {
            faults.push(format!("{:?} is in the engine's words", text.0));
        }

        // A notice is meant to lie over the rest, on a card of its own.
        let parent = world.get::<ChildOf>(entity).unwrap().parent();
        if is_named(world, parent, "Notice") {
            continue;
        }
        let whole = place(world, entity).inflate(-SLACK);
        let visible = clip.map_or(whole, |clip| whole.intersect(clip.clip));
        if taken
            .iter()
            .any(|other| !other.intersect(visible).is_empty())
        {
            faults.push(format!("{:?} overlaps another text", text.0));
        }
        taken.push(visible);
    }
    assert!(taken.len() >= 2, "{} shows next to nothing", game.state());
    faults
}

/// Whether a text has a word that only a programmer would use. The time that a bot from outside
/// took to answer is shown to its programmer, and starts with the bot's name.
fn has_jargon(text: &str) -> bool {
    const JARGON: [&str; 5] = ["tick", "pilot", "seed", "relay", "ms"];

    let is_bot_answer = text.split(" · ").skip(1).any(|part| part.ends_with("ms"));
    let lower_case = text.to_lowercase();
    let mut words = lower_case.split(|letter: char| !letter.is_alphabetic());
    !is_bot_answer
        && words.any(|word| {
            let stem = word.trim_start_matches("auto").trim_end_matches("ed");
            JARGON.contains(&word) || JARGON.contains(&stem) || stem == "ticks"
        })
}

/// Describes what is wrong with the open menu as a whole: a result that scrolls, a notice that
/// covers the list, or a line that a screen reader is not told.
fn faults_of_menu(game: &Game, item: Entity) -> Vec<String> {
    let world = game.app.world();
    let list = list_of(world, item);
    let mut faults = Vec::new();

    let is_result = ["play-again", "next-round", "rematch"]
        .iter()
        .any(|id| game.count_named(id) > 0);
    let size = world.get::<ComputedNode>(list).unwrap();
    if is_result && size.content_size.y > size.size.y + SLACK {
        faults.push("the result scrolls".into());
    }

    for (name, card) in game.nodes() {
        if name == "Notice"
            && !card
                .inflate(-SLACK)
                .intersect(place(world, list))
                .is_empty()
        {
            faults.push("a notice covers the list".into());
        }
    }

    let spoken = game.status().to_string();
    let mut texts = world.try_query::<(Entity, &Text)>().unwrap();
    for (entity, text) in texts.iter(world) {
        let is_line = self_and_ancestors(world, entity).any(|node| is_named(world, node, "Line"));
        // Lines may run on, where the window is low.
        for part in text.split(" · ") {
            if is_line && !spoken.contains(part) {
                faults.push(format!("{part:?} is not read out"));
            }
        }
    }
    faults
}

fn list_of(world: &World, item: Entity) -> Entity {
    self_and_ancestors(world, item)
        .find(|&node| scrolls(world, node))
        .unwrap()
}

/// The width at which the engine wraps a text to draw it, or `None` if it never wraps.
fn drawn_width(world: &World, text: Entity) -> Option<f32> {
    if world.get::<TextLayout>(text).unwrap().linebreak == LineBreak::NoWrap {
        return None;
    }
    let node = world.get::<ComputedNode>(text).unwrap();
    Some(node.content_box().width())
}

/// Says why a text cannot be read whole, if it cannot.
fn fault_of_text(world: &World, entity: Entity) -> Option<&'static str> {
    let text = world.get::<Text>(entity).unwrap();
    // The engine also measures a text in this buffer, and may leave it wrapped to a width that it
    // has only tried. So a copy is wrapped as the text is drawn.
    let mut layout = world
        .get::<ComputedTextBlock>(entity)
        .unwrap()
        .buffer()
        .clone();
    layout.break_all_lines(drawn_width(world, entity));

    let room = place(world, entity).inflate(-SLACK).size() + 4.0 * SLACK;
    // The reason's type belongs to `parley`, which is no direct dependency, so its name is
    // compared.
    let breaks_word = layout
        .lines()
        .any(|line| format!("{:?}", line.break_reason()) == "Emergency");
    let words = text.split_whitespace().count();

    if layout.width() > room.x || layout.height() > room.y {
        Some("overflows its node")
    } else if breaks_word {
        Some("breaks inside a word")
    } else if text.ends_with('…') {
        Some("is shortened")
    } else if is_named(world, entity, "Heading") && layout.lines().count() >= words.max(2) {
        Some("has one word a line")
    } else if is_cut_off(world, entity) {
        Some("is cut off")
    } else {
        None
    }
}

/// Whether a text sticks out of a node that holds it. In a list that scrolls, only the sides count.
fn is_cut_off(world: &World, text: Entity) -> bool {
    let inner = place(world, text).inflate(-SLACK);
    let mut can_scroll = false;
    for holder in self_and_ancestors(world, text) {
        let outer = place(world, holder);
        can_scroll |= scrolls(world, holder);
        let fits_across = inner.min.x >= outer.min.x && inner.max.x <= outer.max.x;
        let fits_down = can_scroll || (inner.min.y >= outer.min.y && inner.max.y <= outer.max.y);
        if !fits_across || !fits_down {
            return true;
        }
    }
    false
}

/// Describes what is wrong with the scrolling list that holds this menu item.
fn faults_of_list(world: &World, item: Entity) -> Vec<String> {
    let list = list_of(world, item);
    let rows = world.get::<Children>(list).unwrap();
    let first_row = place(world, rows[0]);
    let last_row = place(world, rows[rows.len() - 1]);
    let rows_height = first_row.union(last_row).height();
    let scroll_height = world.get::<ComputedNode>(list).unwrap().content_size.y;

    let mut faults = Vec::new();
    if scroll_height > rows_height + 2.0 * SLACK {
        faults.push("the list scrolls past its last item".into());
    }
    let has_room = place(world, list).height() + SLACK >= place(world, item).height();
    if !has_room {
        faults.push("the list has no room for an item".into());
    }
    faults
}

/// Returns the rectangle of a UI node in the window.
fn place(world: &World, node: Entity) -> Rect {
    let centre = world.get::<UiGlobalTransform>(node).unwrap().translation;
    Rect::from_center_size(centre, world.get::<ComputedNode>(node).unwrap().size())
}

fn is_named(world: &World, node: Entity, name: &str) -> bool {
    world
        .get::<Name>(node)
        .is_some_and(|own| own.as_str() == name)
}

fn scrolls(world: &World, node: Entity) -> bool {
    world.get::<Node>(node).unwrap().overflow.y == OverflowAxis::Scroll
}

/// Iterates from a node up through its parents to the root.
fn self_and_ancestors(world: &World, node: Entity) -> impl Iterator<Item = Entity> {
    std::iter::successors(Some(node), |&child| {
        world.get::<ChildOf>(child).map(ChildOf::parent)
    })
}
