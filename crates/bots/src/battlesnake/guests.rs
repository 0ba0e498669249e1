//! The bots of one game. Each has a thread to wait for it, so that all think at once.

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
    thread::{self, JoinHandle},
};

use coil_rules::{
    game::{Board, Press, Sim, Snapshot},
    grid::Direction,
    ids::unique_id,
    mode::Mode,
};

use super::{Bot, fault::read_move, request::Position};

/// Asks the bots of one game for their moves.
pub struct Guests {
    game_id: u64,
    seated: Vec<Guest>,
}

struct Guest {
    player: usize,
    positions: Sender<Arc<Position>>,
    /// `None` for a move that it has missed.
    answers: Receiver<Option<Direction>>,
    /// Only the answer to the latest counts.
    unanswered: usize,
    missed: u32,
    thread: JoinHandle<()>,
}

impl Guests {
    /// Takes each bot with its player.
    pub fn new(bots: impl Iterator<Item = (usize, Arc<Bot>)>) -> Self {
        let seat = |(player, bot): (usize, Arc<Bot>)| {
            let ((positions, asked), (answered, answers)) = (channel(), channel());
            let thread = thread::spawn(move || serve(&bot, player, asked, answered));
            Guest {
                player,
                positions,
                answers,
                unanswered: 0,
                missed: 0,
                thread,
            }
        };
        Self {
            game_id: unique_id(),
            seated: bots.map(seat).collect(),
        }
    }

    /// Asks those that live for their next move.
    pub fn ask(&mut self, now: &Snapshot, mode: &Mode, board: &Board) {
        let position = Arc::new(Position::new(self.game_id, now, mode, board));
        for guest in &mut self.seated {
            if now
                .snakes()
                .get(guest.player)
                .is_some_and(|snake| snake.death().is_none())
            {
                guest.unanswered += usize::from(guest.positions.send(position.clone()).is_ok());
            }
        }
    }

    /// The answers that have come in since the last call, each with its player.
    pub fn answers(&mut self) -> impl Iterator<Item = (usize, Option<Direction>)> {
        let poll = |guest: &mut Guest| guest.answer(|answers| answers.try_recv().ok());
        self.seated.iter_mut().filter_map(poll)
    }

    /// Asks them, and waits for their moves.
    pub fn presses(&mut self, sim: &Sim) -> Vec<Press> {
        if !self.seated.is_empty() {
            self.ask(
                &sim.snapshot(),
                sim.world().resource(),
                sim.world().resource(),
            );
        }
        let wait = |guest: &mut Guest| {
            let (player, direction) = guest.answer(|answers| answers.recv().ok())?;
            Some(Press {
                player,
                direction: direction?,
            })
        };
        self.seated.iter_mut().filter_map(wait).collect()
    }

    /// How often this player's bot has given no usable answer in time.
    pub fn missed_moves(&self, player: usize) -> u32 {
        self.seated
            .iter()
            .find(|guest| guest.player == player)
            .map_or(0, |guest| guest.missed)
    }

    /// Tells them how the game has ended. Their threads then let them go.
    pub fn end(&self, now: &Snapshot, mode: &Mode, board: &Board) {
        let mut last = Position::new(self.game_id, now, mode, board);
        last.is_last = true;
        let last = Arc::new(last);
        self.seated
            .iter()
            .for_each(|guest| _ = guest.positions.send(last.clone()));
    }

    /// The same, and waits until they have gone.
    pub fn see_off(self, sim: &Sim) {
        if !self.seated.is_empty() {
            self.end(
                &sim.snapshot(),
                sim.world().resource(),
                sim.world().resource(),
            );
        }
        self.seated
            .into_iter()
            .for_each(|guest| _ = guest.thread.join());
    }
}

impl Guest {
    fn answer(
        &mut self,
        receive: fn(&Receiver<Option<Direction>>) -> Option<Option<Direction>>,
    ) -> Option<(usize, Option<Direction>)> {
        let mut latest = None;
        while self.unanswered > 0 {
            let answer = receive(&self.answers)?;
            self.unanswered -= 1;
            self.missed += u32::from(answer.is_none());
            latest = Some((self.player, answer));
        }
        latest
    }
}

/// A game that is left in the middle ends on the last position that was sent.
fn serve(
    bot: &Bot,
    player: usize,
    positions: Receiver<Arc<Position>>,
    answers: Sender<Option<Direction>>,
) {
    let (mut connection, mut request) = (None, String::new());
    for position in positions {
        request = position.request(player, bot.timeout);
        if position.is_last {
            break;
        }
        let answer = connection
            .get_or_insert_with(|| bot.connect(&request))
            .answer(&request);
        let direction = answer.and_then(|answer| read_move(&answer));
        _ = answers.send(
            direction
                .inspect_err(|fault| bot.report(fault, position.turn))
                .ok(),
        );
    }
    if let Some(mut connection) = connection {
        connection.end(&request);
    }
}
