//! The socket that `ggrs` is given. It expects lossy datagrams from each peer, where the relay
//! gives one reliable stream. So its handshakes and acknowledgements are answered here, and its
//! packets of input are made here from the round log. A peer's bytes never reach it, and it sees
//! nobody disconnect: the tests below show that it panics at both.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ggrs::{Message, NonBlockingSocket};
use serde::{Deserialize, Serialize};

use crate::online::room::Input;

/// `ggrs::Message` keeps its fields private. These two have the same layout, up to the last kind
/// of packet that matters here.
#[derive(Serialize, Deserialize)]
struct Packet {
    magic: u16,
    body: Body,
}

#[derive(Serialize, Deserialize)]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        /// For each player, whether it has disconnected, and its last frame.
        statuses: Vec<(bool, i32)>,
        wants_to_disconnect: bool,
        first_frame: i32,
        acknowledged_frame: i32,
        inputs: Vec<u8>,
    },
    InputAck(i32),
}

/// Its addresses are the places of devices in the round log.
#[derive(Clone, Default)]
pub(super) struct Packets(Arc<Mutex<Vec<(usize, Message)>>>);

impl Packets {
    fn waiting(&self) -> MutexGuard<'_, Vec<(usize, Message)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn deliver(&self, from: usize, body: Body) {
        let bytes = bincode::serialize(&Packet { magic: 1, body });
        let message = bytes.and_then(|bytes| bincode::deserialize(&bytes));
        self.waiting()
            .push((from, message.expect("the layouts are the same")));
    }

    /// One frame's input of one of so many devices, and that of the frame before.
    pub fn deliver_input(&self, from: usize, devices: usize, frame: usize, inputs: [Input; 2]) {
        let [before, now] = inputs;
        // One run of six literal bytes: a length of four, and what has changed.
        let inputs = [&[6 << 1, 4, 0][..], &(before.0 ^ now.0).to_le_bytes()].concat();
        let body = Body::Input {
            statuses: vec![(false, ggrs::NULL_FRAME); devices],
            wants_to_disconnect: false,
            first_frame: frame as i32,
            acknowledged_frame: ggrs::NULL_FRAME,
            inputs,
        };
        self.deliver(from, body);
    }
}

impl NonBlockingSocket<usize> for Packets {
    fn send_to(&mut self, message: &Message, &to: &usize) {
        let packet = bincode::serialize(message).and_then(|bytes| bincode::deserialize(&bytes));
        match packet.map(|packet: Packet| packet.body) {
            Ok(Body::SyncRequest(number)) => self.deliver(to, Body::SyncReply(number)),
            Ok(Body::Input { .. }) => self.deliver(to, Body::InputAck(i32::MAX)),
            _ => {}
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        std::mem::take(&mut self.waiting())
    }
}

#[cfg(test)]
mod tests {
    use ggrs::{GgrsRequest, P2PSession};

    use super::{
        super::guess::{Netcode, start_session},
        *,
    };

    fn advance(session: &mut P2PSession<Netcode>) -> Vec<Input> {
        session.add_local_input(0, Input::default()).unwrap();
        let of_peer = |request| match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                cell.save(frame, None, None);
                None
            }
            GgrsRequest::LoadGameState { .. } => None,
            GgrsRequest::AdvanceFrame { inputs } => Some(inputs[1].0),
        };
        session
            .advance_frame()
            .unwrap()
            .into_iter()
            .filter_map(of_peer)
            .collect()
    }

    #[test]
    fn a_late_input_makes_the_library_play_the_frames_since_again() {
        let (mut session, packets) = start_session(0, 2);
        let [none, first, second] = [0, 0x8000_00ff, 9].map(Input);
        for _ in 0..3 {
            assert_eq!(advance(&mut session), [none]);
        }
        packets.deliver_input(1, 2, 0, [none, first]);
        packets.deliver_input(1, 2, 1, [first, second]);
        assert_eq!(advance(&mut session), [first, second, none, none]);
    }

    #[test]
    #[should_panic(expected = "must load frame in the past")]
    fn the_librarys_own_disconnection_panics_for_a_peer_that_is_up_to_date() {
        let (mut session, packets) = start_session(0, 2);
        packets.deliver_input(1, 2, 0, [Input::default(); 2]);
        advance(&mut session);
        session.disconnect_player(1).unwrap();
        advance(&mut session);
    }

    #[test]
    #[should_panic(expected = "assertion failed")]
    fn a_peer_that_sent_its_own_packets_could_make_the_library_panic() {
        let (mut session, packets) = start_session(0, 2);
        for frame in 0..200 {
            packets.deliver_input(1, 2, frame, [Input::default(); 2]);
        }
        advance(&mut session);
    }
}
