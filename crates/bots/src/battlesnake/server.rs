//! Talks to a bot that is a web server, by posting to its `/start`, `/move` and `/end`.

use std::time::Duration;

use ureq::{Agent, Error};
use url::Url;

use super::{
    Connection,
    answer::{Fault, MAX_ANSWER_BYTES},
};

/// Checks the address of a server, and gives it in the form that `/move` and the rest can be added
/// to.
pub(super) fn base_url(address: &str) -> Result<String, &'static str> {
    match Url::parse(address) {
        Ok(url) if url.query().is_none() && url.fragment().is_none() => {
            Ok(url.as_str().trim_end_matches('/').into())
        }
        _ => Err("an address looks like http://127.0.0.1:8000"),
    }
}

/// The connection to a server during one game.
pub(super) struct Server<'a> {
    agent: Agent,
    url: &'a str,
    timeout: Duration,
}

impl<'a> Server<'a> {
    /// Tells the server that a game starts, whose first position is `request`.
    pub fn start(url: &'a str, timeout: Duration, request: &str) -> Self {
        // With no proxy and no redirect, Coil talks only to the address that it was given.
        let config = Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(timeout))
            .user_agent("coil")
            .build();
        let server = Self {
            agent: config.into(),
            url,
            timeout,
        };

        // The protocol ignores both answers. Whatever is wrong will show in the first move.
        let _ = server.agent.get(format!("{url}/")).call();
        let _ = server.post("start", request);
        server
    }

    /// Posts a request, and gives the body of the response.
    fn post(&self, path: &str, request: &str) -> Result<Vec<u8>, Fault> {
        let mut response = self
            .agent
            .post(format!("{}/{path}", self.url))
            .content_type("application/json")
            .send(request)
            .map_err(|error| self.fault(error))?;
        if !response.status().is_success() {
            return Err(Fault::Status(response.status().as_u16()));
        }
        response
            .body_mut()
            .with_config()
            .limit(MAX_ANSWER_BYTES as u64)
            .read_to_vec()
            .map_err(|error| self.fault(error))
    }

    fn fault(&self, error: Error) -> Fault {
        match error {
            Error::Timeout(_) => Fault::Late(self.timeout),
            Error::BodyExceedsLimit(_) => Fault::TooLong,
            Error::Io(error) => Fault::Unreachable(error.to_string()),
            other => Fault::Unreachable(other.to_string()),
        }
    }
}

impl Connection for Server<'_> {
    fn answer(&mut self, request: &str) -> Result<Vec<u8>, Fault> {
        self.post("move", request)
    }

    fn end(&mut self, request: &str) {
        // The protocol ignores this answer too.
        let _ = self.post("end", request);
    }
}
