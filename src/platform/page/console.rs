//! Prints the engine's warnings and errors in the browser's console.
//!
//! `LogPlugin` does that with spans, timings and a parser of filters, all of which a visitor would
//! have to download.

use std::fmt::{Debug, Write};

use bevy::prelude::App;
use tracing::{Event, Metadata, Subscriber, field::Field, span};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = console)]
extern "C" {
    fn warn(text: &str);
}

pub(super) fn plugin(_: &mut App) {
    // Each fails only if the page has a logger already.
    let _ = tracing::subscriber::set_global_default(Console);
    let _ = log::set_logger(&Console).map(|()| log::set_max_level(log::STATIC_MAX_LEVEL));
}

struct Console;

impl Subscriber for Console {
    fn enabled(&self, about: &Metadata) -> bool {
        about.is_event()
    }

    fn event(&self, event: &Event) {
        let mut text = format!("{} {}:", event.metadata().level(), event.metadata().target());
        event.record(&mut |_: &Field, value: &dyn Debug| _ = write!(text, " {value:?}"));
        warn(&text);
    }

    // No span is enabled.
    fn new_span(&self, _: &span::Attributes) -> span::Id {
        span::Id::from_u64(1)
    }
    fn record(&self, _: &span::Id, _: &span::Record) {}
    fn record_follows_from(&self, _: &span::Id, _: &span::Id) {}
    fn enter(&self, _: &span::Id) {}
    fn exit(&self, _: &span::Id) {}
}

impl log::Log for Console {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        warn(&format!("{} {}: {}", record.level(), record.target(), record.args()));
    }

    fn flush(&self) {}
}
