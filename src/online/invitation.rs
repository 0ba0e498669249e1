//! Rooms' codes, relays' addresses, and the links that hold both.

use std::net::{Ipv4Addr, SocketAddrV4};

use coil_relay::protocol::LONGEST_ROOM_NAME;
use coil_rules::{
    ids::unique_id,
    keyfile::clip,
    localization::{Phrase, phrase, verbatim},
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// With no vowels a code spells nothing, and with no digits no two signs look alike.
pub(crate) const CODE_LETTERS: &str = "BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 8;
/// A household's code goes on with the last two numbers of its host's address.
const HOST_LETTERS: usize = 4;
pub(crate) const LONGEST_CODE: usize = CODE_LENGTH + HOST_LETTERS;
const LONGEST_ADDRESS: usize = 200;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// A room at a relay.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Invitation {
    /// Absent in a bare code.
    pub relay: Option<String>,
    pub room: String,
}

fn spell(number: u64, letters: usize) -> String {
    let (alphabet, base) = (CODE_LETTERS.as_bytes(), CODE_LETTERS.len() as u64);
    (0..letters as u32)
        .map(|place| alphabet[(number / base.pow(place) % base) as usize] as char)
        .collect()
}

pub(super) fn new_code(household: Option<Ipv4Addr>) -> String {
    let host = household.map(|host| spell((host.to_bits() & 0xffff).into(), HOST_LETTERS));
    spell(unique_id(), CODE_LENGTH) + &host.unwrap_or_default()
}

/// A code as the relay knows it, however it was typed.
fn as_code(text: &str) -> Option<String> {
    let letters = text
        .chars()
        .filter(|&sign| sign != '-' && !sign.is_whitespace());
    let code = String::from_iter(letters.map(|letter| letter.to_ascii_uppercase()));
    let is_code = code.chars().all(|letter| CODE_LETTERS.contains(letter));
    (is_code && [CODE_LENGTH, LONGEST_CODE].contains(&code.len())).then_some(code)
}

/// In groups of four.
pub(crate) fn grouped(code: &str) -> String {
    let letters = Vec::from_iter(code.chars());
    Vec::from_iter(letters.chunks(4).map(String::from_iter)).join("-")
}

/// An address as `ws://…` or `wss://…`, from that or from the same with `http`.
pub(crate) fn relay_address(text: &str) -> Result<String, Phrase> {
    let refusal = || phrase!("bad-relay", address = verbatim(clip(text, 60)));
    let (scheme, rest) = text.trim().split_once("://").ok_or_else(refusal)?;
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "ws" | "http" => "ws",
        "wss" | "https" => "wss",
        _ => return Err(refusal()),
    };
    let rest = rest.trim_end_matches('/');
    let is_plain = |sign: u8| sign.is_ascii_alphanumeric() || b"-._~:/[]".contains(&sign);
    let has_host = !rest.is_empty() && !rest.starts_with(['/', ':']);
    (has_host && rest.len() <= LONGEST_ADDRESS && rest.bytes().all(is_plain))
        .then(|| format!("{scheme}://{rest}"))
        .ok_or_else(refusal)
}

fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

impl Invitation {
    /// The first link to a room in a text, or the code that is all of it.
    pub fn find(text: &str) -> Option<Result<Self, Phrase>> {
        let wrapping = |sign: char| "<>()\"'.,;!".contains(sign);
        let mut words = text
            .split_whitespace()
            .map(|word| word.trim_matches(wrapping));
        let link = words.find_map(|word| match word.split_once("#room=") {
            Some((page, fields)) => Some(Self::of_page(page, fields)),
            None => (word.starts_with("ws://") || word.starts_with("wss://"))
                .then(|| Self::of_socket(word)),
        });
        link.or_else(|| as_code(text).map(|room| Ok(Self { relay: None, room })))
    }

    /// A page that names no relay is its relay's own.
    fn of_page(page: &str, fields: &str) -> Result<Self, Phrase> {
        let mut fields = fields.split('&');
        let room = fields.next().unwrap_or_default();
        let named = fields
            .find_map(|field| field.strip_prefix("relay="))
            .map(unescaped);
        let own = page.split('?').next().filter(|page| !page.is_empty());
        let own = own.map(|page| page.trim_end_matches("index.html").into());
        Self::new(named.or(own).as_deref(), room)
    }

    fn of_socket(address: &str) -> Result<Self, Phrase> {
        match address.trim_end_matches('/').rsplit_once('/') {
            Some((relay, room)) if !relay.ends_with('/') => Self::new(Some(relay), room),
            _ => Self::new(Some(address), ""),
        }
    }

    fn new(relay: Option<&str>, room: &str) -> Result<Self, Phrase> {
        let (relay, room) = (relay.map(relay_address).transpose()?, unescaped(room));
        if !(1..=LONGEST_ROOM_NAME).contains(&room.chars().count())
            || room.contains(char::is_control)
        {
            return Err(phrase!("bad-room", most = LONGEST_ROOM_NAME));
        }
        Ok(Self {
            relay,
            room: as_code(&room).unwrap_or(room),
        })
    }

    /// Where the host of a household's code is, for someone at this address of its network.
    pub(super) fn household_relay(&self, near: SocketAddrV4) -> Option<String> {
        let code = as_code(&self.room).filter(|code| code.len() == LONGEST_CODE)?;
        let digits = code[CODE_LENGTH..]
            .chars()
            .filter_map(|letter| CODE_LETTERS.find(letter));
        let host = digits
            .rev()
            .fold(0, |number, digit| number * CODE_LETTERS.len() + digit);
        let host = near.ip().to_bits() & !0xffff | u32::from(u16::try_from(host).ok()?);
        Some(format!(
            "ws://{}:{}",
            Ipv4Addr::from_bits(host),
            near.port()
        ))
    }

    /// As it is shown and read out.
    pub fn code(&self) -> String {
        as_code(&self.room).map_or_else(|| clip(&self.room, LONGEST_CODE), |code| grouped(&code))
    }

    fn escaped_room(&self) -> String {
        utf8_percent_encode(&self.room, ESCAPED).to_string()
    }

    pub(super) fn socket_address(&self) -> String {
        format!(
            "{}/{}",
            self.relay.as_deref().unwrap_or_default(),
            self.escaped_room()
        )
    }

    pub(super) fn fragment(&self) -> String {
        let relay = self.relay.as_ref().map(|relay| format!("&relay={relay}"));
        format!("#room={}{}", self.escaped_room(), relay.unwrap_or_default())
    }

    /// To the relay's own page, or else to the web build. With neither, only a game can follow it.
    pub(super) fn link(&self, relay_has_site: bool, web_address: Option<&str>) -> String {
        match (
            self.relay.as_deref().filter(|_| relay_has_site),
            web_address,
        ) {
            (Some(relay), _) => format!("http{}/#room={}", &relay[2..], self.escaped_room()),
            (None, Some(page)) => format!("{page}{}", self.fragment()),
            (None, None) => self.socket_address(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Invitation {
        Invitation::find(text).unwrap().unwrap()
    }

    #[test]
    fn every_form_of_link_leads_back_to_its_room_from_inside_a_message() {
        for room in [&new_code(None), "friday night/ü", "a&relay=b"] {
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
    fn a_households_code_names_its_host_to_a_neighbour() {
        for host in ["192.168.0.0", "192.168.1.23", "192.168.255.255"] {
            let code = found(&grouped(&new_code(Some(host.parse().unwrap()))));
            let relay = code.household_relay("192.168.1.7:7654".parse().unwrap());
            assert_eq!(relay, Some(format!("ws://{host}:7654")));
        }
        assert_eq!(
            found(&new_code(None)).household_relay("10.0.0.1:1".parse().unwrap()),
            None
        );
    }
}
