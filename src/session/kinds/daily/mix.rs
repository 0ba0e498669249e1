//! Draws a day's twists and board. A change to anything here changes every day's.

use chrono::NaiveDate;
use coil_rules::{
    game::Stream,
    mode::{Mix, Mode, shipped},
    twists::Twists,
};

pub(super) const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();

/// Each with how much it asks of a player.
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
const BOARDS: [(&str, u32); 7] = [
    ("classic", 0),
    ("wrap", 0),
    ("garden", 0),
    ("pillars", 0),
    ("feast", 0),
    ("crossroads", 1),
    ("rooms", 1),
];
/// What a day's twists and board ask together.
const BURDEN: std::ops::RangeInclusive<u32> = 2..=5;

pub(super) fn of_day(number: u32) -> Mode {
    let mut chance = Stream::new(number.into(), 1);
    let count = 2 + chance.below(2);
    loop {
        let mut left = TWISTS.to_vec();
        let twists = Vec::from_iter((0..count).map(|_| left.remove(chance.below(left.len()))));
        let (board, burden) = BOARDS[chance.below(BOARDS.len())];
        if BURDEN.contains(&(burden + twists.iter().map(|(_, burden)| burden).sum::<u32>())) {
            return mode(
                board,
                twists.into_iter().map(|(name, _)| name.into()).collect(),
            );
        }
    }
}

fn mode(board: &str, twists: Vec<String>) -> Mode {
    let read = |name, text| Mode::parse(name, text).expect("a test plays every daily");
    let mut files = shipped::MODES.iter().chain(shipped::DAILIES);
    let &(_, board) = files.find(|(id, _)| *id == board).expect("it ships");
    let mix = Mix {
        twists,
        ..Mix::default()
    };
    let mut mode = mix
        .on(&read("board", board), &Twists::default().0)
        .expect("a test plays every daily");
    Mode {
        name: mode.name,
        about: mode.about,
        ..
    } = read("mix", shipped::DAILY_MIX);

    // Those of its hardest twist, less a quarter for each other one.
    let alone = Vec::from_iter(mix.twists.iter().filter_map(|twist| Mode::shipped(twist)));
    let mark = |of: fn(&Mode) -> Option<u32>| {
        Some(alone.iter().filter_map(of).min()? * (5 - alone.len() as u32) / 4)
    };
    mode.medals.bronze = mark(|mode| mode.medals.bronze);
    mode.medals.silver = mark(|mode| mode.medals.silver);
    mode.medals.gold = mark(|mode| mode.medals.gold);
    mode
}
