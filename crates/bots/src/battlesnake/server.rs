//! Talks to a bot that is a web server, by posting to its `/start`, `/move` and `/end`.

use std::time::{Duration, Instant};

use coil_rules::replay::Customizations;
use ureq::{Agent, Body, Error, http::Response};
use url::Url;

use super::{
    Connection, Timed,
    answer::{Fault, MAX_ANSWER_BYTES, read_customizations},
};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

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
    pub fn new(url: &'a str, timeout: Duration) -> Self {
        // With no proxy and no redirect, Coil talks only to the address that it was given. Each step
        // has its own timeout, since with one for all, `ureq` starts a thread for every request.
        let config = Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_connect(Some(timeout))
            .timeout_send_request(Some(timeout))
            .timeout_send_body(Some(timeout))
            .timeout_recv_response(Some(timeout))
            .timeout_recv_body(Some(timeout))
            .user_agent("coil")
            .build();
        Self {
            agent: config.into(),
            url,
            timeout,
        }
    }

    /// Posts a request, and gives the body of the response.
    fn post(&self, path: &str, request: &str) -> Result<Vec<u8>, Fault> {
        let post = self.agent.post(format!("{}/{path}", self.url));
        self.body_of(post.content_type("application/json").send(request))
    }

    fn body_of(&self, response: Result<Response<Body>, Error>) -> Result<Vec<u8>, Fault> {
        let mut response = response.map_err(|error| self.fault(error))?;
        if response.status() != 200 {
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

// Whatever is wrong with a server shows in its moves, so no other fault is reported.
impl Connection for Server<'_> {
    fn customizations(&mut self) -> Customizations {
        let response = self.agent.get(format!("{}/", self.url)).call();
        read_customizations(&self.body_of(response).unwrap_or_default())
    }

    fn start(&mut self, request: &str) {
        let _ = self.post("start", request);
    }

    fn answer(&mut self, request: &str) -> Timed {
        let start = Instant::now();
        let answer = self.post("move", request);
        let time = start.elapsed();
        let answer = match answer {
            Ok(_) if time > self.timeout => Err(Fault::Late(self.timeout)),
            Ok(body) if body.starts_with(BYTE_ORDER_MARK) => {
                Err(Fault::Invalid("its answer starts with a byte order mark"))
            }
            other => other,
        };
        Timed { answer, time }
    }

    fn end(self: Box<Self>, request: &str) {
        let _ = self.post("end", request);
    }
}
