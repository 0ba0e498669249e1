//! The timeline: a bar to scrub along, with the run's meals, deaths and edits marked on it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, ComboBox, DragValue, Label, RichText, Sense, Ui};
use coil_rules::history::{Bookmark, Branch, EventKind, History};

use crate::inspector::{Inspector, Request, Requests, StatusLine, breakpoints::Breakpoints};

const BAR_HEIGHT: f32 = 22.0;
/// The room beside the bar's ends, in which a mark on the first or the last tick shows whole.
const BAR_MARGIN: f32 = 5.0;
const BREAKPOINT_COLOUR: Color32 = Color32::from_rgb(255, 120, 200);

/// The colour of a kind of event, here and in the list of events.
pub(super) fn colour_of(kind: EventKind) -> Color32 {
    match kind {
        EventKind::Press => Color32::from_gray(170),
        EventKind::Ate => Color32::from_rgb(110, 210, 110),
        EventKind::Died => Color32::from_rgb(255, 100, 90),
        EventKind::Moment => Color32::from_rgb(120, 180, 255),
        EventKind::Edit => Color32::from_rgb(255, 200, 80),
    }
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    history: Res<History>,
    breakpoints: Res<Breakpoints>,
    mut requests: ResMut<Requests>,
) {
    let here = history.here();
    let branch = history.branch();
    ui.horizontal(|ui| {
        let typed = show_buttons(ui, branch, here.tick, &mut requests);
        choose_branch(ui, &history, &mut requests);
        let scrubbed = show_bar(ui, branch, here.tick, &breakpoints.ticks);
        if let Some(tick) = typed.or(scrubbed) {
            requests.push(Request::GoTo(Bookmark { tick, ..here }));
        }
    });
}

/// Returns the tick that has been asked for, if one has.
fn show_buttons(ui: &mut Ui, branch: &Branch, now: u32, requests: &mut Requests) -> Option<u32> {
    let mut wanted = None;
    if ui.button("⏮").on_hover_text("The first tick").clicked() {
        wanted = Some(branch.first_tick());
    }
    if ui.button("Back").on_hover_text("The comma key").clicked() {
        requests.push(Request::Back);
    }
    if ui
        .button("Next")
        .on_hover_text("The full stop key")
        .clicked()
    {
        requests.push(Request::Forward);
    }
    if ui.button("⏭").on_hover_text("The last tick").clicked() {
        wanted = Some(branch.last_tick());
    }

    let mut tick = now;
    let field = DragValue::new(&mut tick)
        .range(branch.first_tick()..=branch.last_tick())
        .prefix("tick ")
        .suffix(format!(" of {}", branch.last_tick()))
        .update_while_editing(false);
    // A fixed width keeps the bar from shifting under the pointer as the number grows.
    ui.add_sized([140.0, ui.spacing().interact_size.y], field);
    if tick != now {
        wanted = Some(tick);
    }
    wanted
}

fn choose_branch(ui: &mut Ui, history: &History, requests: &mut Requests) {
    let current = history.here().branch;
    let list = ComboBox::from_id_salt("Branches").selected_text(format!("Branch {current}"));
    list.show_ui(ui, |ui| {
        for branch in history.branches() {
            let row = ui.selectable_label(branch.number() == current, describe(branch));
            if row.clicked() {
                requests.push(Request::GoTo(Bookmark {
                    branch: branch.number(),
                    tick: branch.last_tick(),
                }));
            }
        }
    });
}

fn describe(branch: &Branch) -> String {
    let origin = match branch.forked_from() {
        Some(fork) => format!("left branch {} at tick {}", fork.branch, fork.tick),
        None if branch.is_replay() => "the replay".into(),
        None => "from the start".into(),
    };
    let number = branch.number();
    format!("Branch {number}: {origin}, {} ticks", branch.last_tick())
}

/// Where each tick of a branch lies on the bar.
struct Scale {
    area: egui::Rect,
    first_tick: u32,
    ticks: u32,
}

impl Scale {
    fn x_of(&self, tick: u32) -> f32 {
        let fraction = tick.saturating_sub(self.first_tick) as f32 / self.ticks.max(1) as f32;
        self.area.left() + fraction * self.area.width()
    }

    fn tick_at(&self, x: f32) -> u32 {
        let fraction = ((x - self.area.left()) / self.area.width()).clamp(0.0, 1.0);
        self.first_tick + (fraction * self.ticks as f32).round() as u32
    }
}

/// Returns the tick that the pointer is pressing on, if that is another than the present one.
fn show_bar(ui: &mut Ui, branch: &Branch, now: u32, breakpoints: &[u32]) -> Option<u32> {
    let size = egui::vec2(ui.available_width().max(4.0 * BAR_MARGIN), BAR_HEIGHT);
    let (bar, painter) = ui.allocate_painter(size, Sense::click_and_drag());
    let scale = Scale {
        area: bar.rect.shrink2(egui::vec2(BAR_MARGIN, 0.0)),
        first_tick: branch.first_tick(),
        ticks: branch.last_tick() - branch.first_tick(),
    };

    let visuals = ui.visuals();
    painter.rect_filled(bar.rect, 3.0, visuals.extreme_bg_color);
    let past = bar.rect.with_max_x(scale.x_of(now));
    painter.rect_filled(past, 3.0, visuals.widgets.inactive.bg_fill);
    if let Some(fork) = branch.forked_from() {
        let own_part = scale.x_of(fork.tick)..=bar.rect.right();
        painter.hline(
            own_part,
            bar.rect.bottom() - 1.0,
            (2.0, visuals.hyperlink_color),
        );
    }
    paint_marks(&painter, &scale, branch);
    for &tick in breakpoints {
        let centre = egui::pos2(scale.x_of(tick), bar.rect.top() + 3.0);
        painter.circle_filled(centre, 3.0, BREAKPOINT_COLOUR);
    }
    painter.vline(scale.x_of(now), bar.rect.y_range(), (2.0, Color32::WHITE));

    let pressed = bar.interact_pointer_pos().map(|at| scale.tick_at(at.x));
    if let Some(at) = bar.hover_pos() {
        bar.on_hover_text_at_pointer(format!("Go to tick {}", scale.tick_at(at.x)));
    }
    pressed.filter(|&tick| tick != now)
}

/// Paints the meals first and the deaths last, so that the rarer marks lie on top.
fn paint_marks(painter: &egui::Painter, scale: &Scale, branch: &Branch) {
    let marks = [
        (EventKind::Ate, 7.0, 2.0),
        (EventKind::Edit, 4.0, 3.0),
        (EventKind::Died, 1.0, 5.0),
    ];
    for (kind, inset, width) in marks {
        let height = scale.area.y_range().shrink(inset);
        let mut painted_x = f32::MIN;
        for event in branch.events() {
            if event.happening.kind() != kind {
                continue;
            }
            // A long run has many marks on each pixel, of which one is enough.
            let x = scale.x_of(event.tick);
            if x - painted_x >= 1.0 {
                painter.vline(x, height, (width, colour_of(kind)));
                painted_x = x;
            }
        }
    }
}

/// One line for why a request was refused, or why the run has stopped.
pub(super) fn show_status(InMut(ui): InMut<Ui>, inspector: Res<Inspector>) {
    let visuals = ui.visuals();
    let text = match &inspector.status {
        StatusLine::Empty => {
            RichText::new("Drag anything on the board. Right-click there to add or delete.").weak()
        }
        StatusLine::Note(note) => RichText::new(note).color(visuals.strong_text_color()),
        StatusLine::Refusal(reason) => {
            RichText::new(format!("Refused: {reason}")).color(visuals.error_fg_color)
        }
    };
    ui.add(Label::new(text).truncate());
    ui.separator();
}
