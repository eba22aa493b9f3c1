//! A client for OpenAI-compatible chat completions, with time-outs and retries.

use std::io::Read;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, ensure};
use reqwest::blocking::{Client, Response};
use reqwest::header::RETRY_AFTER;
use reqwest::{StatusCode, Url};
use serde::{Deserialize, Serialize};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const MAX_REPLY_BYTES: u64 = 1_000_000;
const QUOTED_CHARACTERS: usize = 300;

/// Where a language model is, and how patient to be with it.
#[derive(Clone)]
pub struct Endpoint {
    /// What comes before `/chat/completions`.
    pub url: Url,
    /// The model's name, for servers that have more than one.
    pub model: Option<String>,
    /// Sent as a bearer token.
    pub key: Option<String>,
    /// The longest reply to ask for.
    pub max_tokens: u32,
    /// The limit on one attempt, from connecting to the end of the reply.
    pub timeout: Duration,
    /// The attempts after the first.
    pub retries: u32,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    System,
    User,
    Assistant,
}

#[derive(Serialize)]
pub struct Message<'a> {
    pub role: Role,
    pub content: &'a str,
}

#[derive(Serialize)]
struct Request<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    model: Option<&'a str>,
    messages: &'a [Message<'a>],
    max_completion_tokens: u32,
    seed: u32,
}

#[derive(Deserialize)]
struct Completion {
    choices: Vec<Choice>,
}

#[derive(Deserialize)]
struct Choice {
    message: Reply,
}

#[derive(Deserialize)]
struct Reply {
    content: Option<String>,
}

enum Failure {
    /// Worth another attempt, after the pause that the server asked for, if it did.
    Passing(Error, Option<Duration>),
    Lasting(Error),
}

pub struct ChatApi {
    endpoint: Endpoint,
    url: Url,
    client: Client,
}

impl ChatApi {
    pub fn new(endpoint: Endpoint) -> Result<Self> {
        let mut url = endpoint.url.clone();
        ensure!(
            matches!(url.scheme(), "http" | "https"),
            "{url} must start with http:// or https://"
        );
        url.set_path(&format!("{}/chat/completions", url.path().trim_end_matches('/')));
        Ok(Self { endpoint, url, client: Client::builder().build()? })
    }

    /// The model's next message.
    pub fn complete(&self, messages: &[Message], seed: u32) -> Result<String> {
        let Endpoint { model, max_tokens, retries, .. } = &self.endpoint;
        let request =
            Request { model: model.as_deref(), messages, max_completion_tokens: *max_tokens, seed };
        let (mut attempts, mut pause) = (0, FIRST_PAUSE);
        let error = loop {
            attempts += 1;
            match self.attempt(&request) {
                Ok(reply) => return Ok(reply),
                Err(Failure::Passing(_, asked)) if attempts <= *retries => {
                    thread::sleep(asked.unwrap_or(pause).min(LONGEST_PAUSE));
                    pause = pause.saturating_mul(2);
                }
                Err(Failure::Passing(error, _) | Failure::Lasting(error)) => break error,
            }
        };
        // The origin alone, since the rest of a URL may hold a secret.
        let server = self.url.origin().ascii_serialization();
        Err(error.context(format!("the language model at {server} failed on attempt {attempts}")))
    }

    fn attempt(&self, request: &Request) -> Result<String, Failure> {
        let mut post = self.client.post(self.url.clone()).timeout(self.endpoint.timeout);
        if let Some(key) = &self.endpoint.key {
            post = post.bearer_auth(key);
        }
        let response = post.json(request).send();
        let response =
            response.map_err(|error| Failure::Passing(error.without_url().into(), None))?;
        let (status, pause) = (response.status(), retry_after(&response));
        let mut body = Vec::new();
        let read = response.take(MAX_REPLY_BYTES).read_to_end(&mut body);
        read.map_err(|error| Failure::Passing(error.into(), None))?;

        if status.is_success() {
            return content(&body).map_err(Failure::Lasting);
        }
        let quoted: String =
            String::from_utf8_lossy(&body).chars().take(QUOTED_CHARACTERS).collect();
        let error = anyhow!("{status}: {}", quoted.trim());
        let is_busy = matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::REQUEST_TIMEOUT);
        Err(if is_busy || status.is_server_error() {
            Failure::Passing(error, pause)
        } else {
            Failure::Lasting(error)
        })
    }
}

fn retry_after(response: &Response) -> Option<Duration> {
    response.headers().get(RETRY_AFTER)?.to_str().ok()?.parse().ok().map(Duration::from_secs)
}

fn content(body: &[u8]) -> Result<String> {
    let Completion { choices } =
        serde_json::from_slice(body).context("the reply is not a chat completion")?;
    let first = choices.into_iter().next().context("the reply has no choices")?;
    Ok(first.message.content.unwrap_or_default())
}
