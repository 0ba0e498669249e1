//! A bot that is a web server.

use std::time::Duration;

use ureq::{Agent, Error};
use url::Url;

use super::{
    Connection,
    fault::{Fault, MAX_ANSWER_BYTES},
};

pub(super) struct Server<'a> {
    agent: Agent,
    url: &'a str,
    timeout: Duration,
}

impl<'a> Server<'a> {
    /// Gives the address that `/move` and the rest can be added to.
    pub fn check(address: &str) -> Result<String, &'static str> {
        match Url::parse(address) {
            Ok(url) if url.query().is_none() && url.fragment().is_none() => {
                Ok(url.as_str().trim_end_matches('/').into())
            }
            _ => Err("an address looks like http://127.0.0.1:8000"),
        }
    }

    pub fn start(url: &'a str, timeout: Duration, request: &str) -> Self {
        // With no proxy and no redirect, it talks only to the address that it was given.
        let config = Agent::config_builder().proxy(None).max_redirects(0);
        let config = config
            .http_status_as_error(false)
            .timeout_global(Some(timeout));
        let server = Self {
            agent: config.user_agent("coil").build().into(),
            url,
            timeout,
        };
        // The protocol ignores both answers. Whatever is wrong will show in the first move.
        _ = server.agent.get(format!("{url}/")).call();
        _ = server.post("start", request);
        server
    }

    fn post(&self, path: &str, request: &str) -> Result<Vec<u8>, Fault> {
        let explain = |error| match error {
            Error::Timeout(_) => Fault::Late(self.timeout),
            Error::BodyExceedsLimit(_) => Fault::TooLong,
            Error::Io(error) => Fault::Unreachable(error.to_string()),
            other => Fault::Unreachable(other.to_string()),
        };
        let post = self.agent.post(format!("{}/{path}", self.url));
        let mut response = post
            .content_type("application/json")
            .send(request)
            .map_err(explain)?;
        if !response.status().is_success() {
            return Err(Fault::Status(response.status().as_u16()));
        }
        let body = response.body_mut().with_config();
        body.limit(MAX_ANSWER_BYTES as u64)
            .read_to_vec()
            .map_err(explain)
    }
}

impl Connection for Server<'_> {
    fn answer(&mut self, request: &str) -> Result<Vec<u8>, Fault> {
        self.post("move", request)
    }

    fn end(&mut self, request: &str) {
        _ = self.post("end", request);
    }
}
