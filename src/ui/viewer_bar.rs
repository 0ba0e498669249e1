//! The timeline and the buttons below a replay or the autopilot.

use bevy::prelude::*;
use coil_rules::{
    game::Run,
    grid::Direction,
    localization::{Phrase, phrase, verbatim},
    mode::Theme,
    replay::Timeline,
};

use super::{
    Ui,
    areas::Areas,
    localized::Localized,
    widgets::{Icon, Parent, button, centred_row, column, fill, label, raised, row, square},
};
use crate::{
    input::{Action, Target},
    screen::{Showing, ViewerPhase},
    session::{
        Clock,
        kinds::viewer::{ShowIsOver, Viewer},
    },
};

/// Meals closer together than this share of the timeline get one mark.
const MARKS: u64 = 240;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_bar, move_playhead)
            .chain()
            .in_set(Ui::Draw)
            .run_if(in_state(ViewerPhase::Watching)),
    );
}

#[derive(Component)]
struct Playhead;

#[derive(Component)]
struct TickCounter;

fn draw_bar(
    (showing, clock, theme): (Showing, Res<Clock>, Res<Theme>),
    (viewer, show_is_over): (Res<Viewer>, Res<ShowIsOver>),
    areas: Res<Areas>,
    mut shown: Local<(bool, f64, bool, bool)>,
    mut commands: Commands,
) {
    let state = (clock.held, clock.rate, !viewer.hides_plan, show_is_over.0);
    if std::mem::replace(&mut *shown, state) == state
        && !showing.is_changed()
        && !theme.is_changed()
    {
        return;
    }
    fill(&mut commands, areas.controls, column(2.0), |bar| {
        bar.spawn(Node {
            height: px(36),
            ..centred_row(12.0)
        })
        .with_children(|line| {
            if let Some(timeline) = &viewer.timeline {
                draw_timeline(line, timeline, &theme);
            }
            line.spawn((
                TickCounter,
                Node {
                    min_width: px(84),
                    ..default()
                },
                label(Phrase::Empty, 14.0, theme.dim_text),
            ));
        });
        bar.spawn(centred_row(5.0)).with_children(|line| {
            let mut add = |action, face| button(line, action, face, 42.0, &theme);
            add(Action::Back, Icon::Word("viewer-back"));
            add(
                Action::Left,
                match (&viewer.timeline, !viewer.hides_plan) {
                    (Some(_), _) => Icon::Chevron(Direction::Left),
                    (None, true) => Icon::Word("viewer-hide-path"),
                    (None, false) => Icon::Word("viewer-show-path"),
                },
            );
            add(
                Action::Confirm,
                match (show_is_over.0, clock.held) {
                    (true, _) => Icon::Word("viewer-again"),
                    (_, true) => Icon::Word("viewer-play"),
                    (_, false) => Icon::Pause,
                },
            );
            add(Action::Right, Icon::Chevron(Direction::Right));
            add(Action::Down, Icon::Sign('−'));
            let speed = match clock.rate {
                0.25 => "¼×".into(),
                0.5 => "½×".into(),
                rate => format!("{rate}×"),
            };
            line.spawn((
                Node {
                    width: px(40),
                    ..centred_row(0.0)
                },
                children![label(verbatim(speed), 17.0, theme.text)],
            ));
            button(line, Action::Up, Icon::Sign('+'), 42.0, &theme);
        });
    });
}

fn draw_timeline(line: &mut Parent, timeline: &Timeline, theme: &Theme) {
    let spot = |place: f32, width: f32, height: f32| Node {
        position_type: PositionType::Absolute,
        left: percent(place),
        margin: UiRect::left(px(-width / 2.0)),
        width: px(width),
        ..square(height, width / 2.0)
    };
    let slider = Node {
        flex_grow: 1.0,
        height: percent(100),
        margin: UiRect::left(px(10)),
        ..row(0.0)
    };
    line.spawn((Name::new("Timeline"), slider, Target::Slider))
        .with_children(|slider| {
            slider.spawn((
                Node {
                    width: percent(100),
                    ..square(8.0, 4.0)
                },
                BackgroundColor(raised(theme)),
            ));
            let mut marks: Vec<_> = timeline
                .meals
                .iter()
                .map(|&tick| u64::from(tick) * MARKS / u64::from(timeline.last_tick))
                .collect();
            marks.dedup();
            for mark in marks {
                slider.spawn((
                    Name::new("Meal"),
                    spot(mark as f32 * 100.0 / MARKS as f32, 3.0, 14.0),
                    BackgroundColor(theme.food),
                ));
            }
            slider.spawn((Playhead, spot(0.0, 18.0, 18.0), BackgroundColor(theme.text)));
        });
}

fn move_playhead(
    mut playheads: Query<&mut Node, With<Playhead>>,
    counter: Single<&mut Localized, With<TickCounter>>,
    viewer: Res<Viewer>,
    run: Res<Run>,
) {
    counter
        .into_inner()
        .set_if_neq(Localized(phrase!("viewer-tick", number = run.tick())));
    if let (Ok(playhead), Some(timeline)) = (playheads.single_mut(), &viewer.timeline) {
        playhead
            .map_unchanged(|node| &mut node.left)
            .set_if_neq(percent(
                run.tick() as f32 * 100.0 / timeline.last_tick.max(1) as f32,
            ));
    }
}
