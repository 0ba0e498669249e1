//! Who steers which snake.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Purpose, Screen, Session, pause, screen};
use crate::{
    game::{Head, Press},
    grid::Direction,
    input::{Cluster, Control, Input, LastDevice, Reading},
    notice::Notice,
    pilot::{Pilots, pilot_named},
    storage::{Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(adopt_seat)
        .add_systems(PreUpdate, pause_when_unplugged.after(Reading::Respond));
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seat {
    /// Every device, for a player who is alone.
    Anyone,
    Keys(Cluster),
    /// With no pad, the seat waits for the next one that presses a button.
    Pad {
        #[serde(skip)]
        pad: Option<Entity>,
    },
    /// A finger or the mouse.
    Pointer,
    /// Keys, and with them the pad of the same number, for a mode that has several snakes.
    Shared(Cluster),
    Bot(String),
}

impl Seat {
    /// The seat that an input would take.
    pub fn of(input: Input) -> Option<Self> {
        match input.control {
            Control::Key(key) => Cluster::ALL
                .into_iter()
                .find(|cluster| cluster.direction(key).is_some())
                .map(Self::Keys),
            control => control.pad().map(|pad| Self::Pad { pad: Some(pad) }),
        }
    }

    /// The pad that belongs to this seat alone.
    pub fn pad(&self, pads_in_order: &[Entity]) -> Option<Entity> {
        match self {
            Self::Pad { pad } => *pad,
            Self::Shared(cluster) => pads_in_order.get(*cluster as usize).copied(),
            _ => None,
        }
    }

    fn direction(&self, input: Input, pads: &[Entity]) -> Option<Direction> {
        let is_pointer = !matches!(input.control, Control::Key(_)) && input.control.pad().is_none();
        let owns = match (self, input.control) {
            (Self::Keys(cluster) | Self::Shared(cluster), Control::Key(key)) => {
                return cluster.direction(key);
            }
            (Self::Shared(cluster), _) if is_pointer => *cluster == Cluster::Arrows,
            (Self::Shared(_) | Self::Pad { .. }, control) => {
                self.pad(pads).is_some_and(|pad| control.pad() == Some(pad))
            }
            (Self::Pointer, _) => is_pointer,
            (Self::Anyone, _) => true,
            (Self::Keys(_) | Self::Bot(_), _) => false,
        };
        input.direction().filter(|_| owns)
    }
}

/// In the order that they were first plugged in.
pub(crate) fn pads_in_order(pads: impl IntoIterator<Item = Entity>) -> Vec<Entity> {
    let mut pads = Vec::from_iter(pads);
    pads.sort_by_key(|pad| pad.index());
    pads
}

pub(super) fn for_session(session: &Session) -> Vec<Seat> {
    let players = session.mode.players();
    match &session.purpose {
        Purpose::Party(party) => party.players().cloned().collect(),
        Purpose::Review => Vec::new(),
        Purpose::Backdrop | Purpose::Watch => {
            vec![Seat::Bot(if players == 1 { "perfect" } else { "hunter" }.into()); players]
        }
        _ if players == 1 => vec![Seat::Anyone],
        _ => (0..players)
            .map(|player| {
                Cluster::ALL
                    .get(player)
                    .map_or(Seat::Bot("careful".into()), |&keys| Seat::Shared(keys))
            })
            .collect(),
    }
}

pub(super) fn seat_pilots(world: &mut World) {
    let mut pilots = Pilots::default();
    for (pilot, seat) in pilots.seated.iter_mut().zip(&world.resource::<Session>().attempt.seats) {
        if let Seat::Bot(name) = seat {
            *pilot = pilot_named(name);
        }
    }
    world.insert_resource(pilots);
}

/// Makes the press that an input stands for. Says whether it was a direction of any player.
pub(super) fn steer(world: &mut World, input: Input) -> bool {
    let pads = pads_in_order(world.query_filtered::<Entity, With<Gamepad>>().iter(world));
    let seats = world.resource::<Session>().attempt.seats.iter().enumerate();
    let Some((player, mut direction)) =
        seats.into_iter().find_map(|(player, seat)| Some((player, seat.direction(input, &pads)?)))
    else {
        return false;
    };
    // A swipe shows the way it means, so it is never a relative turn.
    if world.resource::<Stored<Settings>>().two_buttons && input.control != Control::Swipe {
        let intent = world
            .query::<&Head>()
            .iter(world)
            .find(|head| head.player() == player)
            .map(Head::intent);
        direction = match (direction, intent) {
            (Direction::Left, Some(intent)) => intent.turned(-1),
            (Direction::Right, Some(intent)) => intent.turned(1),
            _ => return screen(world) == Screen::Ready,
        };
    }
    if !world.resource::<Pilots>().steers(player) {
        world.trigger(Press { player, direction });
        world.flush();
    }
    true
}

/// A pad that comes back as the same device finds its seat waiting. One that the system sees as new
/// takes the first seat whose pad is gone.
fn adopt_seat(input: On<Input>, pads: Query<(), With<Gamepad>>, mut session: ResMut<Session>) {
    let Some(newcomer @ Seat::Pad { .. }) = Seat::of(*input) else {
        return;
    };
    let is_orphan = |seat: &&mut Seat| matches!(seat, Seat::Pad { pad } if pad.is_none_or(|pad| !pads.contains(pad)));
    if session.party().is_some() && !session.attempt.seats.contains(&newcomer) {
        let Session { purpose: Purpose::Party(party), attempt, .. } = &mut *session else {
            return;
        };
        if let Some(seat) = party.seats.iter_mut().flatten().find(is_orphan) {
            *seat = newcomer;
            attempt.seats = party.players().cloned().collect();
        }
    }
}

fn pause_when_unplugged(
    mut connections: MessageReader<GamepadConnectionEvent>,
    session: Res<Session>,
    mut device: ResMut<LastDevice>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    for lost in connections.read().filter(|change| change.disconnected()) {
        let seats = &session.attempt.seats;
        let seat = seats.iter().position(|seat| *seat == Seat::Pad { pad: Some(lost.gamepad) });
        let was_in_hand = *device == LastDevice::Pad(lost.gamepad);
        if was_in_hand {
            *device = LastDevice::Keyboard;
        }
        let whose = match seat {
            Some(player) => format!("Player {}'s pad", player + 1),
            None if seats.iter().any(|seat| matches!(seat, Seat::Shared(_))) => "A pad".into(),
            None if was_in_hand && seats.contains(&Seat::Anyone) => "The pad".into(),
            None => continue,
        };
        notices.write(Notice(format!("{whose} is disconnected.")));
        commands.queue(pause);
    }
}
