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
    /// The same after a reload.
    pub(in crate::online) fn token() -> String;
    #[wasm_bindgen(js_name = isHidden)]
    pub(in crate::online) fn is_hidden() -> bool;
    /// So that a reload comes back to the room.
    #[wasm_bindgen(js_name = showInAddress)]
    pub(in crate::online) fn show_in_address(fragment: &str);
    /// The one that the page's address names, or else the one that serves the page.
    #[wasm_bindgen(js_name = ownRelay)]
    pub(in crate::online) fn own_relay() -> Option<String>;
}

pub(in crate::online) struct Socket(u32);

impl Socket {
    pub fn open(address: &str) -> Result<Self, Phrase> {
        open(address).map(Self).ok_or("trouble.insecure".into())
    }

    /// It waits for the socket to open.
    pub fn send(&self, message: Vec<u8>) {
        send(self.0, &message);
    }

    pub fn receive(&mut self) -> Option<Result<Vec<u8>, Closed>> {
        receive(self.0)
            .map(Ok)
            .or_else(|| is_closed(self.0).then(|| Err(Closed(String::new()))))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close(self.0);
    }
}
