//! The words over the board while it stands still: how to start, the countdown, and a replay's end.

use bevy::prelude::*;

use super::{
    Ui,
    areas::Areas,
    prompts::Prompts,
    widgets::{centred_row, justify, label, prose, square},
};
use crate::{
    game::{Head, Segment},
    grid::Cell,
    mode::Theme,
    screen::{Phase, Showing},
    session::{
        PhaseTimer, Session,
        kinds::viewer::{ShowIsOver, Watch},
    },
    view::{Framing, Stage},
};

/// The most that it covers.
const SIZE: Vec2 = Vec2::new(400.0, 68.0);
/// How many places between the board's top and bottom it may take.
const PLACES: usize = 32;
/// Around a head or a food there may be a marker.
const CLEARANCE: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    let band = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: px(SIZE.y),
        ..centred_row(0.0)
    };
    let area = app.world().resource::<Areas>().board;
    app.world_mut().spawn((Banner, band, ZIndex(1), ChildOf(area)));
    let outdated = in_state(Phase::Countdown).or_eager(super::surroundings_changed);
    let has_moved = resource_changed::<Framing>.or_eager(super::surroundings_changed);
    app.add_systems(
        Update,
        (draw_banner.run_if(outdated), place_banner.run_if(has_moved)).chain().in_set(Ui::Draw),
    );
}

/// A band across the board, which is empty while the snakes move.
#[derive(Component)]
struct Banner;

fn draw_banner(
    banner: Single<Entity, With<Banner>>,
    (showing, timer, theme): (Showing, Res<PhaseTimer>, Res<Theme>),
    (session, prompts, show_is_over): (Res<Session>, Res<Prompts>, Res<ShowIsOver>),
    mut shown_beat: Local<Option<u32>>,
    mut commands: Commands,
) {
    let beat = timer.beat(&showing);
    if std::mem::replace(&mut *shown_beat, beat) == beat && beat.is_some() {
        return;
    }
    let backing = (Name::new("Banner"), BackgroundColor(theme.background.with_alpha(0.92)));
    let words = match showing.phase() {
        Some(Phase::Ready) => Some(prompts.how_to_start.clone()),
        _ if !show_is_over.0 => None,
        _ if session.kind::<Watch>().is_some() => Some("autopilot-ended".into()),
        _ => Some("replay-ended".into()),
    };
    commands.entity(*banner).despawn_children().with_children(|band| {
        if let Some(beat) = beat {
            band.spawn((
                square(SIZE.y, SIZE.y / 2.0),
                backing,
                children![label(beat, 44.0, theme.accent)],
            ));
        } else if let Some(words) = words {
            let pill = Node {
                max_width: percent(96),
                padding: UiRect::axes(px(20), px(10)),
                border_radius: BorderRadius::all(px(22)),
                ..centred_row(0.0)
            };
            band.spawn((pill, backing)).with_children(|pill| {
                justify(pill.spawn(prose(words, 19.0, theme.text)), Justify::Center)
            });
        }
    });
}

/// Where it covers no head, food or thing, and the least of any body. Failing that, below the board.
fn place_banner(
    mut banner: Single<&mut Node, (With<Banner>, With<Children>)>,
    pieces: Query<(&Cell, Has<Segment>, Has<Head>)>,
    (stage, framing, scale): (Res<Stage>, Res<Framing>, Res<UiScale>),
) {
    let (size, board) = (SIZE * scale.0, stage.area);
    let top_of =
        |place: usize| (board.height() - size.y).max(0.0) * place as f32 / (PLACES - 1) as f32;
    let mut covered = [(0, 0); PLACES];
    for (cell, is_segment, is_head) in &pieces {
        let (at, is_body) = (framing.project(cell.centre()) - board.min, is_segment && !is_head);
        let reach =
            size / 2.0 + (framing.cell / 2.0).max(if is_body { 0.0 } else { CLEARANCE * scale.0 });
        for (place, (vital, body)) in covered.iter_mut().enumerate() {
            let middle = Vec2::new(board.width() / 2.0, top_of(place) + size.y / 2.0);
            *(if is_body { body } else { vital }) +=
                u32::from((at - middle).abs().cmplt(reach).all());
        }
    }
    let free = (0..PLACES).filter(|&place| covered[place].0 == 0);
    let best = free.min_by_key(|&place| (covered[place].1, place.abs_diff(PLACES / 8)));
    banner.top = px(best.map_or(board.height(), top_of) / scale.0);
}
