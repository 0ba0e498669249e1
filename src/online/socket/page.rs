//! The browser's WebSocket. `web/page/scripts/online.js` is the other half.

use coil_rules::localization::Phrase;
use wasm_bindgen::prelude::*;

use super::Closed;

#[wasm_bindgen(js_namespace = coilOnline)]
extern "C" {
    fn open(address: &str) -> Option<u32>;
    fn send(socket: u32, message: &[u8]);
    fn receive(socket: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = isClosed)]
    fn is_closed(socket: u32) -> bool;
    fn close(socket: u32);
    /// Whether this is a secure page and the relay is not secure, which a browser may forbid.
    #[wasm_bindgen(js_name = mayBeForbidden)]
    pub(in crate::online) fn may_be_forbidden(relay: &str) -> bool;
    /// Whether the tab is out of sight, so that the game stands still.
    #[wasm_bindgen(js_name = isHidden)]
    pub(in crate::online) fn is_hidden() -> bool;
    /// Puts the room in the page's address, so that a reload comes back to it.
    #[wasm_bindgen(js_name = showInAddress)]
    pub(in crate::online) fn show_in_address(fragment: &str);
    /// Returns the relay that serves the page, if one does.
    #[wasm_bindgen(js_name = ownRelay)]
    pub(in crate::online) fn own_relay() -> Option<String>;
}

/// The number by which the page's script knows a WebSocket. Dropping it closes the socket.
pub(in crate::online) struct Socket(u32);

impl Socket {
    /// Starts to connect. It fails if the browser forbids the address, as it does `ws://` on a
    /// secure page.
    pub fn open(address: &str) -> Result<Self, Phrase> {
        open(address).map(Self).ok_or("trouble.insecure".into())
    }

    /// Queues a message, which goes out once the socket is open.
    pub fn send(&self, message: Vec<u8>) {
        send(self.0, &message);
    }

    /// Takes the next message, if one has come.
    pub fn receive(&mut self) -> Result<Option<Vec<u8>>, Closed> {
        let message = receive(self.0);
        if message.is_none() && is_closed(self.0) {
            // A browser does not tell a page why a socket has closed.
            return Err(Closed(String::new()));
        }
        Ok(message)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close(self.0);
    }
}
