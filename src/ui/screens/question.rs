//! A menu that asks the player a question, usually before something is given up.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Question, describe);
}

/// A question and its answers. As a resource, it is the one that this menu shows.
#[derive(Resource, Clone)]
pub(super) struct Question {
    heading: Phrase,
    lines: Vec<Phrase>,
    answers: Vec<Item>,
}

impl Question {
    pub fn new(heading: impl Into<Phrase>, lines: impl Into<Vec<Phrase>>) -> Self {
        Self {
            heading: heading.into(),
            lines: lines.into(),
            answers: Vec::new(),
        }
    }

    /// Adds an answer that closes the question, and then acts. The first has the focus, so it
    /// should be one that gives nothing up.
    pub fn answer(mut self, item: Item) -> Self {
        let act = item.act.clone();
        let close_and_act = Item::action(Phrase::Empty, move |commands| {
            commands.trigger(Navigate::Back);
            // The question is closed at once, so that nothing the answer opens lies over it.
            commands.run_schedule(StateTransition);
            if let Some(act) = &act {
                act(commands);
            }
        });
        self.answers.push(Item {
            act: close_and_act.act,
            ..item
        });
        self
    }

    /// Makes an item that asks this question when it is chosen.
    pub fn into_item(self, label: impl Into<Phrase>) -> Item {
        Item::link_with(label, Menu::Question, self)
    }
}

fn describe(question: Res<Question>) -> Page {
    let Question {
        heading,
        lines,
        answers,
    } = question.clone();
    Page {
        items: answers,
        ..Page::new(heading, 0.6)
    }
    .saying(lines)
}
