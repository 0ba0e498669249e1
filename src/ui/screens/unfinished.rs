//! The menu of the runs that wait to be continued, and the question that comes when there are many.

use coil_rules::{mode::translated_name, twists::Twists};

use super::{prelude::*, question::Question};
use crate::{
    session::{
        SavedRuns, Unfinished,
        events::{Continue, EndUnfinished},
    },
    storage::Stored,
    ui::Ui,
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Unfinished, describe).add_systems(
        Update,
        ask_about_oldest
            .before(Ui::Think)
            .run_if(in_state(Menu::Title)),
    );
}

/// Describes a run in a few words, such as "Classic, score 4".
pub(super) fn summary(run: &Unfinished) -> Phrase {
    if let Some(kind) = run.kind()
        && let Some(summary) = kind.summary()
    {
        return summary;
    }
    let mode = translated_name(&run.name);
    phrase!("continue.run", mode, score = run.score)
}

fn summary_with_date(run: &Unfinished) -> Phrase {
    match run.date {
        Some(date) => Phrase::list("score-notes", [summary(run), date.into()]),
        None => summary(run),
    }
}

fn describe(saved: Res<Stored<SavedRuns>>) -> Page {
    let mut items = Vec::new();
    for (index, run) in saved.runs.iter().enumerate() {
        items.push(row(run).id(format!("run-{}", index + 1)));
    }
    let mut lines = Vec::new();
    if items.is_empty() {
        lines.push("unfinished.none".into());
    }
    Page {
        items,
        ..Page::list("unfinished", 0.66)
    }
    .saying(lines)
}

/// Makes a run's item, which asks whether to continue it or end it.
fn row(run: &Unfinished) -> Item {
    let lines = [summary_with_date(run), "unfinished.ending".into()];
    let date = run.date.map(Phrase::from).unwrap_or_default();
    Question::new("unfinished.one", lines)
        .answer(Item::event("continue", Continue(run.slot)))
        .answer(Item::event("end-run", EndUnfinished(run.slot)))
        .into_item(summary(run))
        .value(date)
}

/// Asks whether to end the oldest run, once for each run beyond [`SavedRuns::KEPT_UNASKED`].
fn ask_about_oldest(
    saved: Res<Stored<SavedRuns>>,
    twists: Res<Twists>,
    mut known_count: Local<usize>,
    mut commands: Commands,
) {
    let count = saved.runs.len();
    let has_grown = count > *known_count;
    *known_count = count;
    if !has_grown || count <= SavedRuns::KEPT_UNASKED {
        return;
    }

    // A run that this program cannot open is passed over. Ending it would lose its score too.
    let Some(oldest) = saved.runs.iter().rfind(|run| run.can_be_opened(&twists)) else {
        return;
    };
    let lines = [
        summary_with_date(oldest),
        phrase!("unfinished.many", count),
        "unfinished.ending".into(),
    ];
    let question = Question::new("unfinished.end-oldest", lines)
        .answer(Item::new("not-now"))
        .answer(Item::event("end-run", EndUnfinished(oldest.slot)))
        .answer(Item::event("unfinished.continue", Continue(oldest.slot)));
    commands.insert_resource(question);
    commands.trigger(Navigate::Open(Menu::Question));
}
