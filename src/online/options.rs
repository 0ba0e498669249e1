//! Which relay the game uses, and what else the command line has asked of online play.

use std::net::SocketAddrV4;

use bevy::prelude::*;
use coil_rules::localization::Phrase;

use super::{
    invitation::{Invitation, relay_address},
    socket,
};
use crate::storage::Settings;

/// What the command line, or a program that adds the `CoilPlugin`, has asked for.
#[derive(Resource, Clone, Default)]
pub(crate) struct OnlineOptions {
    /// The relay at which rooms are made and codes are looked up.
    pub relay: Option<String>,
    /// A room to go straight to.
    pub join: Option<Invitation>,
    /// Where "Host on this network" listens.
    pub host_on: Option<SocketAddrV4>,
}

impl OnlineOptions {
    /// Returns the address of the relay that was asked for, or else of the one in the settings, of
    /// the page's own, or of the one that was built in. The error says what is wrong with it.
    pub fn default_relay(&self, settings: &Settings) -> Option<Result<String, Phrase>> {
        let built_in = option_env!("COIL_RELAY").filter(|address| !address.is_empty());
        let address = self
            .relay
            .clone()
            .or(settings.relay.clone())
            .or_else(socket::own_relay)
            .or(built_in.map(String::from))?;
        Some(relay_address(&address))
    }

    /// Returns this computer's address on the LAN. A page cannot find its own.
    pub(super) fn lan_address(&self) -> Option<SocketAddrV4> {
        cfg_select! {
            target_arch = "wasm32" => self.host_on,
            _ => self.host_on.or_else(super::lan::own_address),
        }
    }

    /// Fills in the relay of a bare code: the host that a LAN code names, or else the default
    /// relay.
    pub(super) fn with_relay(
        &self,
        mut invitation: Invitation,
        settings: &Settings,
    ) -> Result<Invitation, Phrase> {
        if invitation.relay.is_none()
            && let Some(own_address) = self.lan_address()
        {
            invitation.relay = invitation.lan_relay(own_address);
        }
        if invitation.relay.is_none() {
            let Some(relay) = self.default_relay(settings) else {
                return Err("no-relay-for-code".into());
            };
            invitation.relay = Some(relay?);
        }
        Ok(invitation)
    }
}
