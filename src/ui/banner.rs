//! The words over the board while it stands still: how to start, the countdown, and a replay's end.

use bevy::prelude::*;

use super::{
    Ui,
    areas::Areas,
    prompts::Prompts,
    widgets::{centred_row, column, fill, justify, label, prose, square},
};
use crate::{
    game::Head,
    grid::Cell,
    mode::{Mode, Theme},
    screen::{Phase, Showing},
    session::{
        PhaseTimer, Session,
        kinds::viewer::{ShowIsOver, Watch},
    },
    view::{player_colours, share_of_stage},
};

pub(super) fn plugin(app: &mut App) {
    let outdated = in_state(Phase::Countdown).or_eager(super::surroundings_changed);
    app.add_systems(Update, draw_banner.in_set(Ui::Draw).run_if(outdated));
}

fn draw_banner(
    heads: Query<(&Head, &Cell)>,
    (showing, timer, mode, theme): (Showing, Res<PhaseTimer>, Res<Mode>, Res<Theme>),
    (session, prompts, show_is_over): (Res<Session>, Res<Prompts>, Res<ShowIsOver>),
    areas: Res<Areas>,
    mut shown_beat: Local<Option<u32>>,
    mut commands: Commands,
) {
    let beat = timer.beat(&showing);
    if std::mem::replace(&mut *shown_beat, beat) == beat && beat.is_some() {
        return;
    }
    // Away from the head, which is where the player is looking.
    let head_is_high =
        mode.players() == 1 && heads.iter().any(|(_, cell)| cell.y < mode.grid().height * 2 / 5);
    let place = Node {
        align_items: AlignItems::Center,
        justify_content: match (mode.players(), head_is_high) {
            (2.., _) => JustifyContent::Center,
            (_, true) => JustifyContent::End,
            (_, false) => JustifyContent::Start,
        },
        ..column(0.0)
    };
    let backing = BackgroundColor(theme.background.with_alpha(0.92));
    let margin = UiRect::vertical(px(22));
    let words = match showing.phase() {
        Some(Phase::Ready) => Some(prompts.how_to_start.clone()),
        _ if !show_is_over.0 => None,
        _ if session.kind::<Watch>().is_some() => Some("autopilot-ended".into()),
        _ => Some("replay-ended".into()),
    };
    fill(&mut commands, areas.board, place, |board| {
        if let Some(beat) = beat {
            board.spawn((
                Node { margin, ..square(84.0, 42.0) },
                backing,
                children![label(beat, 52.0, theme.accent)],
            ));
        } else if let Some(words) = words {
            let pill = Node {
                margin,
                max_width: percent(96),
                padding: UiRect::axes(px(20), px(10)),
                border_radius: BorderRadius::all(px(22)),
                ..centred_row(0.0)
            };
            board.spawn((pill, backing)).with_children(|pill| {
                justify(pill.spawn(prose(words, 19.0, theme.text)), Justify::Center)
            });
        }
        if mode.players() > 1 && matches!(showing.phase(), Some(Phase::Ready | Phase::Countdown)) {
            for (head, cell) in heads.iter().filter(|(head, _)| head.is_alive()) {
                let at = 100.0 * share_of_stage(cell.centre() + Vec2::Y / 2.0, &mode, &theme);
                let tag = Node {
                    position_type: PositionType::Absolute,
                    left: percent(at.x),
                    top: percent(at.y),
                    margin: UiRect { left: px(-15), top: px(-32), ..default() },
                    ..square(30.0, 15.0)
                };
                let colour = BorderColor::all(player_colours(head.player(), &theme)[0]);
                board.spawn((
                    Node { border: UiRect::all(px(2)), ..tag },
                    backing,
                    colour,
                    children![label(head.player() + 1, 18.0, theme.text)],
                ));
            }
        }
    });
}
