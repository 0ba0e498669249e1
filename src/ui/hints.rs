//! The line at the bottom that says what to press, on the device in use.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    localization::Phrase,
    mode::{Mode, Theme},
};

use super::{
    Ui,
    areas::{Areas, WindowShape},
    banner::{Banner, DisplacedLine},
    editor::BoardCursor,
    key_names,
    notices::Notices,
    pictures::picture,
    prompts::{DIRECTIONS, Hint, PointerHint, Prompts},
    screens::Rebinding,
    widgets::{Icon, Parent, button, centred_row, fill, justify, label, prose, raised},
};
use crate::{
    input::{Action, Bindings, Control, LastDevice},
    screen::{Menu, Phase, Showing},
    session::{
        OnlyBotsLeft, PlayKind, Session, ShownHint,
        kinds::{
            InRoom,
            viewer::{TakeOver, TakeOverOffer, Viewer, ViewerAtEnd},
        },
    },
};

/// How many hints an upright window has room for.
const MOST_WHEN_UPRIGHT: usize = 3;
/// How many it has room for if one of them is as long as two others, as "Play from here" is.
const MOST_WITH_LONG_HINT: usize = 2;
/// The id of the message for what holding Confirm does in a run.
const DASH: &str = "mode-dash";
const UNDO: &str = "action-undo";

pub(super) fn plugin(app: &mut App) {
    let outdated = super::surroundings_changed
        .or_eager(resource_changed::<WindowShape>)
        .or_eager(resource_changed::<Notices>)
        .or_eager(resource_exists_and_changed::<InRoom>)
        .or_eager(resource_changed::<Banner>)
        .or_eager(resource_changed::<BoardCursor>)
        .or_eager(resource_changed::<TakeOverOffer>)
        .or_eager(resource_changed::<ShownHint>)
        .or_eager(resource_changed::<Rebinding>);
    app.add_systems(Update, draw_hints.in_set(Ui::Draw).run_if(outdated));
}

/// All that decides which hints apply. A `SystemParam` bundles parameters under one name.
#[derive(SystemParam)]
struct Situation<'w> {
    showing: Showing<'w>,
    session: Res<'w, Session>,
    mode: Res<'w, Mode>,
    prompts: Res<'w, Prompts>,
    device: Res<'w, LastDevice>,
    /// Whether every person is out of a run that bots still play.
    only_bots: Res<'w, OnlyBotsLeft>,
    /// Whether the viewer has reached the end of its run.
    viewer_at_end: Res<'w, ViewerAtEnd>,
    viewer: Res<'w, Viewer>,
    take_over: Res<'w, TakeOverOffer>,
    hint: Res<'w, ShownHint>,
    /// The action that the Controls menu is waiting to give a key to.
    rebinding: Res<'w, Rebinding>,
    /// The editor's cursor.
    cursor: Res<'w, BoardCursor>,
}

/// Fills the line of hints. A notice, a room's note or a displaced banner takes the hints' place.
fn draw_hints(
    situation: Situation,
    bindings: Res<Bindings>,
    notices: Res<Notices>,
    banner: Res<Banner>,
    in_room: Option<Res<InRoom>>,
    shape: Res<WindowShape>,
    areas: Res<Areas>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    if !notices.is_empty() {
        fill(&mut commands, areas.hints, centred_row(7.0), |_| {});
        return;
    }
    if let Some(in_room) = in_room
        && !in_room.note.is_empty()
        && situation.showing.menu().is_none()
    {
        fill(&mut commands, areas.hints, centred_row(0.0), |line| {
            justify(
                line.spawn(prose(in_room.note.clone(), 15.0, theme.accent)),
                Justify::Center,
            );
        });
        return;
    }
    if let Some(displaced) = &banner.displaced {
        fill(&mut commands, areas.hints, centred_row(8.0), |line| {
            draw_displaced_banner(line, displaced, &theme);
        });
        return;
    }

    fill(&mut commands, areas.hints, centred_row(7.0), |line| {
        draw_chips(line, &situation, &bindings, &shape, &theme);
    });
}

fn draw_chips(
    line: &mut Parent,
    situation: &Situation,
    bindings: &Bindings,
    shape: &WindowShape,
    theme: &Theme,
) {
    let mut chips = situation.chips(bindings);
    if situation.hint.is_stuck && situation.showing.is_steering() {
        line.spawn(label("stuck", 17.0, theme.accent));
        chips.retain(|chip| chip.effect == UNDO);
        if chips.is_empty() {
            line.spawn(label("stuck.undo", 17.0, theme.accent));
        }
    }
    if shape.is_portrait && (situation.take_over.is_open() || situation.offers_to_try()) {
        chips.truncate(MOST_WITH_LONG_HINT);
    } else if shape.is_portrait {
        chips.truncate(MOST_WHEN_UPRIGHT);
    }
    for chip in chips {
        chip.draw(line, theme);
    }

    // A finger has no Confirm key, so it gets a button for that.
    let needs_button = situation.device.is_pointer() && situation.showing.is(Phase::Playing);
    if needs_button && let Some(effect) = situation.way_out() {
        button(line, Action::Confirm, Icon::Word(effect), 42.0, theme);
    }
}

fn draw_displaced_banner(line: &mut Parent, displaced: &DisplacedLine, theme: &Theme) {
    if let Some(icon) = &displaced.icon {
        line.spawn(picture(icon.clone(), 28.0));
    }
    // Words with an icon are a rule, which is small because it may need two lines.
    let size = if displaced.icon.is_some() { 14.0 } else { 17.0 };
    let words = prose(displaced.words.clone(), size, theme.accent);
    line.spawn((Name::new("Banner"), words));
}

/// A hint as it is shown on the device in use.
struct Chip {
    /// The name of the key, button or gesture.
    control: Phrase,
    /// The id of the message that says what it does.
    effect: &'static str,
}

impl Chip {
    fn draw(self, line: &mut Parent, theme: &Theme) {
        let key_cap = Node {
            padding: UiRect::axes(px(8), px(3)),
            border_radius: BorderRadius::all(px(7)),
            ..default()
        };
        line.spawn((
            key_cap,
            BackgroundColor(raised(theme)),
            children![label(self.control, 14.0, theme.text)],
        ));

        let spaced = Node {
            margin: UiRect::right(px(9)),
            ..default()
        };
        line.spawn((spaced, label(self.effect, 15.0, theme.dim_text)));
    }
}

impl Situation<'_> {
    /// The hints that apply, with their controls named for the device in use.
    fn chips(&self, bindings: &Bindings) -> Vec<Chip> {
        let mut chips = Vec::new();
        for Hint { actions, effect } in self.key_hints() {
            // Confirm goes by its first key, but a thumb that dashes would rather have Space.
            let has_space = bindings.action(Control::Key(KeyCode::Space)) == Some(Action::Confirm);
            if effect == DASH && has_space && *self.device == LastDevice::Keyboard {
                let control = key_names::key(KeyCode::Space, bindings);
                chips.push(Chip { control, effect });
            } else if let Some(control) = key_names::controls(actions, bindings, *self.device) {
                chips.push(Chip { control, effect });
            }
        }

        if self.device.is_pointer()
            && let Some(hint) = self.pointer_hint()
        {
            let gesture = if *self.device == LastDevice::Touch {
                hint.touch
            } else {
                hint.mouse
            };
            chips.push(Chip {
                control: gesture.into(),
                effect: hint.effect,
            });
        }
        chips
    }

    /// The hints for a keyboard or a pad, the most useful first.
    fn key_hints(&self) -> Vec<Hint> {
        if self.rebinding.0.is_some() {
            return vec![Hint::new(&[Action::Back], "hint-cancel")];
        }
        match self.showing.menu() {
            Some(Menu::Editor) if self.cursor.has_focus => vec![
                Hint::new(&[Action::Confirm], "hint-paint"),
                Hint::new(&[Action::Back], "hint-tools"),
                Hint::new(&[Action::Pause], "hint-try"),
                Hint::new(&[Action::Undo], UNDO),
            ],
            Some(Menu::Title) => vec![
                Hint::new(DIRECTIONS, "hint-choose"),
                Hint::new(&[Action::Confirm], "hint-play"),
            ],
            Some(_) => vec![
                Hint::new(DIRECTIONS, "hint-choose"),
                Hint::new(&[Action::Confirm], "hint-select"),
                Hint::new(&[Action::Back], "hint-back"),
            ],
            None if self.showing.is_steering() => self.steering_hints(),
            None if self.showing.is_watching() => self.viewer_hints(),
            None => Vec::new(),
        }
    }

    fn steering_hints(&self) -> Vec<Hint> {
        let mut hints = Vec::new();
        if self.mode.is_for_one_person() {
            hints.push(self.prompts.hint);
        }
        if self.prompts.has_dash_button && self.mode.is_for_one_person() {
            hints.push(Hint::new(&[Action::Confirm], DASH));
        }
        if self.mode.play.turns {
            hints.push(Hint::new(&[Action::Undo], UNDO));
        }
        if self.mode.is_puzzle() {
            hints.push(Hint::new(&[Action::Hint], "action-hint"));
        }
        hints.push(self.pause_hint());
        if let Some(effect) = self.way_out() {
            hints.push(Hint::new(&[Action::Confirm], effect));
        } else if !self.session.kind.is_match() {
            hints.push(Hint::new(&[Action::Restart], "hint-restart"));
        }
        hints
    }

    fn pause_hint(&self) -> Hint {
        if self.session.kind == PlayKind::Trial {
            return Hint::new(&[Action::Pause], "hint-edit");
        }
        // Back pauses too, and on a keyboard it is the key that people reach for.
        let actions: &[Action] = if *self.device == LastDevice::Keyboard {
            &[Action::Back]
        } else {
            &[Action::Pause]
        };
        // A run that is shared with other devices goes on behind its menu.
        if self.session.kind.is_shared() {
            Hint::new(actions, "hint-menu")
        } else {
            Hint::new(actions, "hint-pause")
        }
    }

    fn offers_to_try(&self) -> bool {
        self.viewer_at_end.0 && self.viewer.shows_solution()
    }

    fn viewer_hints(&self) -> Vec<Hint> {
        let confirm = if self.offers_to_try() {
            "solution.try"
        } else if self.viewer_at_end.0 {
            "hint-again"
        } else {
            "hint-pause"
        };
        let sideways = if self.session.kind == PlayKind::Watch {
            "hint-path"
        } else {
            "hint-seek"
        };
        let mut hints = vec![Hint::new(&[Action::Confirm], confirm)];
        if self.take_over.is_open() {
            hints.push(Hint::new(&[TakeOver::ACTION], "viewer-take-over"));
        }
        hints.extend([
            Hint::new(&[Action::Back], "hint-back"),
            Hint::new(&[Action::Up, Action::Down], "hint-speed"),
            Hint::new(&[Action::Left, Action::Right], sideways),
        ]);
        hints
    }

    /// The hint for a finger or the mouse.
    fn pointer_hint(&self) -> Option<PointerHint> {
        match self.showing.menu() {
            Some(Menu::Editor) => Some(PointerHint::drag("hint-paint")),
            Some(_) => Some(PointerHint::tap("hint-select")),
            None if self.showing.is_steering() && !self.only_bots.0 => self.prompts.pointer_hint,
            None => None,
        }
    }

    /// The id of the message for what Confirm does, if it cuts the run short.
    fn way_out(&self) -> Option<&'static str> {
        if self.only_bots.0 {
            Some("hint-skip")
        } else if self.mode.play.confirm_ends {
            Some("hint-end")
        } else {
            None
        }
    }
}
