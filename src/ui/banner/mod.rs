//! The words over the board while it stands still: the twists' rules, how to start, the countdown,
//! and a replay's end.

mod room;

use bevy::prelude::*;
use coil_rules::{
    game::Run,
    localization::Phrase,
    mode::{Mode, Theme},
};

use self::room::{Place, Room};
use super::{
    Ui,
    areas::Areas,
    pictures::picture,
    prompts::Prompts,
    widgets::{centred_row, column, justify, label, prose, row, square},
    wording,
};
use crate::{
    picture::Picture,
    screen::{Phase, Showing},
    session::{PhaseTimer, PlayKind, Session, kinds::viewer::ShowIsOver},
    view::{Drawing, Framing},
};

const FONT_SIZE: f32 = 19.0;
const PADDING: Vec2 = Vec2::new(20.0, 10.0);
const BEAT_SIZE: f32 = 68.0;
const BEAT_FONT_SIZE: f32 = 44.0;
/// Of a beat that shares its banner with rules.
const SMALL_BEAT_FONT_SIZE: f32 = 32.0;
const RULE_SIZE: f32 = 15.0;
const ICON_SIZE: f32 = 32.0;
const RULE_GAP: Vec2 = Vec2::new(9.0, 3.0);
/// More rules than this take turns.
const RULES_AT_ONCE: usize = 3;
const SECONDS_PER_TURN: f32 = 5.0;
/// Of a rule that is shown alone.
const SECONDS_PER_RULE: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    let has_rules = |mode: Res<Mode>| mode.has_things();
    let outdated = in_state(Phase::Countdown)
        .or_eager(in_state(Phase::Ready).and_then(has_rules))
        .or_eager(resource_changed::<Framing>)
        .or_eager(super::surroundings_changed);
    app.init_resource::<Banner>().add_systems(
        Update,
        (
            choose_banner
                .run_if(outdated)
                .after(Drawing::Framing)
                .before(Ui::Draw),
            draw_banner
                .run_if(resource_changed::<Banner>.or_eager(resource_changed::<Theme>))
                .in_set(Ui::Draw),
        ),
    );
}

type Rule = (Picture, Phrase);

#[derive(Resource, Default, PartialEq)]
pub(super) struct Banner {
    words: Phrase,
    /// Above the words, before a run's first tick.
    rules: Vec<Rule>,
    /// `None` while the snakes move, or if it would cover something anywhere.
    place: Option<Place>,
    /// What has no room takes the place of the hints, a line at a time.
    pub displaced: Option<(Option<Picture>, Phrase)>,
}

fn choose_banner(
    (room, showing, timer): (Room, Showing, Res<PhaseTimer>),
    (session, prompts, show_is_over): (Res<Session>, Res<Prompts>, Res<ShowIsOver>),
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
        None if session.kind == PlayKind::Watch => "autopilot-ended".into(),
        None => "replay-ended".into(),
    };
    let turn = |seconds: f32| ((time.elapsed_secs() - *shown_at) / seconds) as usize;
    let all = if run.tick() == 0 {
        wording::rules(&mode, &session.kind)
    } else {
        Vec::new()
    };
    let pages = || all.chunks(RULES_AT_ONCE);
    if pages().all(|rules| room.place_for(&words, rules).is_some())
        && let Some(rules) = pages().cycle().nth(turn(SECONDS_PER_TURN))
    {
        let place = room.place_for(&words, rules);
        banner.set_if_neq(Banner {
            words,
            rules: rules.to_vec(),
            place,
            displaced: None,
        });
        return;
    }
    let place = room.place_for(&words, &[]);
    let mut lines = Vec::from_iter(all.into_iter().map(|(icon, rule)| (Some(icon), rule)));
    lines.extend(place.is_none().then(|| (None, words.clone())));
    let displaced = lines.iter().cycle().nth(turn(SECONDS_PER_RULE)).cloned();
    banner.set_if_neq(Banner {
        words,
        rules: Vec::new(),
        place,
        displaced,
    });
}

fn font_size(words: &Phrase) -> f32 {
    if matches!(words, Phrase::Number(_)) {
        SMALL_BEAT_FONT_SIZE
    } else {
        FONT_SIZE
    }
}

#[derive(Component)]
struct BannerLine;

fn draw_banner(
    old: Query<Entity, With<BannerLine>>,
    (banner, areas, theme): (Res<Banner>, Res<Areas>, Res<Theme>),
    mut commands: Commands,
) {
    old.iter().for_each(|line| commands.entity(line).despawn());
    let (area, top) = match banner.place {
        Some(Place::AboveScore) => (areas.above_score, percent(50)),
        Some(Place::OnBoard(height)) => (areas.board, px(height)),
        None => return,
    };
    let line = Node {
        position_type: PositionType::Absolute,
        top,
        width: percent(100),
        ..centred_row(0.0)
    };
    let centred = UiTransform::from_translation(Val2::percent(0.0, -50.0));
    let (words, backing) = (
        banner.words.clone(),
        (
            Name::new("Banner"),
            BackgroundColor(theme.background.with_alpha(0.96)),
        ),
    );
    commands
        .spawn((BannerLine, line, centred, ZIndex(1), ChildOf(area)))
        .with_children(|line| {
            if let (Phrase::Number(_), []) = (&words, &banner.rules[..]) {
                line.spawn((
                    square(BEAT_SIZE, BEAT_SIZE / 2.0),
                    backing,
                    children![label(words, BEAT_FONT_SIZE, theme.accent)],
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
                    let size = font_size(&words);
                    justify(pill.spawn(prose(words, size, theme.text)), Justify::Center)
                });
            }
        });
}
