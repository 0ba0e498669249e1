//! The runs that wait to be continued, and the question when there are more than five.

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

/// Such as "Classic, score 4".
pub(super) fn summary(run: &Unfinished) -> Phrase {
    let of_kind = run.kind().and_then(|kind| kind.summary());
    of_kind.unwrap_or_else(|| {
        phrase!(
            "continue.run",
            mode = translated_name(&run.name),
            score = run.score
        )
    })
}

fn summary_with_date(run: &Unfinished) -> Phrase {
    let date = run.date.map(Phrase::from);
    Phrase::list("score-notes", [summary(run)].into_iter().chain(date))
}

fn describe(saved: Res<Stored<SavedRuns>>) -> Page {
    let mut items = Vec::new();
    for (index, run) in saved.runs.iter().enumerate() {
        let lines = [summary_with_date(run), "unfinished.ending".into()];
        let question = Question::new("unfinished.one", lines)
            .answer(Item::event("continue", Continue(run.slot)))
            .answer(Item::event("end-run", EndUnfinished(run.slot)));
        let date = run.date.map(Phrase::from).unwrap_or_default();
        items.push(
            question
                .behind(summary(run))
                .id(format!("run-{}", index + 1))
                .value(date),
        );
    }
    let lines = if items.is_empty() {
        vec!["unfinished.none".into()]
    } else {
        Vec::new()
    };
    Page {
        items,
        ..Page::list("unfinished", 0.66)
    }
    .saying(lines)
}

/// It asks once for each run that comes on top of five.
fn ask_about_oldest(
    saved: Res<Stored<SavedRuns>>,
    twists: Res<Twists>,
    mut known_count: Local<usize>,
    mut commands: Commands,
) {
    let count = saved.runs.len();
    let has_grown = count > std::mem::replace(&mut *known_count, count);
    if !has_grown || count <= SavedRuns::KEPT_UNASKED {
        return;
    }
    // One that needs another program's twist could not be counted here, and would be lost whole.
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
