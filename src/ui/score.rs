//! The score overlay above the board.

use bevy::prelude::*;
use coil_rules::{
    game::{Head, Run, Score},
    localization::{Phrase, phrase, verbatim},
    mode::{Mode, Record, Theme},
    replay::Ghost,
};

use super::{
    Ui,
    areas::{Areas, WindowShape},
    pictures::picture,
    widgets::{
        Icon, Parent, button, centred_row, column, fill, justify, label, prose, row, square,
    },
    wording,
};
use crate::{
    input::{Action, LastDevice},
    screen::{Screen, Showing},
    session::{
        PlayKind, Session, Settled,
        kinds::{GhostEnding, party::MOST_WINS},
    },
    storage::{Entry, Records, Settings, Stored},
    view::Looks,
};

pub(super) fn plugin(app: &mut App) {
    let best_outdated = resource_changed::<Stored<Records>>.or_eager(super::surroundings_changed);
    let outdated = resource_changed::<Run>
        .or_eager(resource_exists_and_changed::<Settled>)
        .or_eager(resource_changed::<Best>)
        .or_eager(resource_changed::<WindowShape>)
        .or_eager(resource_changed::<GhostEnding>);
    app.init_resource::<Best>().add_systems(
        Update,
        (find_best.run_if(best_outdated), draw_score.run_if(outdated))
            .chain()
            .in_set(Ui::Draw),
    );
}

/// The top of the table that the run is headed for.
#[derive(Resource, Default)]
struct Best(Option<Entry>);

fn find_best(
    (session, mode, run): (Res<Session>, Res<Mode>, Res<Run>),
    (records, settings): (Res<Stored<Records>>, Res<Stored<Settings>>),
    mut best: ResMut<Best>,
) {
    let to_come = if run.is_playing() {
        settings.pace_in(&mode)
    } else {
        100
    };
    let ranking = session
        .kind
        .ranking(&mode, session.aids().pace.min(to_come));
    best.0 = ranking.and_then(|ranking| records.best(ranking)).cloned();
}

/// What the overlay says. It is drawn again only when this changes.
#[derive(Default, PartialEq)]
struct Overlay {
    players: Vec<Player>,
    score: Phrase,
    title: Phrase,
    subtitle: Phrase,
    best: Phrase,
    pause_button: bool,
    is_cramped: bool,
}

#[derive(PartialEq)]
struct Player {
    name: Phrase,
    score: u32,
    /// Rounds won, and rounds needed.
    wins: (u32, u32),
    is_alive: bool,
}

fn draw_score(
    heads: Query<(&Head, &Score)>,
    (run, mode, session, settled): (Res<Run>, Res<Mode>, Res<Session>, Option<Res<Settled>>),
    (showing, device, theme): (Showing, Res<LastDevice>, Res<Theme>),
    (ghost, ghost_ending, best): (Option<Res<Ghost>>, Res<GhostEnding>, Res<Best>),
    (areas, shape, looks): (Res<Areas>, Res<WindowShape>, Res<Looks>),
    mut shown: Local<Overlay>,
    mut commands: Commands,
) {
    if showing.screen() == Screen::Menus {
        return;
    }
    let mut snakes: Vec<_> = heads
        .iter()
        .filter(|(head, _)| mode.players() > 1 && head.is_main())
        .collect();
    snakes.sort_unstable_by_key(|(head, _)| head.player());
    // Beside a menu on a phone, there is room for little but the scores.
    let is_narrow = shape.is_cramped && !shape.is_portrait && showing.menu().is_some();
    // A card has room for only the start of a long name.
    let most_letters = if shape.is_cramped { 12 } else { 28 } / mode.players();
    let player = |(head, score): (&Head, &Score)| {
        let player = head.player();
        let is_alive = settled
            .as_ref()
            .map_or(head.is_alive(), |all| all.is_alive(player));
        Player {
            name: match session.kind.name(player) {
                _ if is_narrow => Phrase::Empty,
                Some(Phrase::Verbatim(name)) => {
                    verbatim(String::from_iter(name.chars().take(most_letters)))
                }
                Some(name) => name,
                None if session.is_bot(player) => wording::bot_name(player),
                None => phrase!("player.short", number = player + 1),
            },
            score: settled.as_ref().map_or(score.0, |all| all.score(player)),
            wins: session.kind.wins(player).unwrap_or_default(),
            is_alive: is_alive || (mode.respawns_for().is_some() && !run.has_left(player)),
        }
    };
    let race = match run.is_playing() {
        true => ghost.map(|ghost| lead(run.top_score(), ghost.run().top_score())),
        false => ghost_ending
            .0
            .as_ref()
            .map(|ghost| wording::verdict(&run, ghost, &mode)),
    };
    let mut notes = Vec::from_iter(race.into_iter().chain(session.aids().marks()));
    let race_to = mode
        .food
        .goal
        .filter(|_| mode.players() > 1 && run.is_playing());
    notes.extend(race_to.map(|goal| phrase!("first-to", goal)));
    if shape.is_cramped && !run.is_playing() {
        // A verdict is long, and the result repeats all of this.
        notes.truncate(1);
    }
    let title = match (run.time_left(&mode), mode.play.record) {
        // The result beside it says the same.
        (_, Record::Time) if is_narrow && !run.is_playing() => Phrase::Empty,
        _ if mode.play.turns => match mode.play.max_ticks {
            Some(last) => phrase!(
                "score-of-goal",
                score = run.tick(),
                goal = wording::turns(last)
            ),
            None => wording::turns(run.tick()),
        },
        (Some(left), _) => wording::clock(left),
        (None, Record::Time) => wording::stopwatch(run.elapsed()),
        // The scores need the room.
        _ if is_narrow || (shape.is_cramped && snakes.len() > 2) => Phrase::Empty,
        _ => mode.title(),
    };
    let overlay = Overlay {
        players: snakes.into_iter().map(player).collect(),
        score: match mode.food.goal {
            Some(goal) => phrase!("score-of-goal", score = run.top_score(), goal),
            None => run.top_score().into(),
        },
        title,
        subtitle: if is_narrow {
            Phrase::Empty
        } else {
            Phrase::list("score-notes", notes)
        },
        best: match (&best.0, mode.play.record) {
            (_, Record::None) => Phrase::Empty,
            _ if !session.is_played() || session.kind == PlayKind::Trial => Phrase::Empty,
            (best, Record::Score) => {
                let so_far = if session.aids().assist.is_none() {
                    run.top_score()
                } else {
                    0
                };
                phrase!(
                    "best",
                    result = best.as_ref().map_or(0, |best| best.score).max(so_far)
                )
            }
            // The middle says what is counted, and a phone has no room to say it twice.
            (
                Some(Entry {
                    turns: Some(turns), ..
                }),
                Record::Time,
            ) => {
                phrase!("best", result = *turns)
            }
            (best, Record::Time) => wording::best(best.as_ref(), &mode),
        },
        pause_button: showing.is_steering() && device.is_pointer(),
        is_cramped: shape.is_cramped,
    };
    if overlay != *shown || theme.is_changed() || looks.is_changed() {
        let bar = Node {
            padding: UiRect::horizontal(px(6)),
            ..row(if overlay.players.is_empty() { 8.0 } else { 4.0 })
        };
        fill(&mut commands, areas.score, bar, |bar| {
            overlay.draw(bar, &looks, &theme)
        });
        *shown = overlay;
    }
}

fn lead(mine: u32, ghosts: u32) -> Phrase {
    match mine.cmp(&ghosts) {
        std::cmp::Ordering::Greater => phrase!("ghost-ahead", count = mine - ghosts),
        std::cmp::Ordering::Equal => "ghost-level".into(),
        std::cmp::Ordering::Less => phrase!("ghost-behind", count = ghosts - mine),
    }
}

impl Overlay {
    fn draw(&self, bar: &mut Parent, looks: &Looks, theme: &Theme) {
        let share = |justify_content| Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            justify_content,
            ..row(9.0)
        };
        if self.players.is_empty() {
            bar.spawn(share(JustifyContent::Start))
                .with_children(|left| {
                    match theme.is_lively() {
                        true => left.spawn(picture(looks.food.clone(), 30.0)),
                        false => left.spawn((square(18.0, 9.0), BackgroundColor(theme.food))),
                    };
                    left.spawn(label(self.score.clone(), 32.0, theme.text));
                });
        }
        for (number, player) in self.players.iter().enumerate() {
            player.draw(bar, looks.colour(number), theme);
        }
        let middle = Node {
            min_width: px(0),
            overflow: Overflow::clip_x(),
            flex_shrink: if self.players.is_empty() { 1.0 } else { 0.0 },
            ..column(0.0)
        };
        bar.spawn(middle).with_children(|middle| {
            let size = if self.is_cramped { 15.0 } else { 17.0 };
            justify(
                middle.spawn(prose(self.title.clone(), size, theme.dim_text)),
                Justify::Center,
            );
            if !self.subtitle.is_empty() {
                justify(
                    middle.spawn(prose(self.subtitle.clone(), 14.0, theme.accent)),
                    Justify::Center,
                );
            }
        });
        bar.spawn(if self.players.is_empty() {
            share(JustifyContent::End)
        } else {
            row(0.0)
        })
        .with_children(|right| {
            if self.players.is_empty() {
                right.spawn(label(self.best.clone(), 19.0, theme.accent));
            }
            if self.pause_button {
                button(right, Action::Pause, Icon::Pause, 44.0, theme);
            }
        });
    }
}

impl Player {
    fn draw(&self, bar: &mut Parent, colour: Color, theme: &Theme) {
        let card = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            height: px(44),
            overflow: Overflow::clip(),
            justify_content: JustifyContent::Center,
            border: UiRect::bottom(px(3)),
            border_radius: BorderRadius::all(px(9)),
            ..column(2.0)
        };
        bar.spawn((card, BackgroundColor(theme.card), BorderColor::all(colour)))
            .with_children(|card| {
                let score = if self.is_alive {
                    self.score.into()
                } else {
                    verbatim('×')
                };
                card.spawn(centred_row(4.0)).with_children(|line| {
                    line.spawn(label(
                        self.name.clone(),
                        15.0,
                        if self.is_alive {
                            theme.text
                        } else {
                            theme.dim_text
                        },
                    ));
                    line.spawn(label(score, 16.0, theme.dim_text));
                });
                card.spawn(centred_row(2.0)).with_children(|pips| {
                    for round in 0..self.wins.1.min(MOST_WINS) {
                        let won = if round < self.wins.0 {
                            theme.accent
                        } else {
                            Color::NONE
                        };
                        let pip = Node {
                            border: UiRect::all(px(1.5)),
                            ..square(8.0, 4.0)
                        };
                        pips.spawn((pip, BackgroundColor(won), BorderColor::all(theme.dim_text)));
                    }
                });
            });
    }
}
