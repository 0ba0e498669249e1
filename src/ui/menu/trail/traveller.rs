//! The snake on the map. It follows the road to the chosen stop, and coils round it.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::road::Road;
use crate::{
    ui::{
        menu::StopState,
        widgets::{Parent, centred_on},
    },
    view::Looks,
};

/// The snake is drawn as so many overlapping discs.
const BEADS: usize = 46;
/// The distance between two beads, and between two points of a route.
const SPACING: f32 = 3.0;
const GIRTH: f32 = 13.0;
const COIL_RADIUS: f32 = 26.0;
/// Where on its coil the head comes to rest, as an angle clockwise from the right.
const RESTING_ANGLE: f32 = -0.17 * TAU;
/// The least speed, in points of the route a second.
const SLOWEST: f32 = 70.0;
/// Far from its stop, it covers this many times the rest of the route in a second.
const HASTE: f32 = 2.2;

/// The snake's way over the map. It is a resource because the map's nodes are spawned anew with
/// each choice, and so that the snake sets out from where it was last seen.
#[derive(Resource, Default)]
pub(super) struct Traveller {
    /// The world and the size of the map that it is on.
    map: (usize, Vec2),
    /// The middle of the stop that it is bound for.
    goal: Vec2,
    /// Evenly spaced points, from its tail to where its head will rest.
    route: Vec<Vec2>,
    /// How far the head has come, as an index into the route.
    head: f32,
}

/// One disc of the snake.
#[derive(Component)]
pub(super) struct Bead {
    /// How many points of the route it is behind the head.
    behind: usize,
    /// How far it is moved from there, forwards and to the right. This is for the eyes.
    offset: Vec2,
}

impl Traveller {
    /// Plans the way to the chosen stop, or as far towards it as the road is open.
    pub fn set_out(&mut self, road: &Road, must_jump: bool) {
        let is_resized = self.map.0 == road.world() && self.map.1 != road.size;
        let is_first_sight = self.route.is_empty();
        if is_first_sight || self.map != (road.world(), road.size) {
            *self = Self {
                map: (road.world(), road.size),
                route: vec![road.at(-GIRTH); BEADS],
                head: (BEADS - 1) as f32,
                ..default()
            };
        }

        let mut stops = road.stops.iter();
        let chosen = stops.find(|stop| stop.is_chosen && stop.state != StopState::Locked);
        if let Some(stop) = chosen.or(road.furthest_open())
            && road.place_of(stop) != self.goal
        {
            self.plan_route(road, road.place_of(stop));
        }
        if must_jump || (is_resized && !is_first_sight) {
            self.head = self.last_index();
        }
    }

    fn plan_route(&mut self, road: &Road, goal: Vec2) {
        // Only the points that the snake lies on are kept.
        self.route.truncate(self.head as usize + 1);
        self.route.drain(..self.route.len() - BEADS);
        self.head = self.last_index();
        self.goal = goal;

        let mut x = self.end().x;
        while road.at(x).distance(goal) > COIL_RADIUS {
            self.extend_to(road.at(x));
            x += (goal.x - x).signum();
        }

        // It goes round nearly once, and then on to where it rests.
        let first_angle = (self.end() - goal).to_angle();
        let least_turn = 0.8 * TAU;
        let turn = least_turn + (RESTING_ANGLE - first_angle - least_turn).rem_euclid(TAU);
        for degrees in 0..turn.to_degrees() as u32 {
            let outwards = Vec2::from_angle(first_angle + (degrees as f32).to_radians());
            self.extend_to(goal + outwards * COIL_RADIUS);
        }
    }

    fn extend_to(&mut self, point: Vec2) {
        while self.end().distance(point) >= SPACING {
            self.route.push(self.end().move_towards(point, SPACING));
        }
    }

    fn end(&self) -> Vec2 {
        self.route[self.route.len() - 1]
    }

    fn last_index(&self) -> f32 {
        (self.route.len() - 1) as f32
    }

    fn place_of(&self, bead: &Bead) -> Vec2 {
        let index = self.head as usize - bead.behind;
        let before = self.route[index.saturating_sub(2)];
        let forward = (self.route[index] - before).normalize_or(Vec2::X);
        self.route[index] + forward.rotate(bead.offset)
    }
}

/// Spawns the body from its tail to its head, and then the eyes.
pub(super) fn spawn_snake(ground: &mut Parent, looks: &Looks) {
    let mut spawn = |behind: usize, offset: Vec2, size: f32, colour: Color| {
        let disc = Node {
            border_radius: BorderRadius::MAX,
            ..centred_on(Vec2::ZERO, size)
        };
        let name = Name::new(if behind == 0 { "Map head" } else { "Map body" });
        ground.spawn((name, Bead { behind, offset }, disc, BackgroundColor(colour)));
    };

    for behind in (1..BEADS).rev() {
        let share = behind as f32 / BEADS as f32;
        let girth = GIRTH * (3.0 * (1.0 - share) + 0.3).min(1.0);
        spawn(behind, Vec2::ZERO, girth, looks.colour_along(share));
    }
    spawn(0, Vec2::ZERO, 20.0, looks.colour(0));
    for aside in [-4.5, 4.5] {
        spawn(0, Vec2::new(1.5, aside), 8.0, Color::WHITE);
        spawn(0, Vec2::new(3.0, aside), 4.0, Color::BLACK);
    }
}

/// Moves the snake along its route. A `UiTransform` moves a node without laying it out again.
pub(super) fn move_snake(
    mut beads: Populated<(&Bead, &mut UiTransform)>,
    time: Res<Time>,
    mut traveller: ResMut<Traveller>,
) {
    let left = traveller.last_index() - traveller.head;
    let speed = (HASTE * left).max(SLOWEST);
    traveller.head += (speed * time.delta_secs()).min(left);

    for (bead, mut transform) in &mut beads {
        let place = traveller.place_of(bead);
        transform.set_if_neq(UiTransform::from_translation(Val2::px(place.x, place.y)));
    }
}
