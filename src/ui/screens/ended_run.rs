//! The parts that every result is made of: how the run ended, and what can be done with its replay.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use coil_rules::{
    game::{Cause, Head, Outcome, Run, Thing},
    grid::Cell,
    mode::{Mode, Record},
    replay::{Aids, Recording, Replay},
    twists::Standing,
};

use super::{
    crash_words::{Crashes, who_hit_what},
    friends::{AfterRun, after_run},
    matches, medal_words,
    prelude::*,
};
use crate::{
    friends::WereAhead,
    session::{
        Session,
        events::{Launch, Restart, Rewind},
        kinds::{GhostEnding, party::tally, viewer::OpenReplay},
    },
    storage::{Contest, Matches, Stored},
    ui::{areas::WindowShape, prompts::Prompts},
};

#[derive(SystemParam)]
pub(super) struct EndedRun<'w, 's> {
    pub facts: Facts<'w>,
    pub session: Res<'w, Session>,
    pub mode: Res<'w, Mode>,
    pub run: Res<'w, Run>,
    recording: Res<'w, Recording>,
    ghost: Res<'w, GhostEnding>,
    prompts: Res<'w, Prompts>,
    crashes: Res<'w, Crashes>,
    were_ahead: Res<'w, WereAhead>,
    pub matches: Res<'w, Stored<Matches>>,
    pub shape: Res<'w, WindowShape>,
    heads: Query<'w, 's, (&'static Head, &'static Cell)>,
    standings: Query<'w, 's, (&'static Head, &'static Standing)>,
    things: Query<'w, 's, (&'static Thing, &'static Cell)>,
}

impl EndedRun<'_, '_> {
    /// A page that says how the run ended and what it has beaten, above these items.
    pub fn page(&self, items: Vec<Item>) -> Page {
        let mut lines = vec![self.story()];
        lines.extend(self.place_in_crowd());
        // The heading of a contest names its winner, and so cannot tell of a record.
        let is_contest = matches!(self.run.outcome(), Outcome::Over { .. });
        if is_contest && self.session.attempt.is_record {
            lines.push("new-record".into());
        }
        match &self.ghost.0 {
            Some(ghost) => lines.push(wording::verdict(&self.run, ghost, &self.mode)),
            None => lines.extend(self.against_best()),
        }
        lines.extend(self.note_on_aids());
        lines.extend(self.lines_on_standing());
        Page {
            badges: self.medal_badges(),
            figure: Some(self.figure()),
            lines,
            items,
            ..Page::whole(self.heading()).back(Navigate::Title)
        }
    }

    /// Names the best that the run has beaten, or has not.
    pub fn against_best(&self) -> Option<Phrase> {
        let best = self.session.attempt.best_before?;
        let result = match self.mode.play.record {
            _ if !self.session.counts() => return None,
            Record::Time => wording::time_taken(best),
            _ if best.score == 0 => return None,
            _ => best.score.into(),
        };
        if self.session.attempt.is_record {
            Some(phrase!("own-best.beaten", result))
        } else {
            Some(phrase!("own-best", result))
        }
    }

    /// Says how many hints the run has had, and how it has left the player among friends.
    pub fn lines_on_standing(&self) -> Vec<Phrase> {
        let mut lines = Vec::new();
        let count = self.session.aids().hints;
        if count > 0 {
            lines.push(phrase!("mark-hints", count));
        }
        lines.extend(self.among_friends().lines);
        lines
    }

    /// The words and the items about friends, if any has a run in the same contest.
    pub fn among_friends(&self) -> AfterRun {
        let Some(contest) = Contest::of_session(&self.session, &self.mode) else {
            return AfterRun::default();
        };
        let title = match contest {
            Contest::Daily(date) => phrase!("past-daily", date),
            _ => self.mode.title(),
        };
        after_run(contest, title, &self.were_ahead, &self.facts)
    }

    /// A page that says who has won a round of a match, who hit what, and how the match stands.
    pub fn round_page(&self, wins: &[u32], items: Vec<Item>) -> Page {
        let names = self.session.names().into_iter().map(|name| name.phrase());
        let standings = matches::standings(names.zip(wins.iter().copied()));
        Page {
            figure: Some(tally(wins)),
            announcement: standings,
            lines: vec![self.story_of_round()],
            items,
            ..Page::whole(self.heading()).back(Navigate::Title)
        }
    }

    /// Says who hit what, or how the round has ended if nobody did.
    pub fn story_of_round(&self) -> Phrase {
        if self.crashes.0.is_empty() {
            self.story()
        } else {
            who_hit_what(&self.crashes.0, &self.session, &self.mode)
        }
    }

    /// The launch that leads from the viewer back to this result.
    pub fn way_back(&self) -> Option<Launch> {
        Some(self.way_back_after(Arc::new(self.replay()?)))
    }

    fn way_back_after(&self, replay: Arc<Replay>) -> Launch {
        Launch::after(replay, self.mode.clone(), self.session.clone())
    }

    /// Play again as the main choice, and Rewind after a crash.
    pub fn retry_items(&self) -> Vec<Item> {
        let mut items = vec![Item::event("play-again", Restart).hero("icons/play")];
        items.extend(self.rewind_item("rewind.value"));
        items
    }

    /// Play again, where something else is the main choice.
    pub fn again_item(&self) -> Item {
        Item::event("play-again", Restart).button("icons/play")
    }

    /// Makes Rewind after a crash. `effect` is the id of the message that says what it does.
    pub fn rewind_item(&self, effect: &'static str) -> Option<Item> {
        let has_crashed = self.run.outcome() == Outcome::Lost || self.death().is_some();
        if !has_crashed || self.run.tick() == 0 {
            return None;
        }
        let rewind = Item::event("rewind", Rewind).value(effect);
        Some(rewind.button("editor/undo"))
    }

    /// The items that watch the run's replay and share it, and those about friends.
    pub fn replay_items(&self) -> Vec<Item> {
        let mut items: Vec<Item> = self.watch_item().into_iter().collect();
        if self.session.aids().assist.is_none()
            && let Some(replay) = self.replay()
        {
            let share = self.facts.share_replay(replay.into(), Author::You);
            items.push(share.button("icons/share"));
        }
        items.extend(self.among_friends().items);
        items
    }

    pub fn watch_item(&self) -> Option<Item> {
        let replay = Arc::new(self.replay()?);
        let mut watch = OpenReplay::to_watch(replay.clone()).by(Author::You);
        watch.way_back = Some(self.way_back_after(replay));
        Some(Item::event("watch-replay", watch).button("icons/eye"))
    }

    fn replay(&self) -> Option<Replay> {
        if self.run.tick() == 0 {
            return None;
        }
        self.session
            .replay_so_far(&self.recording, &self.mode, &self.run)
    }

    fn death(&self) -> Option<Cause> {
        self.players_heads().find_map(|(head, _)| head.death())
    }

    /// The heads of all snakes but the wild ones.
    fn players_heads(&self) -> impl Iterator<Item = (&Head, &Cell)> {
        self.heads.iter().filter(|(head, _)| !head.is_wild())
    }

    /// How the only player has stood in a crowd.
    fn standing(&self) -> Option<&Standing> {
        if self.mode.players() > 1 {
            return None;
        }
        let (_, standing) = self.standings.iter().find(|(head, _)| head.is_main())?;
        Some(standing)
    }

    fn place_in_crowd(&self) -> Option<Phrase> {
        let Standing {
            best_rank, kills, ..
        } = *self.standing()?;
        let snakes = self.mode.snake_count();
        Some(phrase!("crowd.result", rank = best_rank, snakes, kills))
    }

    fn heading(&self) -> Phrase {
        wording::headline(self.run.outcome(), &self.session)
    }

    fn figure(&self) -> Phrase {
        if self.mode.play.record == Record::Time && self.run.is_won(&self.mode) {
            return wording::time_taken(self.run.result(&self.mode));
        }
        self.run.top_score().into()
    }

    /// It names the thing that ended the run, if there are words for that thing.
    fn story(&self) -> Phrase {
        let death = self.death();
        if let Some(killer) = self.standing().and_then(|standing| standing.killed_by) {
            let name = wording::snake_name(killer as usize, &self.session, &self.mode);
            return phrase!(
                "crowd.story",
                name,
                time = wording::clock(self.run.elapsed())
            );
        }
        let mut killers: Vec<_> = self
            .players_heads()
            .filter_map(|(head, _)| head.killer)
            .collect();
        if death == Some(Cause::Wall) {
            for (thing, cell) in &self.things {
                if self.players_heads().any(|(_, head_cell)| head_cell == cell) {
                    killers.push(thing.kind());
                }
            }
        }
        for killer in killers {
            if let Some(story) = wording::story_of_killer(&self.run, killer) {
                return story;
            }
        }
        wording::story(&self.run, death, &self.mode, self.prompts.crash)
    }

    fn note_on_aids(&self) -> Option<Phrase> {
        match self.session.aids() {
            Aids {
                assist: Some(assist),
                ..
            } => Some(phrase!("sets-no-record", mark = assist.mark())),
            Aids {
                pace: pace @ ..100, ..
            } => Some(phrase!("counts-as-slowed", percent = pace)),
            _ => None,
        }
    }

    fn medal_badges(&self) -> Vec<(Picture, Phrase)> {
        if !self.session.counts() {
            return Vec::new();
        }
        let Some(medals) =
            self.session
                .medals(&self.mode, &self.facts.catalog, &self.facts.records)
        else {
            return Vec::new();
        };
        medal_words::after_run(
            &self.run,
            &self.mode,
            &medals.on_offer,
            medals.held,
            self.session.attempt.new_medal,
        )
    }
}
