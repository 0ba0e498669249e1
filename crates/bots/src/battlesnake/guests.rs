//! The *guests* of one game: the bots from outside that have a seat in it.
//!
//! Each has a thread that waits for its answers, so that all think at once. What they answer goes
//! into a [`BotLog`], from which the next request takes each snake's `latency` and `shout`.

use std::{
    sync::{
        Arc, OnceLock,
        mpsc::{Receiver, Sender, channel},
    },
    thread::{self, JoinHandle},
};

use coil_rules::{
    game::{Board, Gait, Press, Sim, Snapshot},
    grid::Direction,
    ids::unique_id,
    mode::Mode,
    replay::{Answer, BotLog, Customizations},
};

use super::{
    Bot, Connection, DEFAULT_TIMEOUT_MS, ThinkingTimes, Timed, answer::Reply, request::Position,
};

/// How each player's snake looks. A guest's thread fills in its own entry, and waits for the others.
type Wardrobe = Arc<[OnceLock<Customizations>]>;

/// Asks the bots of one game for their moves.
pub struct Guests {
    seated: Vec<Guest>,
    wardrobe: Wardrobe,
}

/// One bot's seat, with the channels to and from its thread.
struct Guest {
    player: usize,
    positions: Sender<Arc<Position>>,
    moves: Receiver<Move>,
    /// How many positions it has yet to answer. Only the answer to the latest counts.
    unanswered: usize,
    missed_moves: u32,
    times: ThinkingTimes,
    thread: JoinHandle<()>,
}

/// What a bot's thread sends back for each position.
struct Move {
    /// This is `None` for a move that the bot has missed.
    direction: Option<Direction>,
    answer: Answer,
}

impl Guests {
    /// Seats each bot as the player whose number comes with it, and starts the game's log. `names`
    /// has a name for every player.
    pub fn seat(bots: Vec<(usize, Arc<Bot>)>, names: Vec<String>) -> (Self, BotLog) {
        let mut wardrobe = vec![OnceLock::from(Customizations::default()); names.len()];
        let mut timeout_ms = DEFAULT_TIMEOUT_MS;
        for (player, bot) in &bots {
            wardrobe[*player] = OnceLock::new();
            timeout_ms = bot.timeout.as_millis() as u32;
        }
        let wardrobe = Wardrobe::from(wardrobe);

        let mut seated = Vec::new();
        for (player, bot) in bots {
            seated.push(Guest::new(player, bot, wardrobe.clone()));
        }
        let log = BotLog::new(format!("coil-{:x}", unique_id()), timeout_ms, names);
        (Self { seated, wardrobe }, log)
    }

    /// Whether no bot has a seat.
    pub fn is_empty(&self) -> bool {
        self.seated.is_empty()
    }

    /// Asks each bot whose snake is alive for its next move, and does not wait.
    pub fn ask(&mut self, now: &Snapshot, mode: &Mode, board: &Board, log: &BotLog) {
        let position = Arc::new(Position::new(now, mode, board, log));
        for guest in &mut self.seated {
            let snake = now.snakes().get(guest.player);
            let moves_next = snake.is_some_and(|snake| {
                snake.death().is_none() && snake.component() != Some(&Gait::Slow)
            });
            if moves_next && guest.positions.send(position.clone()).is_ok() {
                guest.unanswered += 1;
            }
        }
    }

    /// The moves that have come in since the last call, each with its player. The direction is
    /// `None` for a missed move.
    pub fn answers(&mut self, log: &mut BotLog) -> Vec<(usize, Option<Direction>)> {
        self.collect_moves(|moves| moves.try_recv().ok(), log)
    }

    /// Asks the bots for their next moves, and waits for those.
    pub fn presses(&mut self, sim: &Sim, log: &mut BotLog) -> Vec<Press> {
        if self.is_empty() {
            return Vec::new();
        }
        let world = sim.world();
        self.ask(&sim.snapshot(), world.resource(), world.resource(), log);

        let mut presses = Vec::new();
        for (player, direction) in self.collect_moves(|moves| moves.recv().ok(), log) {
            if let Some(direction) = direction {
                presses.push(Press { player, direction });
            }
        }
        presses
    }

    /// Takes each guest's latest move with `receive`, which may wait or not, and logs its answer.
    fn collect_moves(
        &mut self,
        receive: fn(&Receiver<Move>) -> Option<Move>,
        log: &mut BotLog,
    ) -> Vec<(usize, Option<Direction>)> {
        let mut moves = Vec::new();
        for guest in &mut self.seated {
            let Some(Move { direction, answer }) = guest.latest_move(receive) else {
                continue;
            };
            log.add(guest.player, answer);
            if let Some(own) = self.wardrobe[guest.player].get()
                && let Some(logged) = log.players.get_mut(guest.player)
            {
                logged.customizations.clone_from(own);
            }
            moves.push((guest.player, direction));
        }
        moves
    }

    /// How often this player's bot has given no usable answer in time.
    pub fn missed_moves(&self, player: usize) -> u32 {
        self.guest(player).map_or(0, |guest| guest.missed_moves)
    }

    /// How long this player's bot has taken for its moves.
    pub fn times(&self, player: usize) -> ThinkingTimes {
        let times = self.guest(player).map(|guest| guest.times.clone());
        times.unwrap_or_default()
    }

    fn guest(&self, player: usize) -> Option<&Guest> {
        self.seated.iter().find(|guest| guest.player == player)
    }

    /// Tells the bots how the game has ended, and does not wait. Their threads then disconnect.
    pub fn end(&self, now: &Snapshot, mode: &Mode, board: &Board, log: &BotLog) {
        let mut last = Position::new(now, mode, board, log);
        last.is_last = true;
        let last = Arc::new(last);
        for guest in &self.seated {
            // A thread that has already ended needs no telling.
            let _ = guest.positions.send(last.clone());
        }
    }

    /// Tells the bots how the game has ended, and waits until their threads have disconnected.
    pub fn end_and_wait(self, sim: &Sim, log: &BotLog) {
        if self.is_empty() {
            return;
        }
        let world = sim.world();
        self.end(&sim.snapshot(), world.resource(), world.resource(), log);
        for guest in self.seated {
            let _ = guest.thread.join();
        }
    }
}

impl Guest {
    /// Starts the bot's thread.
    fn new(player: usize, bot: Arc<Bot>, wardrobe: Wardrobe) -> Self {
        let (positions, position_receiver) = channel();
        let (move_sender, moves) = channel();
        let thread =
            thread::spawn(move || serve(&bot, player, &wardrobe, position_receiver, move_sender));
        Self {
            player,
            positions,
            moves,
            unanswered: 0,
            missed_moves: 0,
            times: ThinkingTimes::default(),
            thread,
        }
    }

    /// Takes moves with `receive`, and gives the one for the latest position. Gives `None` if that
    /// has not come, or if the bot has not been asked.
    fn latest_move(&mut self, receive: fn(&Receiver<Move>) -> Option<Move>) -> Option<Move> {
        let mut latest = None;
        while self.unanswered > 0 {
            let next = receive(&self.moves)?;
            self.unanswered -= 1;
            self.missed_moves += u32::from(next.answer.missed);
            self.times.add(next.answer.micros);
            latest = Some(next);
        }
        latest
    }
}

/// The thread of one bot. It passes on the answer to each position.
fn serve(
    bot: &Bot,
    player: usize,
    wardrobe: &Wardrobe,
    positions: Receiver<Arc<Position>>,
    moves: Sender<Move>,
) {
    let mut connection = bot.connect();
    wardrobe[player].get_or_init(|| connection.customizations());
    let customizations: Vec<&Customizations> = wardrobe.iter().map(OnceLock::wait).collect();

    let mut last_request = None;
    for position in positions {
        let request = position.request(player, &customizations);
        if last_request.is_none() {
            connection.start(&request);
        }
        let request = last_request.insert(request);
        if position.is_last {
            break;
        }
        // The game may have been left, and then nobody listens.
        let _ = moves.send(ask_for_move(bot, connection.as_mut(), request, &position));
    }

    // A game that is left in the middle ends on the last position that was sent.
    if let Some(request) = last_request {
        connection.end(&request);
    }
}

fn ask_for_move(
    bot: &Bot,
    connection: &mut dyn Connection,
    request: &str,
    position: &Position,
) -> Move {
    let Timed { answer, time } = connection.answer(request);
    let reply = answer.and_then(|answer| Reply::read(&answer, position.grid));
    let mut answer = Answer {
        turn: position.turn,
        micros: time.as_micros().try_into().unwrap_or(u32::MAX),
        ..Answer::default()
    };
    let mut direction = None;
    match reply {
        Ok(reply) => {
            if reply.has_bad_marks {
                bot.report_marks(position.turn);
            }
            direction = Some(reply.direction);
            answer.shout = reply.shout;
            answer.marks = reply.marks;
        }
        Err(fault) => {
            bot.report(&fault, position.turn);
            answer.missed = true;
        }
    }
    Move { direction, answer }
}
