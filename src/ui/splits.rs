//! The cards beside the board: the attempt, and the time at each milestone against the best.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    localization::{Phrase, phrase, verbatim},
    mode::{Mode, Theme},
    twists::Twists,
};

use super::{
    Ui,
    areas::{Areas, WindowShape},
    presses,
    widgets::{Parent, centred_row, column, fill, label, row},
    wording,
};
use crate::{
    notice::Notify,
    screen::{Phase, Screen, Showing},
    session::{RunSplits, Session},
    storage::{EditSettings, Milestone, Records, Settings, Splits, Stored},
};

/// How many cards a small window has room for, besides the attempt's.
const MOST_WHEN_CRAMPED: usize = 3;
const MILLIS_PER_TENTH: u64 = 100;
const TENTHS_PER_MINUTE: u64 = 600;

pub(super) fn plugin(app: &mut App) {
    let outdated = super::surroundings_changed
        .or_eager(resource_changed::<RunSplits>)
        .or_eager(resource_changed::<WindowShape>);
    app.init_resource::<SplitsPanel>().add_systems(
        Update,
        (
            choose_cards.in_set(Ui::Think).run_if(outdated),
            draw_cards
                .in_set(Ui::Draw)
                .run_if(resource_changed::<SplitsPanel>),
        ),
    );
}

/// The cards to show.
#[derive(Resource, Default)]
pub(super) struct SplitsPanel {
    /// The number of this attempt at the table.
    attempt: Option<u64>,
    splits: Vec<Split>,
    shows_presses: bool,
}

impl SplitsPanel {
    pub fn is_shown(&self) -> bool {
        !self.splits.is_empty() || self.attempt.is_some() || self.shows_presses
    }
}

/// When this run and the best one reached a milestone, in milliseconds.
struct Split {
    milestone: Milestone,
    own: Option<u64>,
    best: Option<u64>,
}

/// The records as they were before the run, which its result is still compared with.
#[derive(Default)]
struct Baseline {
    attempt_id: u64,
    /// The key of the run's table or day.
    table: String,
    attempt_number: u64,
    best: Splits,
}

/// Looks up a run's [`Baseline`] once, and keeps it for as long as that run lasts.
#[derive(SystemParam)]
struct Baselines<'w, 's> {
    records: Res<'w, Stored<Records>>,
    twists: Res<'w, Twists>,
    kept: Local<'s, Baseline>,
}

impl Baselines<'_, '_> {
    fn of(&mut self, attempt_id: u64, table: String) -> &Baseline {
        if self.kept.attempt_id != attempt_id || self.kept.table != table {
            let mut attempt_number = self.records.attempts(&table);
            // A run that is resumed has been counted among the attempts already.
            if self.records.counted_score(attempt_id).is_none() {
                attempt_number = attempt_number.saturating_add(1);
            }
            *self.kept = Baseline {
                attempt_id,
                attempt_number,
                best: Splits::best(&table, &self.records, &self.twists),
                table,
            };
        }
        &self.kept
    }
}

fn choose_cards(
    showing: Showing,
    session: Res<Session>,
    mode: Res<Mode>,
    run_splits: Res<RunSplits>,
    settings: Res<Stored<Settings>>,
    shape: Res<WindowShape>,
    mut baselines: Baselines,
    mut panel: ResMut<SplitsPanel>,
    mut commands: Commands,
) {
    *panel = default();
    if showing.screen() != Screen::Run || mode.players() > 1 {
        return;
    }
    panel.shows_presses = settings.show_presses && showing.menu().is_none();

    let pace = session.aids().pace.min(settings.pace_in(&mode));
    let Some(ranking) = session.kind.ranking(&mode, pace) else {
        return;
    };
    let baseline = baselines.of(session.attempt.id, ranking.key());

    let own = &run_splits.0;
    let has_room_beside_menu = shape.is_portrait || !shape.is_cramped;
    let stays_for_result = showing.is(Phase::Result) && has_room_beside_menu && !own.0.is_empty();
    let has_place = showing.menu().is_none() || stays_for_result;
    // Times matter once there is one to beat, which is from the result of the run that sets it.
    let has_time_to_beat = (stays_for_result || !baseline.best.0.is_empty()) && !mode.is_level();
    // A crowd needs all of a phone for its view.
    let is_crowded = shape.is_portrait && mode.wild_snakes() > 0;
    if !settings.show_splits || !has_time_to_beat || !has_place || is_crowded {
        return;
    }
    if !settings.knows_splits {
        commands.notify("show-splits.new");
        commands.trigger(EditSettings::new(|settings| settings.knows_splits = true));
    }

    if session.counts() {
        panel.attempt = Some(baseline.attempt_number);
    }
    panel.splits = splits_so_far(own, &baseline.best, &mode);
    if shape.is_cramped {
        let mut room = MOST_WHEN_CRAMPED;
        if panel.shows_presses {
            room -= 1;
        }
        let too_many = panel.splits.len().saturating_sub(room);
        panel.splits.drain(..too_many);
    }
}

/// The milestones that the run has reached, and then the next, if that has a time to beat.
fn splits_so_far(own: &Splits, best: &Splits, mode: &Mode) -> Vec<Split> {
    let mut splits = Vec::new();
    let mut next = None;
    for milestone in Milestone::ALL {
        if !is_possible(milestone, mode) {
            continue;
        }
        let split = Split {
            milestone,
            own: own.0.get(&milestone).copied(),
            best: best.0.get(&milestone).copied(),
        };
        if split.own.is_some() {
            splits.push(split);
        } else if next.is_none() && split.best.is_some() {
            next = Some(split);
        }
    }
    if let Some(next) = next {
        splits.push(next);
    }
    splits
}

/// Whether a run of this mode could reach the milestone before it is won.
fn is_possible(milestone: Milestone, mode: &Mode) -> bool {
    let can_fill_board = mode.has_snakes() && mode.snake.max_length.is_none();
    // The one milestone without points is a full board.
    let Some(points) = milestone.points() else {
        return can_fill_board && mode.food.goal.is_none();
    };
    let is_past_goal = mode.food.goal.is_some_and(|goal| points > goal);
    let is_past_full_board = can_fill_board && points as usize > mode.grid().area();
    !is_past_goal && !is_past_full_board
}

/// Draws the cards, as a strip below the board or as a column beside it.
fn draw_cards(
    panel: Res<SplitsPanel>,
    showing: Showing,
    shape: Res<WindowShape>,
    areas: Res<Areas>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let is_strip = shape.is_portrait || showing.menu().is_some();
    let card_node = Node {
        width: if is_strip { px(112) } else { Val::Auto },
        height: px(50),
        min_width: px(0),
        padding: UiRect::horizontal(px(if is_strip { 6 } else { 10 })),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(12)),
        ..column(0.0)
    };
    let blank_card = (card_node, BackgroundColor(theme.card));
    let holder = if is_strip {
        centred_row(5.0)
    } else {
        Node {
            padding: UiRect::top(px(8)),
            ..column(6.0)
        }
    };

    fill(&mut commands, areas.splits, holder, |cards| {
        if let Some(attempt) = panel.attempt {
            cards.spawn(blank_card.clone()).with_children(|card| {
                card.spawn(label("attempt", 13.0, theme.dim_text));
                card.spawn(label(attempt, 18.0, theme.text));
            });
        }
        for split in &panel.splits {
            cards
                .spawn(blank_card.clone())
                .with_children(|card| split.draw(card, &theme));
        }
        if panel.shows_presses {
            cards
                .spawn(blank_card)
                .with_children(|card| presses::draw(card, &theme));
        }
    });
}

impl Split {
    /// Draws the milestone and the gap to the best on one line, and the time below them.
    fn draw(&self, card: &mut Parent, theme: &Theme) {
        let first_line = Node {
            justify_content: JustifyContent::SpaceBetween,
            ..row(0.0)
        };
        card.spawn(first_line).with_children(|line| {
            let milestone = wording::milestone(self.milestone);
            line.spawn(label(milestone, 13.0, theme.dim_text));
            if let Some(own) = self.own
                && let Some(best) = self.best
            {
                line.spawn(gap_label(own, best, theme));
            }
        });

        // Until the milestone is reached, the best time stands in, dimly.
        let millis = self.own.or(self.best).unwrap_or_default();
        let time = wording::stopwatch(Duration::from_millis(millis));
        let colour = if self.own.is_some() {
            theme.text
        } else {
            theme.dim_text
        };
        card.spawn(label(time, 18.0, colour));
    }
}

fn gap_label(own_millis: u64, best_millis: u64, theme: &Theme) -> impl Bundle {
    // Times are shown in tenths, and are compared in tenths so that the gap agrees with them.
    let own = own_millis / MILLIS_PER_TENTH;
    let best = best_millis / MILLIS_PER_TENTH;
    let colour = if own <= best {
        theme.focus
    } else {
        theme.accent
    };
    label(gap(own, best), 13.0, colour)
}

/// Says how far ahead or behind a time is. Both times are in tenths of a second.
fn gap(own: u64, best: u64) -> Phrase {
    if own == best {
        return verbatim('=');
    }
    let tenths = own.abs_diff(best);
    let gap = if tenths < TENTHS_PER_MINUTE {
        Phrase::Tenths(tenths as i64)
    } else {
        wording::clock(Duration::from_secs(tenths / 10))
    };
    let sign = verbatim(if own < best { '−' } else { '+' });
    phrase!("split-gap", sign, gap)
}
