//! Reads and writes invitations: rooms' codes, relays' addresses, and the links that hold both.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4};

use coil_relay::protocol::{LONGEST_ROOM_NAME, PORT};
use coil_rules::{
    ids::unique_id,
    keyfile::clip,
    localization::{Phrase, phrase, verbatim},
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

/// The letters of a room's code. With no vowels it spells no word, and with no digits no two
/// characters look alike.
pub(crate) const CODE_LETTERS: &str = "BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 8;
/// A LAN code has this many more letters, which spell the last two numbers of its host's address.
const HOST_LETTERS: usize = 4;
pub(crate) const LONGEST_CODE: usize = CODE_LENGTH + HOST_LETTERS;
/// The bits of an IPv4 address that those last two numbers take.
const HOST_BITS: u32 = 0xffff;
/// A code is shown in groups of this many letters.
const GROUP_LENGTH: usize = 4;

pub(crate) const LONGEST_ADDRESS: usize = 200;
/// How much of a bad address is quoted in the error.
const LONGEST_QUOTE: usize = 60;
/// The characters of a room's name that are percent-encoded in a link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
/// The punctuation that may stand around a link in a sentence.
const PUNCTUATION: [char; 10] = ['<', '>', '(', ')', '"', '\'', '.', ',', ';', '!'];

/// A room at a relay.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Invitation {
    /// The relay's address, as `ws://…` or `wss://…`. A bare code has none.
    pub relay: Option<String>,
    /// The room's code, or any other name that it was given.
    pub room: String,
}

impl Invitation {
    pub(super) fn of_code(code: String) -> Self {
        Self {
            relay: None,
            room: code,
        }
    }

    /// Finds the first link to a room in a text, or else reads the whole text as a code.
    ///
    /// Returns `None` if the text is no invitation at all, and an error if its link is faulty.
    pub fn find(text: &str) -> Option<Result<Self, Phrase>> {
        for word in text.split_whitespace() {
            if let Some(found) = Self::from_link(word.trim_matches(PUNCTUATION)) {
                return Some(found);
            }
        }
        let code = parse_code(text)?;
        Some(Ok(Self::of_code(code)))
    }

    /// Reads the whole text as one link, even if its room's name has spaces. Returns `None` if it
    /// is no link to a room.
    pub fn from_link(link: &str) -> Option<Result<Self, Phrase>> {
        if let Some((page, fields)) = link.split_once("#room=") {
            return Some(Self::from_page_link(page, fields));
        }
        let is_socket_address = link.starts_with("ws://") || link.starts_with("wss://");
        is_socket_address.then(|| Self::from_socket_address(link))
    }

    /// Reads `PAGE#room=ROOM&relay=RELAY`, given the parts before and after `#room=`.
    fn from_page_link(page: &str, fields: &str) -> Result<Self, Phrase> {
        let mut fields = fields.split('&');
        let room = fields.next().unwrap_or_default();
        if let Some(relay) = fields.find_map(|field| field.strip_prefix("relay=")) {
            return Self::from_parts(Some(&unescape(relay)), room);
        }

        // A link that names no relay leads to a page that its relay serves.
        let page = page.split('?').next().unwrap_or_default();
        if page.is_empty() {
            Self::from_parts(None, room)
        } else {
            Self::from_parts(Some(page.trim_end_matches("index.html")), room)
        }
    }

    /// Reads `ws://RELAY/ROOM`.
    fn from_socket_address(address: &str) -> Result<Self, Phrase> {
        match address.trim_end_matches('/').rsplit_once('/') {
            Some((relay, room)) if !relay.ends_with('/') => Self::from_parts(Some(relay), room),
            // The last slash is that of `://`, so the address names no room.
            _ => Self::from_parts(Some(address), ""),
        }
    }

    /// Checks the two parts of a link.
    fn from_parts(relay: Option<&str>, escaped_room: &str) -> Result<Self, Phrase> {
        let relay = relay.map(relay_address).transpose()?;
        let room = unescape(escaped_room);
        let has_valid_length = (1..=LONGEST_ROOM_NAME).contains(&room.chars().count());
        if !has_valid_length || room.contains(char::is_control) {
            return Err(phrase!("bad-room", most = LONGEST_ROOM_NAME));
        }
        Ok(Self {
            relay,
            room: parse_code(&room).unwrap_or(room),
        })
    }

    /// Works out the address of a LAN code's relay, for a device on the same network. The code
    /// gives the last two numbers, and the device's own address the rest. Any other room gives
    /// `None`.
    pub(super) fn lan_relay(&self, own_address: SocketAddrV4) -> Option<String> {
        let code = parse_code(&self.room).filter(|code| code.len() == LONGEST_CODE)?;
        let host = letters_to_number(&code[CODE_LENGTH..])?;
        if host > HOST_BITS {
            return None;
        }
        let network = own_address.ip().to_bits() & !HOST_BITS;
        let ip = Ipv4Addr::from_bits(network | host);
        Some(format!("ws://{ip}:{}", own_address.port()))
    }

    /// Whether the room has a code that can be typed, and not another kind of name.
    pub fn has_code(&self) -> bool {
        parse_code(&self.room).is_some()
    }

    /// Returns the room's code or name, as it is shown and read out.
    pub fn code(&self) -> String {
        match parse_code(&self.room) {
            Some(code) => grouped(&code),
            None => clip(&self.room, LONGEST_CODE),
        }
    }

    /// Returns the address of the room's WebSocket.
    pub(super) fn socket_address(&self) -> String {
        let relay = self.relay.as_deref().unwrap_or_default();
        format!("{relay}/{}", self.escaped_room())
    }

    /// Returns the end of a page's address that leads to this room.
    pub(super) fn fragment(&self) -> String {
        let room = self.escaped_room();
        match &self.relay {
            Some(relay) => format!("#room={room}&relay={relay}"),
            None => format!("#room={room}"),
        }
    }

    /// Returns a link to the relay's own page, or else to the web build. With neither, it is the
    /// socket's address, which only a game can follow.
    pub(super) fn link(&self, relay_has_site: bool, web_address: Option<&str>) -> String {
        if relay_has_site && let Some(relay) = &self.relay {
            // This turns `ws` into `http`, and `wss` into `https`.
            let page = relay.replacen("ws", "http", 1);
            return format!("{page}/#room={}", self.escaped_room());
        }
        match web_address {
            Some(page) => format!("{page}{}", self.fragment()),
            None => self.socket_address(),
        }
    }

    fn escaped_room(&self) -> String {
        utf8_percent_encode(&self.room, ESCAPED).to_string()
    }
}

fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

/// Makes a random code for a new room.
pub(super) fn new_code() -> String {
    number_to_letters(unique_id(), CODE_LENGTH)
}

/// Makes a random code that also tells other devices on the LAN where its relay is.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn new_lan_code(host: Ipv4Addr) -> String {
    let host = u64::from(host.to_bits() & HOST_BITS);
    new_code() + &number_to_letters(host, HOST_LETTERS)
}

/// Writes a number with [`CODE_LETTERS`] for digits, and the lowest digit first.
fn number_to_letters(mut number: u64, length: usize) -> String {
    let digits = CODE_LETTERS.as_bytes();
    let base = digits.len() as u64;
    let mut letters = String::new();
    for _ in 0..length {
        letters.push(char::from(digits[(number % base) as usize]));
        number /= base;
    }
    letters
}

/// Reads back a few letters that [`number_to_letters`] has written.
fn letters_to_number(letters: &str) -> Option<u32> {
    let mut number = 0;
    for letter in letters.chars().rev() {
        number = number * CODE_LETTERS.len() + CODE_LETTERS.find(letter)?;
    }
    u32::try_from(number).ok()
}

/// Turns a typed code into the form that the relay knows: capitals, with no dashes or spaces.
/// Returns `None` if the text is no code.
fn parse_code(text: &str) -> Option<String> {
    let code: String = text
        .chars()
        .filter(|&letter| letter != '-' && !letter.is_whitespace())
        .map(|letter| letter.to_ascii_uppercase())
        .collect();
    let has_valid_letters = code.chars().all(|letter| CODE_LETTERS.contains(letter));
    let has_valid_length = code.len() == CODE_LENGTH || code.len() == LONGEST_CODE;
    (has_valid_letters && has_valid_length).then_some(code)
}

/// Puts dashes between the groups of a code, as in `BCDF-GHJK`.
pub(crate) fn grouped(code: &str) -> String {
    let mut text = String::new();
    for (index, letter) in code.chars().enumerate() {
        if index > 0 && index.is_multiple_of(GROUP_LENGTH) {
            text.push('-');
        }
        text.push(letter);
    }
    text
}

/// Checks a relay's address, and returns it as `ws://…` or `wss://…`. It may also be given with
/// `http` or `https`.
pub(crate) fn relay_address(text: &str) -> Result<String, Phrase> {
    parse_relay_address(text).ok_or_else(|| bad_address(text))
}

/// Does what [`relay_address`] does, for an address that may have been typed without its scheme.
/// A name is taken to have a certificate, and a bare IP address to have none.
pub(crate) fn typed_relay_address(text: &str) -> Result<String, Phrase> {
    if text.contains("://") {
        return relay_address(text);
    }
    let has_no_certificate = text.parse::<SocketAddr>().is_ok() || text.starts_with("localhost:");
    let address = if let Ok(ip) = text.parse::<IpAddr>() {
        format!("ws://{}", SocketAddr::new(ip, PORT))
    } else if has_no_certificate {
        format!("ws://{text}")
    } else {
        format!("wss://{text}")
    };
    parse_relay_address(&address).ok_or_else(|| bad_address(text))
}

fn bad_address(text: &str) -> Phrase {
    phrase!("bad-relay", address = verbatim(clip(text, LONGEST_QUOTE)))
}

fn parse_relay_address(text: &str) -> Option<String> {
    let (scheme, rest) = text.trim().split_once("://")?;
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "ws" | "http" => "ws",
        "wss" | "https" => "wss",
        _ => return None,
    };

    let rest = rest.trim_end_matches('/');
    let has_host = !rest.is_empty() && !rest.starts_with(['/', ':']);
    // This leaves no way to write a user's name, a query or a fragment.
    let is_plain = rest
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"-._~:/[]".contains(&byte));
    if !has_host || !is_plain || rest.len() > LONGEST_ADDRESS {
        return None;
    }
    Some(format!("{scheme}://{rest}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Invitation {
        Invitation::find(text).unwrap().unwrap()
    }

    #[test]
    fn every_form_of_link_leads_back_to_its_room_from_inside_a_message() {
        for room in [&new_code(), "friday night/ü", "a&relay=b"] {
            let sent = Invitation {
                relay: Some("wss://relay.test/coil".into()),
                room: room.into(),
            };
            for (has_site, page) in [
                (true, None),
                (false, Some("https://a.test/")),
                (false, None),
            ] {
                let link = sent.link(has_site, page);
                assert_eq!(
                    found(&format!("Come and play ({link}).\r\n")),
                    sent,
                    "{link}"
                );
            }
        }

        let escaped = found("#room=bcdf-ghjk&relay=ws%3A%2F%2F%5B%3A%3A1%5D%3A80&from=chat");
        assert_eq!(escaped.socket_address(), "ws://[::1]:80/BCDFGHJK");
        assert_eq!(
            found(" bcdf ghjk\n"),
            Invitation {
                relay: None,
                room: "BCDFGHJK".into()
            }
        );
    }

    #[test]
    fn other_text_is_no_invitation_and_a_bad_link_is_refused() {
        for text in ["", "coil-AQIDBA", "BCDFGHJ", "https://a.test/#coil-AQ"] {
            assert_eq!(Invitation::find(text), None, "{text}");
        }

        let long = format!("ws://a.test/{}", "x".repeat(65));
        for text in [
            "ws://a.test",
            "ws://me@a.test/x",
            "#room=x&relay=file:///",
            "#room=%0a",
            &long,
        ] {
            assert!(Invitation::find(text).unwrap().is_err(), "{text}");
        }
    }

    #[test]
    fn a_typed_address_needs_no_scheme() {
        for (typed, address) in [
            ("relay.test", "wss://relay.test"),
            ("relay.test:8443/coil/", "wss://relay.test:8443/coil"),
            ("192.168.1.7", "ws://192.168.1.7:7654"),
            ("[::1]:80", "ws://[::1]:80"),
            ("localhost:7654", "ws://localhost:7654"),
            ("http://relay.test", "ws://relay.test"),
        ] {
            assert_eq!(typed_relay_address(typed), Ok(address.into()));
        }
        assert!(typed_relay_address("my relay").is_err());
    }

    #[test]
    fn a_lan_code_names_its_host_to_another_device_on_the_network() {
        for host in ["192.168.0.0", "192.168.1.23", "192.168.255.255"] {
            let code = found(&grouped(&new_lan_code(host.parse().unwrap())));
            let relay = code.lan_relay("192.168.1.7:7654".parse().unwrap());
            assert_eq!(relay, Some(format!("ws://{host}:7654")));
        }
        assert_eq!(
            found(&new_code()).lan_relay("10.0.0.1:1".parse().unwrap()),
            None
        );
    }
}
