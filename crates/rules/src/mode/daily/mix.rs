//! Picks each day's twists and board, with random numbers that are seeded by the date. A change to
//! anything here changes every day's board.

use chrono::NaiveDate;

use crate::{
    game::SeededRng,
    mode::{Mix, Mode, shipped},
    twists::Twists,
};

/// The first day whose board is a mix. Earlier days take turns among the shipped dailies.
pub(super) const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();

/// The twists that a day can have, each with its difficulty.
const TWISTS: [(&str, u32); 16] = [
    ("walls", 1),
    ("warp", 1),
    ("holes", 0),
    ("flip", 2),
    ("drift", 1),
    ("mirror", 3),
    ("locks", 1),
    ("crates", 2),
    ("poison", 1),
    ("mines", 2),
    ("shed", 2),
    ("dark", 2),
    ("shells", 2),
    ("bonus", 0),
    ("hunger", 2),
    ("storm", 3),
];
/// The boards that a day can have, each with its difficulty.
const BOARDS: [(&str, u32); 7] = [
    ("classic", 0),
    ("wrap", 0),
    ("garden", 0),
    ("pillars", 0),
    ("feast", 0),
    ("crossroads", 1),
    ("rooms", 1),
];
/// What the difficulties of a day's twists and board must add up to.
const TOTAL_DIFFICULTY: std::ops::RangeInclusive<u32> = 2..=5;

/// Returns the mode of the day that has this number: two or three twists on one board.
pub(super) fn of_day(number: u32) -> Mode {
    let mut rng = SeededRng::new(number.into(), 1);
    let twist_count = 2 + rng.below(2);
    // Mixes are drawn until one is neither too easy nor too hard.
    loop {
        let mut unused = TWISTS.to_vec();
        let mut twists = Vec::new();
        let mut total = 0;
        for _ in 0..twist_count {
            let (name, difficulty) = unused.remove(rng.below(unused.len()));
            twists.push(name.to_owned());
            total += difficulty;
        }
        let (board, difficulty) = BOARDS[rng.below(BOARDS.len())];
        total += difficulty;

        if TOTAL_DIFFICULTY.contains(&total) {
            return mixed_mode(board, twists);
        }
    }
}

/// Puts twists on the shipped board that has this id, and gives the result its name and medals.
fn mixed_mode(board_id: &str, twists: Vec<String>) -> Mode {
    let mut files = shipped::MODES.iter().chain(shipped::DAILIES);
    let &(_, board_text) = files.find(|(id, _)| *id == board_id).expect("it ships");
    let board = Mode::parse("board", board_text).expect("a test plays every daily");
    let mix = Mix {
        twists,
        ..Mix::default()
    };
    let mut mode = mix
        .on(&board, &Twists::default().0)
        .expect("a test plays every daily");

    let wording = Mode::parse("mix", shipped::DAILY_MIX).expect("a test plays every daily");
    mode.name = wording.name;
    mode.about = wording.about;

    let twist_modes: Vec<Mode> = mix
        .twists
        .iter()
        .filter_map(|twist| Mode::shipped(twist))
        .collect();
    mode.medals.bronze = score_for_medal(&twist_modes, |mode| mode.medals.bronze);
    mode.medals.silver = score_for_medal(&twist_modes, |mode| mode.medals.silver);
    mode.medals.gold = score_for_medal(&twist_modes, |mode| mode.medals.gold);
    mode
}

/// Returns the score that a medal takes in a mix, given each twist's own mode. It is the score that
/// the medal takes with the hardest twist alone, less a quarter for each other twist.
fn score_for_medal(twist_modes: &[Mode], score_in: fn(&Mode) -> Option<u32>) -> Option<u32> {
    let lowest = twist_modes.iter().filter_map(score_in).min()?;
    let other_twists = twist_modes.len() as u32 - 1;
    Some(lowest * (4 - other_twists) / 4)
}
