//! The timeline and the buttons below a replay or the autopilot.

use bevy::prelude::*;
use coil_rules::{
    game::Run,
    grid::Direction,
    localization::{Phrase, phrase, verbatim},
    mode::{Mode, Theme},
    replay::Timeline,
};

use super::{
    Ui,
    areas::{Areas, WindowShape},
    bot_lines,
    localized::Localized,
    widgets::{Icon, Parent, button, centred_row, column, fill, label, raised, row, square},
    wording,
};
use crate::{
    input::{Action, Target},
    screen::{Showing, ViewerPhase},
    session::{
        BotAnswers, Clock,
        kinds::viewer::{TakeOver, TakeOverOffer, Viewer, ViewerAtEnd},
    },
};

/// How many places the timeline has for marks. Meals that fall on one place share a mark.
const MARKS: u64 = 240;
const BUTTON_SIZE: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_bar, move_playhead)
            .chain()
            .in_set(Ui::Draw)
            .run_if(in_state(ViewerPhase::Watching)),
    );
}

/// The knob on the timeline.
#[derive(Component)]
struct Playhead;

/// The text that says how far the run has come.
#[derive(Component)]
struct TickCounter;

/// All that the buttons' faces depend on.
#[derive(Clone, Copy, Default, PartialEq)]
struct Playback {
    is_held: bool,
    rate: f64,
    shows_plan: bool,
    is_over: bool,
    can_take_over: bool,
    /// Whether a solution has ended, so that the player can try it.
    can_try: bool,
}

/// Spawns the bar anew when it would look different. A `Local` keeps its value between runs of its
/// system, and here remembers what was last drawn.
fn draw_bar(
    showing: Showing,
    clock: Res<Clock>,
    theme: Res<Theme>,
    viewer: Res<Viewer>,
    viewer_at_end: Res<ViewerAtEnd>,
    take_over: Res<TakeOverOffer>,
    answers: BotAnswers,
    areas: Res<Areas>,
    shape: Res<WindowShape>,
    mut drawn: Local<Playback>,
    mut commands: Commands,
) {
    let playback = Playback {
        is_held: clock.held,
        rate: clock.rate,
        shows_plan: !viewer.hides_plan,
        is_over: viewer_at_end.0,
        can_take_over: take_over.is_open(),
        can_try: viewer_at_end.0 && viewer.shows_solution(),
    };
    let is_outdated =
        playback != *drawn || showing.is_changed() || theme.is_changed() || shape.is_changed();
    if !is_outdated {
        return;
    }
    *drawn = playback;

    fill(&mut commands, areas.controls, column(2.0), |bar| {
        bot_lines::draw(bar, &answers, &theme);
        draw_upper_line(bar, &viewer, &theme);
        if shape.is_portrait {
            draw_buttons_on_two_lines(bar, playback, &viewer, &theme);
        } else {
            draw_buttons_on_one_line(bar, playback, &viewer, &theme);
        }
    });
}

/// Draws the buttons for an upright window, which has no room for "Play from here" beside the rest.
fn draw_buttons_on_two_lines(bar: &mut Parent, playback: Playback, viewer: &Viewer, theme: &Theme) {
    bar.spawn(centred_row(5.0)).with_children(|line| {
        draw_buttons(line, playback, viewer, theme);
        draw_speed(line, playback.rate, theme);
    });
    let lowest_line = Node {
        margin: UiRect::top(px(3)),
        ..centred_row(0.0)
    };
    bar.spawn(lowest_line)
        .with_children(|line| draw_take_over(line, playback, theme));
}

/// Draws the buttons between two sides of equal width, with "Play from here" in the right one. So
/// the others stay under the pointer when that button comes or goes.
fn draw_buttons_on_one_line(bar: &mut Parent, playback: Playback, viewer: &Viewer, theme: &Theme) {
    let side = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        justify_content: JustifyContent::End,
        ..default()
    };
    bar.spawn(centred_row(5.0)).with_children(|line| {
        line.spawn(side.clone());
        draw_buttons(line, playback, viewer, theme);
        draw_speed(line, playback.rate, theme);
        line.spawn(side)
            .with_children(|side| draw_take_over(side, playback, theme));
    });
}

/// Draws the timeline, if there is one, and the counter of ticks.
fn draw_upper_line(bar: &mut Parent, viewer: &Viewer, theme: &Theme) {
    let upper_line = Node {
        height: px(36),
        ..centred_row(12.0)
    };
    bar.spawn(upper_line).with_children(|line| {
        if let Some(timeline) = &viewer.timeline {
            draw_timeline(line, timeline, theme);
        }
        let counter = Node {
            min_width: px(84),
            ..default()
        };
        line.spawn((
            TickCounter,
            counter,
            label(Phrase::Empty, 14.0, theme.dim_text),
        ));
    });
}

/// Draws "Play from here" or "Try it now", if either is on offer.
fn draw_take_over(line: &mut Parent, playback: Playback, theme: &Theme) {
    if playback.can_take_over {
        let face = Icon::Word("viewer-take-over");
        button(line, TakeOver::ACTION, face, BUTTON_SIZE, theme);
    } else if playback.can_try {
        // It is the main button, so it has the colours of a menu's focus.
        let lit = Theme {
            card: theme.focus,
            text: theme.background,
            ..theme.clone()
        };
        let face = Icon::Word("solution.try");
        button(line, Action::Confirm, face, BUTTON_SIZE, &lit);
    }
}

/// Draws the buttons that leave, step back, play or pause, and step on.
fn draw_buttons(line: &mut Parent, playback: Playback, viewer: &Viewer, theme: &Theme) {
    // The autopilot has no timeline to go back in, so there Left shows or hides its path.
    let left = if viewer.timeline.is_some() {
        Icon::Chevron(Direction::Left)
    } else if playback.shows_plan {
        Icon::Word("viewer-hide-path")
    } else {
        Icon::Word("viewer-show-path")
    };
    let (action, middle) = if playback.is_over {
        (Action::Restart, Icon::Word("viewer-again"))
    } else if playback.is_held {
        (Action::Confirm, Icon::Word("viewer-play"))
    } else {
        (Action::Confirm, Icon::Pause)
    };
    let right = Icon::Chevron(Direction::Right);

    button(
        line,
        Action::Back,
        Icon::Word("viewer-back"),
        BUTTON_SIZE,
        theme,
    );
    button(line, Action::Left, left, BUTTON_SIZE, theme);
    button(line, action, middle, BUTTON_SIZE, theme);
    button(line, Action::Right, right, BUTTON_SIZE, theme);
}

/// Draws the speed, between the buttons that lower and raise it.
fn draw_speed(line: &mut Parent, rate: f64, theme: &Theme) {
    let speed = match rate {
        0.25 => "¼×".into(),
        0.5 => "½×".into(),
        _ => format!("{rate}×"),
    };
    let node = Node {
        width: px(40),
        ..centred_row(0.0)
    };

    button(line, Action::Down, Icon::Sign('−'), BUTTON_SIZE, theme);
    line.spawn((node, children![label(verbatim(speed), 17.0, theme.text)]));
    button(line, Action::Up, Icon::Sign('+'), BUTTON_SIZE, theme);
}

/// Draws the track, a mark for each meal, and the playhead.
fn draw_timeline(line: &mut Parent, timeline: &Timeline, theme: &Theme) {
    let mut marks: Vec<u64> = timeline
        .meals
        .iter()
        .map(|&tick| u64::from(tick) * MARKS / u64::from(timeline.last_tick))
        .collect();
    marks.dedup();

    let slider = Node {
        flex_grow: 1.0,
        height: percent(100),
        margin: UiRect::left(px(10)),
        ..row(0.0)
    };
    let track = Node {
        width: percent(100),
        ..square(8.0, 4.0)
    };
    line.spawn((Name::new("Timeline"), slider, Target::Slider))
        .with_children(|slider| {
            slider.spawn((track, BackgroundColor(raised(theme))));
            for mark in marks {
                let node = on_track(mark as f32 * 100.0 / MARKS as f32, 3.0, 14.0);
                slider.spawn((Name::new("Meal"), node, BackgroundColor(theme.food)));
            }
            let knob = on_track(0.0, 18.0, 18.0);
            slider.spawn((Playhead, knob, BackgroundColor(theme.text)));
        });
}

/// A rounded node whose middle is so many percent along the track.
fn on_track(percent_along: f32, width: f32, height: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(percent_along),
        margin: UiRect::left(px(-width / 2.0)),
        width: px(width),
        ..square(height, width / 2.0)
    }
}

/// Keeps the counter and the playhead at the tick that is showing. `Single` is a query for exactly
/// one entity, and its system is skipped while there is none.
fn move_playhead(
    mut playheads: Query<&mut Node, With<Playhead>>,
    mut counter: Single<&mut Localized, With<TickCounter>>,
    viewer: Res<Viewer>,
    run: Res<Run>,
    mode: Res<Mode>,
    clock: Res<Clock>,
) {
    // Someone who has paused goes on step by step, and sees the steps counted.
    let position = if clock.held || mode.play.turns {
        phrase!("viewer-step", number = run.tick())
    } else {
        wording::clock(run.elapsed())
    };
    counter.set_if_neq(Localized(position));

    if let Ok(mut playhead) = playheads.single_mut()
        && let Some(timeline) = &viewer.timeline
    {
        let tick = run.tick().min(timeline.last_tick);
        let left = percent(tick as f32 * 100.0 / timeline.last_tick.max(1) as f32);
        if playhead.left != left {
            playhead.left = left;
        }
    }
}
