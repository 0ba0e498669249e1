//! The cards beside the board: the attempt, and the time at each milestone against the best.

use std::time::Duration;

use bevy::prelude::*;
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
    screen::{Phase, Screen, Showing},
    session::{RunSplits, Session},
    storage::{Milestone, Records, Settings, Splits, Stored},
};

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

#[derive(Resource, Default)]
pub(super) struct SplitsPanel {
    attempt: Option<u64>,
    splits: Vec<Split>,
    presses: bool,
}

impl SplitsPanel {
    pub fn is_shown(&self) -> bool {
        !self.splits.is_empty() || self.attempt.is_some() || self.presses
    }
}

/// In milliseconds.
struct Split {
    milestone: Milestone,
    own: Option<u64>,
    best: Option<u64>,
}

/// The records as they were before the run, which its result is still compared with.
#[derive(Default)]
struct Before {
    /// The id of the attempt, and the key of its table or day.
    run: (u64, String),
    attempt: u64,
    best: Splits,
}

fn choose_cards(
    (showing, session, mode, own): (Showing, Res<Session>, Res<Mode>, Res<RunSplits>),
    (records, settings, twists): (Res<Stored<Records>>, Res<Stored<Settings>>, Res<Twists>),
    shape: Res<WindowShape>,
    mut before: Local<Before>,
    mut panel: ResMut<SplitsPanel>,
) {
    *panel = default();
    if showing.screen() != Screen::Run || mode.players() > 1 {
        return;
    }
    panel.presses = settings.show_presses && showing.menu().is_none();
    let pace = session.aids().pace.min(settings.pace_in(&mode));
    let Some(key) = session
        .kind
        .ranking(&mode, pace)
        .map(|ranking| ranking.key())
    else {
        return;
    };
    let run = (session.attempt.id, key);
    if before.run != run {
        let is_new = records.counted_score(run.0).is_none();
        let attempt = records.attempts(&run.1).saturating_add(is_new.into());
        *before = Before {
            attempt,
            best: Splits::best(&run.1, &records, &twists),
            run,
        };
    }
    let has_room = shape.is_portrait || !shape.is_cramped;
    let is_wanted =
        showing.menu().is_none() || (showing.is(Phase::Result) && has_room && !own.0.0.is_empty());
    if !settings.show_splits || !is_wanted || mode.is_level() {
        return;
    }
    panel.attempt = session.counts().then_some(before.attempt);
    let split = |milestone| Split {
        milestone,
        own: own.0.0.get(&milestone).copied(),
        best: before.best.0.get(&milestone).copied(),
    };
    let possible = Milestone::ALL
        .into_iter()
        .filter(|&milestone| is_possible(milestone, &mode))
        .map(split);
    let (reached, ahead): (Vec<_>, Vec<_>) = possible.partition(|split| split.own.is_some());
    panel.splits = reached
        .into_iter()
        .chain(ahead.into_iter().take(1))
        .collect();
    let most = if shape.is_cramped {
        3 - usize::from(panel.presses)
    } else {
        Milestone::ALL.len()
    };
    let earlier = panel.splits.len().saturating_sub(most);
    panel.splits.drain(..earlier);
}

fn is_possible(milestone: Milestone, mode: &Mode) -> bool {
    let can_fill = mode.has_snakes() && mode.snake.max_length.is_none();
    match milestone.points() {
        Some(points) => {
            mode.food.goal.is_none_or(|goal| points <= goal)
                && !(can_fill && points as usize > mode.grid().area())
        }
        None => can_fill && mode.food.goal.is_none(),
    }
}

fn draw_cards(
    (panel, showing, shape): (Res<SplitsPanel>, Showing, Res<WindowShape>),
    (areas, theme): (Res<Areas>, Res<Theme>),
    mut commands: Commands,
) {
    let is_strip = shape.is_portrait || showing.menu().is_some();
    let card = Node {
        width: if is_strip { px(112) } else { Val::Auto },
        height: px(50),
        min_width: px(0),
        padding: UiRect::horizontal(px(if is_strip { 6 } else { 10 })),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(12)),
        ..column(0.0)
    };
    let all = if is_strip {
        centred_row(5.0)
    } else {
        Node {
            padding: UiRect::top(px(8)),
            ..column(6.0)
        }
    };
    fill(&mut commands, areas.splits, all, |all| {
        let mut add = |draw: &dyn Fn(&mut Parent)| {
            _ = all
                .spawn((card.clone(), BackgroundColor(theme.card)))
                .with_children(draw)
        };
        if let Some(attempt) = panel.attempt {
            add(&|card| {
                card.spawn(label("attempt", 13.0, theme.dim_text));
                card.spawn(label(attempt, 18.0, theme.text));
            });
        }
        panel
            .splits
            .iter()
            .for_each(|split| add(&|card| split.draw(card, &theme)));
        if panel.presses {
            add(&|card| presses::draw(card, &theme));
        }
    });
}

impl Split {
    fn draw(&self, card: &mut Parent, theme: &Theme) {
        card.spawn(Node {
            justify_content: JustifyContent::SpaceBetween,
            ..row(0.0)
        })
        .with_children(|first| {
            first.spawn(label(
                wording::milestone(self.milestone),
                13.0,
                theme.dim_text,
            ));
            if let Some((own, best)) = self.own.zip(self.best) {
                // Of the tenths that are shown, so that the sum comes out.
                let (own, best) = (own / 100, best / 100);
                let colour = if own <= best {
                    theme.focus
                } else {
                    theme.accent
                };
                first.spawn(label(gap(own, best), 13.0, colour));
            }
        });
        let time = self
            .own
            .or(self.best)
            .map(|millis| wording::stopwatch(Duration::from_millis(millis)));
        card.spawn(label(
            time.unwrap_or(verbatim('−')),
            18.0,
            if self.own.is_some() {
                theme.text
            } else {
                theme.dim_text
            },
        ));
    }
}

/// How far ahead or behind a time is. Both are in tenths of a second.
fn gap(own: u64, best: u64) -> Phrase {
    let gap = match own.abs_diff(best) {
        0 => return verbatim('='),
        tenths @ ..600 => Phrase::Tenths(tenths as i64),
        tenths => wording::clock(Duration::from_secs(tenths / 10)),
    };
    phrase!(
        "split-gap",
        sign = verbatim(if own < best { '−' } else { '+' }),
        gap
    )
}
