//! The runs that wait to be continued, and the question when there are more than five.

use super::{prelude::*, question::Question};
use crate::{
    mode::translated_name,
    session::{
        ResumableKinds, SavedRuns, Unfinished,
        events::{Continue, EndUnfinished},
    },
    storage::Stored,
    twists::Twists,
    ui::Ui,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Describe(Menu::Unfinished), describe)
        .add_systems(Update, ask_about_oldest.before(Ui::Think).run_if(in_state(Menu::Title)));
}

/// Such as "Classic, score 4".
pub(super) fn summary(run: &Unfinished, kinds: &ResumableKinds) -> Phrase {
    let of_kind = kinds.read(&run.purpose).and_then(|kind| kind.summary());
    of_kind.unwrap_or_else(|| {
        phrase!("continue.run", mode = translated_name(&run.name), score = run.score)
    })
}

fn summary_with_date(run: &Unfinished, kinds: &ResumableKinds) -> Phrase {
    let date = run.date.map(Phrase::from);
    Phrase::list("score-notes", [summary(run, kinds)].into_iter().chain(date))
}

fn describe(saved: Res<Stored<SavedRuns>>, kinds: Res<ResumableKinds>, mut page: ResMut<Page>) {
    let mut items = Vec::new();
    for (index, run) in saved.runs.iter().enumerate() {
        let lines = [summary_with_date(run, &kinds), "unfinished.ending".into()];
        let question = Question::new("unfinished.one", lines)
            .answer(Item::event("continue", Continue(run.slot)))
            .answer(Item::event("end-run", EndUnfinished(run.slot)));
        let date = run.date.map(Phrase::from).unwrap_or_default();
        items.push(
            question.behind(summary(run, &kinds)).id(format!("run-{}", index + 1)).value(date),
        );
    }
    let lines = if items.is_empty() { vec!["unfinished.none".into()] } else { Vec::new() };
    *page = Page { items, ..Page::list("unfinished", 0.66) }.saying(lines);
}

/// It asks once for each run that comes on top of five.
fn ask_about_oldest(
    saved: Res<Stored<SavedRuns>>,
    kinds: Res<ResumableKinds>,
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
    let Some(oldest) = saved.runs.iter().rfind(|run| run.can_be_opened(&kinds, &twists)) else {
        return;
    };
    let lines = [
        summary_with_date(oldest, &kinds),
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
