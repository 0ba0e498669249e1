//! Plays ahead of what is known, on the guess that nobody else presses. `ggrs` says when to take
//! that back, and which frames to play again.

use std::{sync::Arc, time::Duration};

use coil_rules::game::{Press, Snapshot};
use ggrs::{GgrsRequest, P2PSession, PlayerType, PredictDefault, SessionBuilder, SessionState};

use super::{
    packets::Packets,
    table::{Plan, Progress, Table},
};
use crate::online::room::Input;

/// In Classic that is 3.5 s, which outlasts the wait for a silent device. `ggrs` holds 128 frames.
const MOST_GUESSED_FRAMES: usize = 110;
/// Leaving is for the round log to say.
const NEVER: Duration = Duration::from_secs(1 << 20);

pub(super) struct Netcode;

impl ggrs::Config for Netcode {
    type Input = Input;
    type InputPredictor = PredictDefault;
    type State = Moment;
    type Address = usize;
}

#[derive(Clone)]
pub(super) struct Moment {
    snapshot: Arc<Snapshot>,
    pub progress: Progress,
}

pub(super) struct Guess {
    session: P2PSession<Netcode>,
    packets: Packets,
    pub device: usize,
    /// For each device and the bots, how many frames `ggrs` has been given, and the last of them.
    given: Vec<(usize, Input)>,
    /// After the latest frame.
    pub latest: Moment,
    /// For the next frame. The world has had these presses already.
    pressed: Input,
}

pub(super) fn start_session(own: usize, devices: usize) -> (P2PSession<Netcode>, Packets) {
    let packets = Packets::default();
    let builder = SessionBuilder::new()
        .with_max_prediction_window(MOST_GUESSED_FRAMES + 2)
        .with_disconnect_timeout(NEVER)
        .with_num_players(devices);
    let add = |builder: Result<SessionBuilder<_>, _>, device| {
        let kind = if device == own {
            PlayerType::Local
        } else {
            PlayerType::Remote(device)
        };
        builder?.add_player(kind, device)
    };
    let started = (0..devices)
        .fold(builder, add)
        .and_then(|all| all.start_p2p_session(packets.clone()));
    let mut session = started.expect("every device has been added");
    while session.current_state() != SessionState::Running {
        session.poll_remote_clients();
    }
    (session, packets)
}

impl Moment {
    pub fn opening(table: &Table) -> Self {
        Self {
            snapshot: table.snapshot().into(),
            progress: Progress::default(),
        }
    }

    /// Does as `ggrs` asks, in a world that is at this moment but for the `early` device's presses.
    pub fn obey(
        &mut self,
        requests: Vec<GgrsRequest<Netcode>>,
        mut early: Option<usize>,
        table: &mut Table,
        plan: &Plan,
        checksum: impl Fn(&Snapshot) -> Option<u128>,
    ) {
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(self.clone()), checksum(&self.snapshot));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    *self = cell.load().expect("every frame is saved");
                    table.restore(&self.snapshot);
                    early = None;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let mut inputs: Vec<Input> =
                        inputs.into_iter().map(|(input, _)| input).collect();
                    let made = early
                        .take()
                        .map(|device| std::mem::take(&mut inputs[device]));
                    let has_pressed = made.is_some_and(|made| made != Input::default());
                    if table.play(plan, &mut self.progress, &inputs) || has_pressed {
                        table.play_on();
                        self.snapshot = table.snapshot().into();
                    }
                }
            }
        }
    }
}

impl Guess {
    pub fn new(device: usize, plan: &Plan, opening: Moment) -> Self {
        let given = vec![(0, Input::default()); plan.players.len() + 1];
        let (session, packets) = start_session(device, given.len());
        Self {
            session,
            packets,
            device,
            given,
            latest: opening,
            pressed: Input::default(),
        }
    }

    /// It counts in the world at once, as it would offline.
    pub fn press(&mut self, press: Press, table: &mut Table, plan: &Plan) {
        let own = &plan.players[self.device];
        if own.contains(&press.player)
            && self.pressed.add(press.player - own.start, press.direction)
        {
            table.press(press);
        }
    }

    /// How many of the frames that have been played hold no guess.
    pub fn true_frames(&self) -> usize {
        ((self.session.confirmed_frame() + 1) as usize).min(self.latest.progress.frames)
    }

    /// Plays a frame and gives this device's input for it, unless too much is a guess already.
    /// `known` takes a device and a frame.
    pub fn advance(
        &mut self,
        known: impl Fn(usize, usize) -> Option<Input>,
        table: &mut Table,
        plan: &Plan,
    ) -> Option<Input> {
        let (frame, devices) = (self.latest.progress.frames, self.given.len());
        let others = (0..devices).filter(|&other| other != self.device);
        let oldest_needed = frame.checked_sub(MOST_GUESSED_FRAMES);
        if oldest_needed.is_some_and(|old| others.clone().any(|other| known(other, old).is_none()))
        {
            return None;
        }
        for other in others {
            let (given, last) = &mut self.given[other];
            while let Some(input) = known(other, *given).filter(|_| *given <= frame) {
                self.packets
                    .deliver_input(other, devices, *given, [*last, input]);
                (*given, *last) = (*given + 1, input);
            }
        }
        let input = std::mem::take(&mut self.pressed);
        self.session
            .add_local_input(self.device, input)
            .expect("the device is local");
        let requests = self
            .session
            .advance_frame()
            .expect("the session is running");
        // The events are of no use here, but they would pile up unless they were taken.
        for _event in self.session.events() {}
        self.latest
            .obey(requests, Some(self.device), table, plan, |_| None);
        Some(input)
    }
}
