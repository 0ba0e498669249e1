//! Plays each run that has arrived to its end, a little in each frame, and files what it achieved.

use std::{collections::VecDeque, time::Duration};

use bevy::{platform::time::Instant, prelude::*};
use chrono::NaiveDate;
use coil_rules::{
    game::Sim,
    localization::{Phrase, phrase},
    mode::Record,
    replay::{Replay, Sender, SignedRun},
    twists::Twists,
};

use crate::{
    notice::Notify,
    screen::{Phase, Showing},
    session::{BestOfPeople, Calendar, earns_place},
    storage::{Contest, Feat, FriendRun, Friends, Settings, Stored},
};

const TIME_PER_FRAME: Duration = Duration::from_millis(25);
/// A run that is being played must not stutter.
const TIME_PER_FRAME_OF_PLAY: Duration = Duration::from_millis(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>().add_systems(
        Update,
        (check_runs, file_runs.run_if(not(has_runs_to_check)))
            .chain()
            .distributive_run_if(is_in_use),
    );
}

/// The runs that have arrived and are not filed yet.
#[derive(Resource, Default)]
pub(crate) struct Inbox {
    waiting: VecDeque<SignedRun>,
    playing: Option<Playing>,
    /// Those that have been played through. They are filed together, with one write.
    checked: Vec<(Sender, FriendRun)>,
}

/// A run that is being played through.
struct Playing {
    signed: SignedRun,
    replay: Replay,
    sim: Sim,
}

/// Announces a run that has arrived and can stand in no table, such as a level that was not won.
#[derive(Event)]
pub(crate) struct Unrankable(pub Replay);

impl Inbox {
    /// Adds the runs that are not waiting already. The tables in a chat repeat many.
    pub fn add(&mut self, runs: &[SignedRun]) {
        for run in runs {
            if !self.waiting.contains(run) {
                self.waiting.push_back(run.clone());
            }
        }
    }

    fn has_runs_to_check(&self) -> bool {
        self.playing.is_some() || !self.waiting.is_empty()
    }
}

fn has_runs_to_check(inbox: Res<Inbox>) -> bool {
    inbox.has_runs_to_check()
}

fn is_in_use(inbox: Res<Inbox>) -> bool {
    inbox.has_runs_to_check() || !inbox.checked.is_empty()
}

/// Plays the waiting runs for a part of the frame.
fn check_runs(
    showing: Showing,
    calendar: Res<Calendar>,
    twists: Res<Twists>,
    settings: Res<Stored<Settings>>,
    mut inbox: ResMut<Inbox>,
    mut commands: Commands,
) {
    let time = if showing.is(Phase::Playing) {
        TIME_PER_FRAME_OF_PLAY
    } else {
        TIME_PER_FRAME
    };
    let start = Instant::now();
    while start.elapsed() < time {
        if let Some(ended) = inbox.playing.take_if(|playing| playing.has_ended()) {
            match ended.as_friend_run(calendar.today) {
                Some(run) => inbox.checked.push((ended.signed.sender, run)),
                None => commands.trigger(Unrankable(ended.replay)),
            }
        } else if let Some(playing) = &mut inbox.playing {
            playing.sim.tick();
        } else if let Some(signed) = inbox.waiting.pop_front() {
            // The player's own runs come back in the tables of their friends.
            if Some(signed.sender.id) == settings.player_id {
                continue;
            }
            match Playing::start(signed, &twists) {
                Ok(playing) => inbox.playing = Some(playing),
                Err(reason) => commands.notify(phrase!("not-kept", reason)),
            }
        } else {
            return;
        }
    }
}

impl Playing {
    fn start(signed: SignedRun, twists: &Twists) -> Result<Self, Phrase> {
        let read = twists.read_replay(&signed.replay);
        let replay = read.map_err(|refusal| refusal.reason)?;
        Ok(Self {
            signed,
            sim: replay.play(),
            replay,
        })
    }

    fn has_ended(&self) -> bool {
        let run = self.sim.run();
        !run.is_playing() || run.tick() >= self.replay.last_tick
    }

    /// Returns what the run has achieved, if it would stand in a table of the player's own too.
    fn as_friend_run(&self, today: NaiveDate) -> Option<FriendRun> {
        let mode = &self.replay.mode;
        let contest = Contest::of_replay(&self.replay, today);
        // A day keeps even a run without a point.
        let has_place = matches!(contest, Contest::Daily(_)) || earns_place(mode, self.sim.run());
        let is_round_of_match = !self.replay.names.is_empty();
        if !has_place || is_round_of_match || mode.play.record == Record::None {
            return None;
        }

        let end = self.sim.snapshot();
        let best = BestOfPeople::at_end(mode, &end, |player| !mode.is_steered_by_person(player));
        let result = end.run().result(mode);
        let feat = Feat {
            by_time: mode.play.record == Record::Time,
            score: best.score,
            millis: result.millis,
            turns: result.turns,
            aids: self.replay.aids,
        };
        Some(FriendRun {
            contest,
            name: mode.name(),
            feat,
            replay: self.signed.replay.clone(),
        })
    }
}

/// Files the runs that have been played through, and says what came of that.
fn file_runs(
    mut inbox: ResMut<Inbox>,
    mut friends: ResMut<Stored<Friends>>,
    mut commands: Commands,
) {
    let checked = std::mem::take(&mut inbox.checked);
    friends.sync();

    // A trial on a copy tells which runs are new, since an edit can return nothing.
    let mut trial = Friends::clone(&friends);
    let mut count = 0_u32;
    let mut refusal = None;
    for (sender, run) in &checked {
        match trial.file(sender, run) {
            Ok(is_new) => count += u32::from(is_new),
            Err(reason) => refusal = Some(reason),
        }
    }

    let file_all = move |friends: &mut Friends| {
        for (sender, run) in &checked {
            // The trial has found why a run is refused.
            friends.file(sender, run).ok();
        }
    };
    if trial != **friends && !friends.edit_if_room(file_all) {
        count = 0;
        refusal = Some("no-room.storage".into());
    }

    if count > 0 {
        commands.notify(phrase!("friends.filed", count));
    }
    match refusal {
        Some(reason) => commands.notify(phrase!("not-kept", reason)),
        None if count == 0 => commands.notify("friends.nothing-new"),
        None => {}
    }
}
