//! Keeps the [`Status`] and the window's title up to date.

use std::slice;

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};
use coil_rules::{
    game::{Head, Outcome, Run, Score},
    localization::{Locale, Phrase, phrase, verbatim},
    mode::Mode,
};

use super::{
    Ui,
    crowd::CrowdNews,
    key_names,
    localized::words_for,
    menu::{Item, ItemKind, Lead, Page},
    notices::Notices,
    wording,
};
use crate::{
    input::{Action, Bindings, LastDevice},
    screen::{Menu, Phase, Showing, ViewerPhase, showing_changed},
    session::{
        BotAnswers, Clock, Session, Settled, ShownHint,
        kinds::{
            InRoom,
            viewer::{TakeOver, TakeOverOffer, Viewer, ViewerAtEnd},
        },
    },
    status::{Status, push_sentence},
};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Run>
        .or_eager(showing_changed)
        .or_eager(resource_changed::<Page>)
        .or_eager(resource_changed::<InputFocus>)
        .or_eager(in_state(ViewerPhase::Watching))
        .or_eager(resource_exists_and_changed::<InRoom>)
        .or_eager(resource_changed::<CrowdNews>)
        .or_eager(resource_changed::<Notices>)
        .or_eager(resource_changed::<ShownHint>)
        .or_eager(resource_changed::<Locale>);
    app.init_resource::<Status>()
        .add_systems(Update, update_status.in_set(Ui::Draw).run_if(outdated));
}

/// Puts what is showing into words. The window's title is the first part of them.
fn update_status(
    shown: Shown,
    items: Query<&Item>,
    focus: Res<InputFocus>,
    notices: Res<Notices>,
    locale: Res<Locale>,
    mut status: ResMut<Status>,
    mut window: Single<&mut Window>,
) {
    let mut new_status = Status {
        state: words_for(&shown.state(shown.headline()), &locale),
        ..default()
    };
    if let Some(focused) = focus.get()
        && let Ok(item) = items.get(focused)
    {
        new_status.focus = Some(words_for(&describe_item(item), &locale));
        new_status.note = as_sentences(slice::from_ref(&item.note), &locale);
    }
    new_status.detail = if shown.showing.menu().is_some() {
        as_sentences(&shown.words_of_menu(), &locale)
    } else {
        as_sentences(&[shown.detail()], &locale)
    };
    new_status.notice = notices.latest().map(|notice| words_for(notice, &locale));

    // Programs wait for a run's end by the title, so that names it alike with or without a record.
    let state = shown.state(wording::ending(shown.run.outcome(), &shown.session));
    let title = words_for(&phrase!("status.window", state), &locale);
    if window.title != title {
        window.title = title;
    }
    status.set_if_neq(new_status);
}

/// Joins some phrases so that a screen reader stops between them. It is `None` if all are empty.
fn as_sentences(phrases: &[Phrase], locale: &Locale) -> Option<String> {
    let mut text = String::new();
    for phrase in phrases.iter().filter(|phrase| !phrase.is_empty()) {
        push_sentence(&mut text, &words_for(phrase, locale));
    }
    (!text.is_empty()).then_some(text)
}

/// The run and the menu that are on the screen.
#[derive(SystemParam)]
struct Shown<'w, 's> {
    scores: Query<'w, 's, (&'static Head, &'static Score)>,
    in_room: Option<Res<'w, InRoom>>,
    showing: Showing<'w>,
    run: Res<'w, Run>,
    session: Res<'w, Session>,
    mode: Res<'w, Mode>,
    /// The part of an online run that is certain. It does not exist in other runs.
    settled: Option<Res<'w, Settled>>,
    /// Whether the viewer has reached the end of its run.
    viewer_at_end: Res<'w, ViewerAtEnd>,
    viewer: Res<'w, Viewer>,
    answers: BotAnswers<'w>,
    crowd: Res<'w, CrowdNews>,
    hint: Res<'w, ShownHint>,
    take_over: Res<'w, TakeOverOffer>,
    clock: Res<'w, Clock>,
    bindings: Res<'w, Bindings>,
    device: Res<'w, LastDevice>,
    /// The open menu.
    page: Res<'w, Page>,
}

impl Shown<'_, '_> {
    /// The heading that the result of the run has, or is about to have.
    fn headline(&self) -> Phrase {
        if self.showing.menu() == Some(Menu::Result) {
            return self.page.heading.clone();
        }
        wording::headline(self.run.outcome(), &self.session)
    }

    /// Says how the run stands, or which menu is open. `ending` is for a run that has ended.
    fn state(&self, ending: Phrase) -> Phrase {
        let points = match &self.settled {
            Some(settled) => settled.top_score(),
            None => self.run.top_score(),
        };
        // Programs read the score, so its digits are not grouped.
        let score = verbatim(points);

        let is_watching = self.showing.is_watching();
        match self.showing.phase() {
            _ if self.showing.menu() == Some(Menu::OwnName) => self.page.heading.clone(),
            Some(Phase::Ready) => "status.ready".into(),
            Some(Phase::Countdown) => "status.countdown".into(),
            Some(Phase::Playing) => phrase!("status.playing", score),
            Some(Phase::Finish | Phase::Result) => {
                let score = self.winners_score().map_or(score, verbatim);
                phrase!("status.ended", ending, score)
            }
            _ if is_watching && self.viewer_at_end.0 => phrase!("status.watched", score),
            _ if is_watching => phrase!("status.watching", score),
            _ if self.showing.menu() == Some(Menu::Title) => "status.title".into(),
            _ => self.page.heading.clone(),
        }
    }

    /// Returns the score of the player who has won. A snake that has died may have had a higher.
    fn winners_score(&self) -> Option<u32> {
        let Outcome::Over { winner } = self.run.outcome() else {
            return None;
        };
        let is_winner = |head: &Head| head.is_main() && Some(head.player()) == winner;
        let (_, score) = self.scores.iter().find(|(head, _)| is_winner(head))?;
        Some(score.0)
    }

    /// Says all that stands above the open menu's items, except for what the state has said.
    fn words_of_menu(&self) -> Vec<Phrase> {
        let mut parts = self.page.spoken();
        if let Some(figure) = &self.page.figure {
            let is_score = self.showing.is(Phase::Result) && matches!(figure, Phrase::Number(_));
            if !is_score {
                parts.insert(0, figure.clone());
            }
        }
        parts
    }

    /// Says more of a run: what holds in an online round, how to play on from a replay that stands
    /// still, a hint, the rules before it starts, a puzzle's turns or a crowd's news.
    fn detail(&self) -> Phrase {
        if let Some(in_room) = &self.in_room
            && !in_room.note.is_empty()
        {
            in_room.note.clone()
        } else if self.take_over.is_open() && (self.clock.held || self.viewer_at_end.0) {
            self.with_bot_answers(self.how_to_take_over())
        } else if self.viewer_at_end.0 && self.viewer.shows_solution() {
            self.offer("solution.try", Action::Confirm)
        } else if self.showing.is_watching() && self.viewer_at_end.0 {
            self.with_bot_answers(Phrase::Empty)
        } else if self.hint.is_stuck {
            Phrase::list(
                "list-keys",
                ["stuck".into(), self.offer("action-undo", Action::Undo)],
            )
        } else if let Some(hint) = wording::hint(&self.hint) {
            hint
        } else if self.run.tick() == 0 {
            let rules = wording::rules(&self.mode, &self.session.kind);
            Phrase::list("list-keys", rules.into_iter().map(|(_, rule)| rule))
        } else if self.mode.play.turns {
            wording::turns(self.run.tick())
        } else {
            self.crowd.spoken()
        }
    }

    /// Adds what each bot from outside has answered to the position that is showing.
    fn with_bot_answers(&self, text: Phrase) -> Phrase {
        let mut parts = vec![text];
        parts.extend(self.answers.bots().map(|bot| self.answers.describe(bot)));
        parts.retain(|part| !part.is_empty());
        Phrase::list("list-comma", parts)
    }

    /// Says where the replay stands and what takes it over, such as "Step 12, Play from here: Z".
    fn how_to_take_over(&self) -> Phrase {
        let step = phrase!("viewer-step", number = self.run.tick());
        let offer = self.offer("viewer-take-over", TakeOver::ACTION);
        Phrase::list("list-comma", [step, offer])
    }

    /// Names something that can be done, with its key or button if the device in use has one.
    fn offer(&self, label: &'static str, action: Action) -> Phrase {
        match key_names::controls(&[action], &self.bindings, *self.device) {
            Some(value) => phrase!("labelled", label, value),
            None => label.into(),
        }
    }
}

/// Says all that a menu's item shows, such as "Music: 40%".
fn describe_item(item: &Item) -> Phrase {
    let mut label = item.label.clone();
    if let ItemKind::Entry(Lead::Place(place)) = item.kind {
        label = phrase!("friends.place", place, name = label);
    }
    let name = if item.value.is_empty() {
        label
    } else {
        phrase!("labelled", label, value = item.value.clone())
    };

    let mut parts = vec![name, item.footer()];
    if let Some((_, badge_words)) = &item.badge {
        parts.push(badge_words.clone());
    }
    parts.retain(|part| !part.is_empty());
    Phrase::list("list-comma", parts)
}
