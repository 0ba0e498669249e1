//! The screens of online play, with the longest names.

use bevy::prelude::KeyCode::*;

use super::Tour;
use crate::{
    online::network::{Joiner, live},
    support::{Game, Relay},
};

const CODE: &str = "MNWHGDQX";

fn until_focus<'a>(game: &'a mut Game, id: &str) -> &'a mut Game {
    live([game], |[game]| game.focused_id() == id);
    game
}

fn until_players(game: &mut Game, count: usize) -> &mut Game {
    live([game], |[game]| {
        game.snapshot().snakes().len() == count && game.count_named("seat-4") > 0
    });
    game
}

impl Tour {
    pub(super) fn online(&mut self, relay: &Relay) -> &mut Self {
        self.see(|game| game.choose(&["together"]))
            .see(|game| game.choose(&["online"]));
        self.see(|game| game.choose(&["join-room"]).frames(1).write("MNWHGDQXKRVB"));
        self.see(|game| until_focus(game.key(Escape).enter_code(CODE), "try-again"));

        self.see(|game| until_players(game.key(Escape).choose(&["make-room"]), 2));
        self.see(|game| game.choose(&["invite"]));
        self.see(|game| {
            game.key(Escape)
                .choose(&["own-name-1"])
                .frames(1)
                .write("Wilhelmina-M")
        });
        self.game.key(Enter).focus("companion").key(ArrowRight);
        self.game
            .focus("seat-3")
            .key(ArrowLeft)
            .focus("seat-4")
            .key(ArrowLeft);
        self.see(|game| until_players(game, 4))
            .step("own-skin-2", 4);
        self.game
            .focus("companion")
            .key(ArrowLeft)
            .choose(&["leave-room"]);

        let rules = "twists = ['remains']";
        let joiners = [(); 3].map(|()| {
            let joiner = Joiner::start(&relay.address, CODE, 4, rules);
            joiner.until_it_says("in room");
            joiner
        });
        self.game.enter_code(CODE);
        live([&mut self.game], |[game]| game.count_named("Own snake") > 0);
        self.see(|game| game.stroke(&[bevy::math::vec2(5.0, 5.0)]))
            .see(|game| game.key(Escape));
        drop(joiners);
        live([&mut self.game], |[game]| {
            game.count_named("watch-replay") > 0
        });
        self.see(|game| game).see(|game| game.choose(&["to-room"]));
        self.game.choose(&["leave-room"]);
        self.leave()
    }
}
