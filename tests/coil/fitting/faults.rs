//! What can be wrong with how a screen is laid out.

use bevy::{prelude::*, text::ComputedTextBlock};

use crate::support::Game;

/// The engine rounds each node to whole pixels.
const SLACK: f32 = 1.5;

fn place(world: &World, node: Entity) -> Rect {
    let at = world.get::<UiGlobalTransform>(node).unwrap().translation;
    Rect::from_center_size(at, world.get::<ComputedNode>(node).unwrap().size())
}

/// Why a text cannot be read whole, if it cannot.
fn fault_of(world: &World, text: Entity) -> Option<&'static str> {
    let own = place(world, text).inflate(-SLACK);
    let layout = world.get::<ComputedTextBlock>(text).unwrap().buffer();
    if vec2(layout.width(), layout.height())
        .cmpgt(own.size() + 4.0 * SLACK)
        .any()
    {
        return Some("overflows its node");
    } else if layout
        .lines()
        .any(|line| format!("{:?}", line.break_reason()) == "Emergency")
    {
        return Some("breaks inside a word");
    } else if world.get::<Text>(text).unwrap().ends_with('…') {
        return Some("is shortened");
    }
    let words = world.get::<Text>(text).unwrap().split_whitespace().count();
    let is_heading = world
        .get::<Name>(text)
        .is_some_and(|name| name.as_str() == "Heading");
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

pub(super) fn faults_on_screen(game: &Game) -> Vec<String> {
    let world = game.app.world();
    let mut texts = world
        .try_query::<(Entity, &Text, Option<&CalculatedClip>)>()
        .unwrap();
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
            let overlaps = seen
                .iter()
                .any(|other| !other.intersect(visible).is_empty());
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
        let filled = place(world, rows[0])
            .union(place(world, rows[rows.len() - 1]))
            .height();
        let is_hollow =
            world.get::<ComputedNode>(holder).unwrap().content_size.y > filled + 2.0 * SLACK;
        faults.extend(is_hollow.then(|| "the list scrolls past its last item".into()));
        let has_room = list.height() + SLACK >= place(world, item).height();
        faults.extend((!has_room).then(|| "the list has no room for an item".into()));
    }
    faults
}
