//! The *guests* of one game: the bots from outside that have a seat in it.
//!
//! Each has a thread that waits for its answers, so that all think at once.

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

use super::{
    Bot, Connection,
    answer::{Fault, read_move},
    request::Position,
};

/// Asks the bots of one game for their moves.
pub struct Guests {
    game_id: u64,
    seated: Vec<Guest>,
}

/// One bot's seat, with the channels to and from its thread.
struct Guest {
    player: usize,
    positions: Sender<Arc<Position>>,
    answers: Receiver<Answer>,
    /// How many positions it has yet to answer. Only the answer to the latest counts.
    unanswered: usize,
    missed_moves: u32,
    thread: JoinHandle<()>,
}

/// What a bot's thread sends back for each position.
struct Answer {
    /// This is `None` for a move that the bot has missed.
    direction: Option<Direction>,
}

impl Guests {
    /// Seats each bot as the player whose number comes with it.
    pub fn new(bots: impl Iterator<Item = (usize, Arc<Bot>)>) -> Self {
        Self {
            game_id: unique_id(),
            seated: bots.map(|(player, bot)| Guest::new(player, bot)).collect(),
        }
    }

    /// Asks each bot whose snake is alive for its next move, and does not wait.
    pub fn ask(&mut self, now: &Snapshot, mode: &Mode, board: &Board) {
        let position = Arc::new(Position::new(self.game_id, now, mode, board));
        for guest in &mut self.seated {
            let snake = now.snakes().get(guest.player);
            let is_alive = snake.is_some_and(|snake| snake.death().is_none());
            if is_alive && guest.positions.send(position.clone()).is_ok() {
                guest.unanswered += 1;
            }
        }
    }

    /// The answers that have come in since the last call, each with its player. The direction is
    /// `None` for a missed move.
    pub fn answers(&mut self) -> impl Iterator<Item = (usize, Option<Direction>)> {
        self.seated.iter_mut().filter_map(|guest| {
            let answer = guest.latest_answer(|answers| answers.try_recv().ok())?;
            Some((guest.player, answer.direction))
        })
    }

    /// Asks the bots for their next moves, and waits for those.
    pub fn presses(&mut self, sim: &Sim) -> Vec<Press> {
        if self.seated.is_empty() {
            return Vec::new();
        }
        let world = sim.world();
        self.ask(&sim.snapshot(), world.resource(), world.resource());

        let mut presses = Vec::new();
        for guest in &mut self.seated {
            if let Some(answer) = guest.latest_answer(|answers| answers.recv().ok())
                && let Some(direction) = answer.direction
            {
                presses.push(Press {
                    player: guest.player,
                    direction,
                });
            }
        }
        presses
    }

    /// How often this player's bot has given no usable answer in time.
    pub fn missed_moves(&self, player: usize) -> u32 {
        self.seated
            .iter()
            .find(|guest| guest.player == player)
            .map_or(0, |guest| guest.missed_moves)
    }

    /// Tells the bots how the game has ended, and does not wait. Their threads then disconnect.
    pub fn end(&self, now: &Snapshot, mode: &Mode, board: &Board) {
        let mut last = Position::new(self.game_id, now, mode, board);
        last.is_last = true;
        let last = Arc::new(last);
        for guest in &self.seated {
            // A thread that has already ended needs no telling.
            let _ = guest.positions.send(last.clone());
        }
    }

    /// Tells the bots how the game has ended, and waits until their threads have disconnected.
    pub fn end_and_wait(self, sim: &Sim) {
        if self.seated.is_empty() {
            return;
        }
        let world = sim.world();
        self.end(&sim.snapshot(), world.resource(), world.resource());
        for guest in self.seated {
            let _ = guest.thread.join();
        }
    }
}

impl Guest {
    /// Starts the bot's thread.
    fn new(player: usize, bot: Arc<Bot>) -> Self {
        let (position_sender, position_receiver) = channel();
        let (answer_sender, answer_receiver) = channel();
        let thread = thread::spawn(move || serve(&bot, player, position_receiver, answer_sender));
        Self {
            player,
            positions: position_sender,
            answers: answer_receiver,
            unanswered: 0,
            missed_moves: 0,
            thread,
        }
    }

    /// Takes answers with `receive`, which may wait or not, and gives the one to the latest
    /// position. Gives `None` if that has not come, or if the bot has not been asked.
    fn latest_answer(
        &mut self,
        receive: fn(&Receiver<Answer>) -> Option<Answer>,
    ) -> Option<Answer> {
        let mut latest = None;
        while self.unanswered > 0 {
            let answer = receive(&self.answers)?;
            self.unanswered -= 1;
            if answer.direction.is_none() {
                self.missed_moves += 1;
            }
            latest = Some(answer);
        }
        latest
    }
}

/// The thread of one bot. It connects at the first position, and passes on the answer to each.
fn serve(bot: &Bot, player: usize, positions: Receiver<Arc<Position>>, answers: Sender<Answer>) {
    let mut connection = None;
    let mut request = String::new();
    for position in positions {
        request = position.request(player, bot.timeout);
        if position.is_last {
            break;
        }

        let connection = connection.get_or_insert_with(|| bot.connect(&request));
        let direction = match ask_for_move(connection.as_mut(), &request) {
            Ok(direction) => Some(direction),
            Err(fault) => {
                bot.report(&fault, position.turn);
                None
            }
        };
        // The game may have been left, and then nobody listens.
        let _ = answers.send(Answer { direction });
    }

    // A game that is left in the middle ends on the last position that was sent.
    if let Some(mut connection) = connection {
        connection.end(&request);
    }
}

fn ask_for_move(connection: &mut dyn Connection, request: &str) -> Result<Direction, Fault> {
    read_move(&connection.answer(request)?)
}
