//! How one game of an arena has ended, as a line of text and as JSON.

use coil_rules::game::{Outcome, Snake, Snapshot};
use serde::Serialize;

use crate::players::Players;

/// How one game has ended.
#[derive(Serialize)]
pub(super) struct GameResult {
    pub seed: u64,
    /// The `game.id` of its requests, if a bot from outside has played.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    pub moves: u32,
    pub top_score: u32,
    pub seats: Vec<SeatResult>,
}

/// How one game has ended for the pilot in one seat.
#[derive(Serialize)]
pub(super) struct SeatResult {
    /// The pilot's index, in the order of the command line.
    pub pilot: usize,
    pub result: Ending,
    score: u32,
    /// The cause of death, if the snake has died.
    pub death: Option<String>,
    pub missed_moves: u32,
}

#[derive(Serialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ending {
    Won,
    Lost,
    Undecided,
}

impl GameResult {
    /// Reads the result from a game's last position. `seating` has the index of each seat's pilot.
    pub fn new(last: &Snapshot, seating: &[usize], players: &Players) -> Self {
        let run = last.run();
        let mut seats = Vec::new();
        for (seat, &pilot) in seating.iter().enumerate() {
            let snake = last.snakes().get(seat);
            seats.push(SeatResult {
                pilot,
                result: Ending::of(run.outcome(), seat),
                score: snake.map_or(run.top_score(), Snake::score),
                death: snake.and_then(Snake::cause_of_death),
                missed_moves: players.guests.missed_moves(seat),
            });
        }
        let has_guests = !players.guests.is_empty();
        Self {
            seed: run.seed(),
            id: has_guests.then(|| players.log.game_id.clone()),
            moves: run.tick(),
            top_score: run.top_score(),
            seats,
        }
    }

    /// The line that is printed for this game. `names` has the name of each pilot.
    pub fn line(&self, names: &[&str]) -> String {
        let seats: Vec<String> = self.seats.iter().map(|seat| seat.describe(names)).collect();
        let seats = seats.join("; ");
        let line = format!("seed {}, {} moves: {seats}", self.seed, self.moves);
        match &self.id {
            Some(id) => format!("{line} [{id}]"),
            None => line,
        }
    }

    pub fn is_lost_by(&self, pilot: usize) -> bool {
        self.ending_for(pilot) == Some(Ending::Lost)
    }

    /// How much of the win goes to a pilot. If no pilot has won, all that played share it.
    pub fn share_of(&self, pilot: usize) -> f64 {
        let has_winner = self.seats.iter().any(|seat| seat.result == Ending::Won);
        match self.ending_for(pilot) {
            Some(Ending::Won) => 1.0,
            Some(_) if !has_winner => 1.0 / self.seats.len() as f64,
            _ => 0.0,
        }
    }

    fn ending_for(&self, pilot: usize) -> Option<Ending> {
        let seat = self.seats.iter().find(|seat| seat.pilot == pilot)?;
        Some(seat.result)
    }
}

impl SeatResult {
    fn describe(&self, names: &[&str]) -> String {
        let name = names[self.pilot];
        let verb = match self.result {
            Ending::Won => "won with",
            Ending::Lost => "lost with",
            Ending::Undecided => "ended on",
        };
        let death = match &self.death {
            Some(cause) => format!(" (died: {cause})"),
            None => String::new(),
        };
        let missed = missed_moves_note(self.missed_moves.into());
        format!("{name} {verb} {}{death}{missed}", self.score)
    }
}

impl Ending {
    fn of(outcome: Outcome, seat: usize) -> Self {
        match outcome {
            Outcome::Won => Self::Won,
            Outcome::Over { winner } if winner == Some(seat) => Self::Won,
            Outcome::Lost | Outcome::Over { winner: Some(_) } => Self::Lost,
            _ => Self::Undecided,
        }
    }
}

/// The end of a line that tells of missed moves. It is empty if there were none.
pub(super) fn missed_moves_note(moves: u64) -> String {
    if moves == 0 {
        String::new()
    } else {
        format!(", missed moves: {moves}")
    }
}
