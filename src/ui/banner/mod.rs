//! The words over the board while it stands still: the twists' rules, how to start, the countdown,
//! and a replay's end.

mod placing;

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::Run,
    localization::Phrase,
    mode::{Mode, Theme},
};

use self::placing::{Place, PlaceFinder};
use super::{
    Ui,
    areas::Areas,
    pictures::picture,
    prompts::Prompts,
    widgets::{Parent, centred_row, column, justify, label, prose, row, square},
    wording,
};
use crate::{
    picture::Picture,
    screen::{Phase, Showing},
    session::{
        Clock, PhaseTimer, PlayKind, Session,
        kinds::viewer::{Viewer, ViewerAtEnd},
    },
    view::{Drawing, Framing},
};

const FONT_SIZE: f32 = 19.0;
const PADDING: Vec2 = Vec2::new(20.0, 10.0);
/// The diameter of the disc around a beat, which is one number of the countdown.
const BEAT_SIZE: f32 = 68.0;
const BEAT_FONT_SIZE: f32 = 44.0;
/// The font size of a beat that shares its banner with rules.
const SMALL_BEAT_FONT_SIZE: f32 = 32.0;
const RULE_SIZE: f32 = 15.0;
const ICON_SIZE: f32 = 32.0;
const RULE_GAP: Vec2 = Vec2::new(9.0, 3.0);
/// The most rules on one banner. Any more are split into pages, which take turns.
const RULES_AT_ONCE: usize = 3;
const SECONDS_PER_PAGE: f32 = 5.0;
/// How long each line is shown where the lines take turns in the place of the hints.
const SECONDS_PER_LINE: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    // While the countdown runs or rules take turns, the banner changes with time alone.
    let outdated = in_state(Phase::Countdown)
        .or_eager(in_state(Phase::Ready).and_then(has_rules))
        .or_eager(resource_changed::<Framing>)
        .or_eager(hold_changed)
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

/// About the most height that a banner with so many rules needs on a phone. It is 0 for none.
pub(super) fn height_with_rules(count: usize) -> f32 {
    /// The height of a rule of two lines, and about that of the words below with the padding.
    const PART: f32 = 44.0;

    if count == 0 {
        return 0.0;
    }
    PART * (count.min(RULES_AT_ONCE) + 1) as f32
}

/// A run condition: the clock has been held or let go since this last ran.
fn hold_changed(clock: Res<Clock>, mut was_held: Local<bool>) -> bool {
    std::mem::replace(&mut *was_held, clock.held) != clock.held
}

fn has_rules(mode: Res<Mode>) -> bool {
    mode.has_things()
}

/// The icon of a twist or a kind of tile, and the sentence that says what it does.
#[derive(Clone, PartialEq)]
struct Rule {
    icon: Picture,
    words: Phrase,
}

/// What the banner says, and where it stands.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Banner {
    words: Phrase,
    /// The rules that stand above the words, before a run's first tick.
    rules: Vec<Rule>,
    /// Where the banner stands. It is `None` while the snakes move, or if every place would cover
    /// something.
    place: Option<Place>,
    /// Whatever has no room on the board takes the place of the hints, a line at a time.
    pub displaced: Option<DisplacedLine>,
}

/// A rule with its icon, or the banner's own words with none.
#[derive(PartialEq)]
pub(super) struct DisplacedLine {
    pub icon: Option<Picture>,
    pub words: Phrase,
}

/// All that decides what the banner says.
#[derive(SystemParam)]
struct Subject<'w> {
    showing: Showing<'w>,
    /// The timer of the countdown.
    timer: Res<'w, PhaseTimer>,
    clock: Res<'w, Clock>,
    session: Res<'w, Session>,
    prompts: Res<'w, Prompts>,
    /// Whether the viewer has reached the end of its run.
    viewer_at_end: Res<'w, ViewerAtEnd>,
    viewer: Res<'w, Viewer>,
    mode: Res<'w, Mode>,
    run: Res<'w, Run>,
}

impl Subject<'_> {
    /// The banner's main words, or `None` if there should be no banner.
    fn words(&self) -> Option<Phrase> {
        // Only the inspector holds a run that people play, in order to look at its board.
        if self.clock.held && self.session.is_played() {
            None
        } else if let Some(beat) = self.timer.beat(&self.showing) {
            Some(beat.into())
        } else if self.showing.is(Phase::Ready) {
            Some(self.prompts.how_to_start.clone())
        } else if !self.viewer_at_end.0 {
            None
        } else if self.viewer.shows_solution() {
            Some("solution.ended".into())
        } else if self.session.kind == PlayKind::Watch {
            Some("autopilot-ended".into())
        } else {
            Some("replay-ended".into())
        }
    }

    /// The rules to explain. There are none once the run has begun.
    fn rules(&self) -> Vec<Rule> {
        if self.run.tick() > 0 {
            return Vec::new();
        }
        wording::rules(&self.mode, &self.session.kind)
            .into_iter()
            .map(|(icon, words)| Rule { icon, words })
            .collect()
    }
}

fn choose_banner(
    subject: Subject,
    finder: PlaceFinder,
    time: Res<Time<Real>>,
    mut shown_at: Local<f32>,
    mut banner: ResMut<Banner>,
) {
    if subject.showing.is_changed() {
        *shown_at = time.elapsed_secs();
    }
    let Some(words) = subject.words() else {
        banner.set_if_neq(Banner::default());
        return;
    };
    let seconds_shown = time.elapsed_secs() - *shown_at;

    let rules = subject.rules();
    let pages: Vec<&[Rule]> = rules.chunks(RULES_AT_ONCE).collect();
    let every_page_fits = pages
        .iter()
        .all(|page| finder.place_for(&words, page).is_some());
    if every_page_fits && !pages.is_empty() {
        let turn = (seconds_shown / SECONDS_PER_PAGE) as usize;
        let page = pages[turn % pages.len()];
        banner.set_if_neq(Banner {
            place: finder.place_for(&words, page),
            words,
            rules: page.to_vec(),
            displaced: None,
        });
    } else {
        banner.set_if_neq(without_rules(words, rules, &finder, seconds_shown));
    }
}

/// A banner with only the main words. The rules are displaced, and so are words that have no place.
fn without_rules(
    words: Phrase,
    rules: Vec<Rule>,
    finder: &PlaceFinder,
    seconds_shown: f32,
) -> Banner {
    let place = finder.place_for(&words, &[]);
    let mut lines = Vec::new();
    for rule in rules {
        lines.push(DisplacedLine {
            icon: Some(rule.icon),
            words: rule.words,
        });
    }
    if place.is_none() {
        lines.push(DisplacedLine {
            icon: None,
            words: words.clone(),
        });
    }

    let mut displaced = None;
    if !lines.is_empty() {
        let turn = (seconds_shown / SECONDS_PER_LINE) as usize;
        displaced = Some(lines.swap_remove(turn % lines.len()));
    }
    Banner {
        words,
        rules: Vec::new(),
        place,
        displaced,
    }
}

/// Whether the words are a number of the countdown.
fn is_beat(words: &Phrase) -> bool {
    matches!(words, Phrase::Number(_))
}

/// The font size of the main words, unless they are a beat that has the banner to itself.
fn font_size(words: &Phrase) -> f32 {
    if is_beat(words) {
        SMALL_BEAT_FONT_SIZE
    } else {
        FONT_SIZE
    }
}

/// The node that spans the board's width, and centres the banner in it.
#[derive(Component)]
struct BannerLine;

fn draw_banner(
    old_lines: Query<Entity, With<BannerLine>>,
    banner: Res<Banner>,
    areas: Res<Areas>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    for line in &old_lines {
        commands.entity(line).despawn();
    }
    let (area, top) = match banner.place {
        Some(Place::AboveScore) => (areas.above_score, percent(50)),
        Some(Place::OnBoard(depth)) => (areas.board, px(depth)),
        None => return,
    };

    let node = Node {
        position_type: PositionType::Absolute,
        top,
        width: percent(100),
        ..centred_row(0.0)
    };
    let centred = UiTransform::from_translation(Val2::percent(0.0, -50.0));
    commands
        .spawn((BannerLine, node, centred, ZIndex(1), ChildOf(area)))
        .with_children(|line| {
            if is_beat(&banner.words) && banner.rules.is_empty() {
                draw_beat(line, &banner, &theme);
            } else {
                draw_words(line, &banner, &theme);
            }
        });
}

/// Draws a number of the countdown on a disc.
fn draw_beat(line: &mut Parent, banner: &Banner, theme: &Theme) {
    line.spawn((
        Name::new("Banner"),
        square(BEAT_SIZE, BEAT_SIZE / 2.0),
        backing(theme),
        children![label(banner.words.clone(), BEAT_FONT_SIZE, theme.accent)],
    ));
}

/// Draws the rules, and the main words below them, in a rounded box.
fn draw_words(line: &mut Parent, banner: &Banner, theme: &Theme) {
    let node = Node {
        max_width: percent(100),
        padding: UiRect::axes(px(PADDING.x), px(PADDING.y)),
        border_radius: BorderRadius::all(px(22)),
        ..column(RULE_GAP.y)
    };
    line.spawn((Name::new("Banner"), node, backing(theme)))
        .with_children(|parent| {
            for rule in &banner.rules {
                let icon = picture(rule.icon.clone(), ICON_SIZE);
                let words = prose(rule.words.clone(), RULE_SIZE, theme.accent);
                parent.spawn((row(RULE_GAP.x), children![icon, words]));
            }
            let words = prose(banner.words.clone(), font_size(&banner.words), theme.text);
            justify(parent.spawn(words), Justify::Center);
        });
}

/// The nearly opaque fill behind the banner.
fn backing(theme: &Theme) -> BackgroundColor {
    BackgroundColor(theme.background.with_alpha(0.96))
}
