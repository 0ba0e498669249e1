//! The route through the screens of online play, with the longest names that a player can have.

use bevy::prelude::KeyCode::*;
use coil_snake::CoilPlugin;

use super::{screens::CORNER, tour::Tour};
use crate::{
    online::network::{Joiner, all_ready, run_until},
    support::{Game, Relay},
};

/// A room's code, made of wide letters.
const CODE: &str = "MNWHGDQX";

/// Waits until the lobby is open, with this many snakes on its board.
fn until_players(game: &mut Game, count: usize) -> &mut Game {
    run_until([game], |[game]| {
        game.snapshot().snakes().len() == count && game.count_named("seat-4") > 0
    });
    game
}

impl Tour {
    /// Visits every online screen. It starts at the title, and ends in another game.
    pub fn online(&mut self, relay: &Relay) {
        self.missing_room();
        self.own_room(relay);
        self.online_round(relay);
        self.back_to_title();
        self.visit(&["records", "matches"]);
        self.empty_room(relay);
        self.without_relay();
    }

    /// Visits Online in a game that has no relay, and the entry of a relay's address.
    fn without_relay(&mut self) {
        self.game = Game::speaking(&self.tag);
        self.open(&["together", "online"]);
        self.open(&["relay"]);
        self.check_after(|game| game.type_text("wss://snakes.a-long-name.example.org/coil"));
        self.check_after(|game| game.key(Enter));
    }

    /// Visits the entry of a code and of a name, and the answer that there is no such room.
    fn missing_room(&mut self) {
        self.open(&["together"]);
        self.open(&["online"]);
        self.game.choose(&["join-room"]).frames(1);
        self.check_after(|game| game.type_text("MNWHGDQXKRVB"));

        self.check_after(|game| game.key(Escape).enter_code(CODE));
        self.game.key(Enter);
        run_until([&mut self.game], |[game]| game.focused_id() == "try-again");
        self.check();
    }

    /// Visits the host's lobby, and fills it with a second player on the same device and two bots.
    fn own_room(&mut self, relay: &Relay) {
        self.game.key(Escape).key(Escape).choose(&["make-room"]);
        self.check_after(|game| until_players(game, 2));
        self.open(&["invite"]);
        self.game.key(Escape).choose(&["own-name-1"]).frames(1);
        self.check_after(|game| game.type_text("Wilhelmina-M"));

        self.game.key(Enter);
        self.remove_guest(relay);
        self.game.focus("companion").key(ArrowRight);
        self.game.focus("seat-3").key(ArrowLeft);
        self.game.focus("seat-4").key(ArrowLeft);
        self.check_after(|game| until_players(game, 4));
        self.check_values("own-skin-2", 4);

        self.game.focus("companion").key(ArrowLeft);
        self.game.choose(&["leave-room"]);
    }

    /// Lets a `coil join` into the lobby, and visits the question of whether to remove it.
    fn remove_guest(&mut self, relay: &Relay) {
        let room = &self.game.stored("rooms.json")["rooms"][0]["invitation"]["room"];
        let _guest = Joiner::start(&relay.address, room.as_str().unwrap(), 2, "");
        run_until([&mut self.game], |[game]| game.shows("careful"));
        self.check();
        self.open(&["seat-2"]);
        self.game.choose(&["remove-member"]);
        run_until([&mut self.game], |[game]| {
            !game.detail().contains("careful")
        });
    }

    /// Visits, in a game that has never been there, a room that everyone has left.
    fn empty_room(&mut self, relay: &Relay) {
        self.game = Game::online(
            "Ann",
            CoilPlugin::default().language(&self.tag),
            &relay.address,
        );
        self.game.enter_code(CODE);
        run_until([&mut self.game], |[game]| {
            game.count_named("host-away.take-over") > 0
        });
        self.check();
    }

    /// Visits a round against three `coil join`s, its result once they have left, and the room
    /// after.
    fn online_round(&mut self, relay: &Relay) {
        let mut joiners = Vec::new();
        for _ in 0..3 {
            let joiner = Joiner::start(&relay.address, CODE, 4, "twists = ['remains']");
            joiner.until_it_says("in room");
            joiners.push(joiner);
        }
        self.game.enter_code(CODE);
        self.check_after(|game| until_players(game, 4));
        all_ready([&mut self.game]);
        run_until([&mut self.game], |[game]| game.count_named("Own snake") > 0);
        self.check_after(|game| game.stroke(CORNER));
        self.check_after(|game| game.key(Escape));

        drop(joiners);
        run_until([&mut self.game], |[game]| {
            game.count_named("watch-replay") > 0
        });
        self.check();
        self.open(&["to-room"]);
        self.open(&["match"]);
        self.open(&["round-1"]);
        self.check_after(|game| game.choose(&["watch"]).frames(2));
        self.game.keys(&[Escape; 3]);
        self.game.choose(&["leave-room"]);
        self.check();
    }
}
