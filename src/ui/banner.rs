//! The words over the board while it stands still: the twists' rules, how to start, the countdown,
//! and a replay's end.

use bevy::prelude::*;

use super::{
    Ui,
    areas::Areas,
    layout::Layout,
    localized::span,
    pictures::picture,
    prompts::Prompts,
    widgets::{centred_row, column, justify, label, prose, row, square},
    wording,
};
use crate::{
    game::{Head, Run, Segment},
    grid::Cell,
    locale::{Locale, Phrase},
    mode::{Mode, Theme},
    picture::Picture,
    screen::{Phase, Showing},
    session::{
        PhaseTimer, Session,
        kinds::viewer::{ShowIsOver, Watch},
    },
    view::{Drawing, Framing, Stage},
};

const FONT_SIZE: f32 = 19.0;
const PADDING: Vec2 = Vec2::new(20.0, 10.0);
const BEAT_SIZE: f32 = 68.0;
/// How many places between the board's top and bottom it may take.
const PLACES: usize = 32;
/// Around a head or a food there may be a marker.
const CLEARANCE: f32 = 20.0;
/// Of the number over each head, where there are several.
const BADGE_HEIGHT: f32 = 34.0;
/// In foods.
const HEAD_WORTH: u32 = 100;
const RULE_SIZE: f32 = 15.0;
const ICON_SIZE: f32 = 32.0;
const RULE_GAP: Vec2 = Vec2::new(9.0, 3.0);
/// More rules than this take turns.
const RULES_AT_ONCE: usize = 3;
const SECONDS_PER_TURN: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    let has_many_rules = |mode: Res<Mode>| mode.twists.len() > RULES_AT_ONCE;
    let outdated = in_state(Phase::Countdown)
        .or_eager(in_state(Phase::Ready).and_then(has_many_rules))
        .or_eager(resource_changed::<Framing>)
        .or_eager(super::surroundings_changed);
    app.init_resource::<Banner>().add_systems(
        Update,
        (
            choose_banner.run_if(outdated).after(Drawing::Framing).before(Ui::Draw),
            draw_banner
                .run_if(resource_changed::<Banner>.or_eager(resource_changed::<Theme>))
                .in_set(Ui::Draw),
        ),
    );
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct Banner {
    /// Empty while the snakes move.
    words: Phrase,
    /// Above the words, before a run's first tick.
    rules: Vec<(Picture, Phrase)>,
    /// Of its middle, from the top of the board. `None` if it would cover something anywhere.
    height: Option<f32>,
}

impl Banner {
    /// Words that have no room on the board, and take the place of the hints.
    pub fn displaced(&self) -> Option<&Phrase> {
        (self.height.is_none() && !self.words.is_empty()).then_some(&self.words)
    }
}

fn choose_banner(
    pieces: Query<(&Cell, Has<Segment>, Has<Head>)>,
    (showing, timer, locale): (Showing, Res<PhaseTimer>, Res<Locale>),
    (session, prompts, show_is_over): (Res<Session>, Res<Prompts>, Res<ShowIsOver>),
    (stage, framing, scale, layout): (Res<Stage>, Res<Framing>, Res<UiScale>, Res<Layout>),
    (mode, run, time): (Res<Mode>, Res<Run>, Res<Time<Real>>),
    mut shown_at: Local<f32>,
    mut banner: ResMut<Banner>,
) {
    if showing.is_changed() {
        *shown_at = time.elapsed_secs();
    }
    let words = match timer.beat(&showing) {
        Some(beat) => beat.into(),
        None if showing.is(Phase::Ready) => prompts.how_to_start.clone(),
        None if !show_is_over.0 => {
            banner.set_if_neq(default());
            return;
        }
        None if session.kind::<Watch>().is_some() => "autopilot-ended".into(),
        None => "replay-ended".into(),
    };
    let (board, cell) = (stage.area.size() / scale.0, framing.cell / scale.0);
    let (long, room) = (FONT_SIZE * span(&words, &locale), (board.x - 2.0 * PADDING.x).max(1.0));
    let all = if run.tick() == 0 { wording::rules(&mode) } else { Vec::new() };
    let turn = ((time.elapsed_secs() - *shown_at) / SECONDS_PER_TURN) as usize;
    let rules = all.chunks(RULES_AT_ONCE).cycle().nth(turn).unwrap_or_default().to_vec();
    let mut size = match (&words, &rules[..]) {
        (Phrase::Number(_), []) => Vec2::splat(BEAT_SIZE),
        _ => Vec2::new(long.min(room), 1.2 * FONT_SIZE * (long / room).ceil()) + 2.0 * PADDING,
    };
    for (_, rule) in &rules {
        let (long, beside) = (RULE_SIZE * span(rule, &locale), ICON_SIZE + RULE_GAP.x);
        size.x = size.x.max((beside + long).min(room) + 2.0 * PADDING.x);
        size.y +=
            ICON_SIZE.max(1.2 * RULE_SIZE * (long / (room - beside).max(1.0)).ceil()) + RULE_GAP.y;
    }
    // An upright window may have room for the rules above the score.
    let (window_top, score_top) = (layout.notices.min.y, layout.score.min.y);
    if !rules.is_empty() && size.y <= score_top - window_top {
        let height = Some(window_top.midpoint(score_top) - layout.board.min.y);
        banner.set_if_neq(Banner { words, rules, height });
        return;
    }
    let height_of =
        |place: usize| size.y / 2.0 + (board.y - size.y) * place as f32 / (PLACES - 1) as f32;

    // It covers as little as it can of any body, and only rules may cover a food or a thing.
    let (mut covered, has_rivals) = ([(0, 0); PLACES], mode.players() > 1);
    for (piece, is_segment, is_head) in &pieces {
        let (at, is_body) =
            ((framing.project(piece.centre()) - stage.area.min) / scale.0, is_segment && !is_head);
        let badge = if is_head && has_rivals && !rules.is_empty() { BADGE_HEIGHT } else { 0.0 };
        let reach = size / 2.0 + (cell / 2.0).max(if is_body { 0.0 } else { CLEARANCE }) + badge;
        for (place, (vital, body)) in covered.iter_mut().enumerate() {
            let is_under =
                (at - Vec2::new(board.x / 2.0, height_of(place))).abs().cmplt(reach).all();
            *(if is_body { body } else { vital }) +=
                u32::from(is_under) * if is_head { HEAD_WORTH } else { 1 };
        }
    }
    let free = (0..PLACES)
        .filter(|&place| (covered[place].0 == 0 || !rules.is_empty()) && size.y <= board.y);
    let best = free.min_by_key(|&place| (covered[place], place.abs_diff(PLACES / 8)));
    banner.set_if_neq(Banner { words, rules, height: best.map(height_of) });
}

#[derive(Component)]
struct BannerLine;

fn draw_banner(
    old: Query<Entity, With<BannerLine>>,
    (banner, areas, theme): (Res<Banner>, Res<Areas>, Res<Theme>),
    mut commands: Commands,
) {
    old.iter().for_each(|line| commands.entity(line).despawn());
    let Some(height) = banner.height else { return };
    let line = Node {
        position_type: PositionType::Absolute,
        top: px(height),
        width: percent(100),
        ..centred_row(0.0)
    };
    let centred = UiTransform::from_translation(Val2::percent(0.0, -50.0));
    let (words, backing) = (
        banner.words.clone(),
        (Name::new("Banner"), BackgroundColor(theme.background.with_alpha(0.96))),
    );
    commands.spawn((BannerLine, line, centred, ZIndex(1), ChildOf(areas.board))).with_children(
        |line| {
            if let (Phrase::Number(_), []) = (&words, &banner.rules[..]) {
                line.spawn((
                    square(BEAT_SIZE, BEAT_SIZE / 2.0),
                    backing,
                    children![label(words, 44.0, theme.accent)],
                ));
            } else {
                let pill = Node {
                    max_width: percent(100),
                    padding: UiRect::axes(px(PADDING.x), px(PADDING.y)),
                    border_radius: BorderRadius::all(px(22)),
                    ..column(RULE_GAP.y)
                };
                line.spawn((pill, backing)).with_children(|pill| {
                    for (icon, rule) in banner.rules.iter().cloned() {
                        pill.spawn((
                            row(RULE_GAP.x),
                            children![
                                picture(icon, ICON_SIZE),
                                prose(rule, RULE_SIZE, theme.accent)
                            ],
                        ));
                    }
                    justify(pill.spawn(prose(words, FONT_SIZE, theme.text)), Justify::Center)
                });
            }
        },
    );
}
