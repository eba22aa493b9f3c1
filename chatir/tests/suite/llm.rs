//! The LLM questioner, against a server on loopback that misbehaves to order.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use chatir::questioner::{Endpoint, Llm, Questioner};
use serde_json::{Value, json};

use crate::toy::{dialog, failure};

#[derive(Clone, Copy)]
enum Act {
    Say(&'static str),
    Send(u16, &'static str),
    HangUp,
    Stall,
}

/// A questioner, and the head and body of each request that its server gets.
fn scripted(acts: &[Act], timeout: Duration) -> Result<(Llm, Receiver<(String, Value)>)> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let url = format!("http://{}/v1/", listener.local_addr()?).parse()?;
    let (acts, (log, requests)) = (acts.to_vec(), channel());
    thread::spawn(move || -> Result<()> {
        let mut stalled = Vec::new();
        for (stream, act) in listener.incoming().zip(acts) {
            let mut stream = BufReader::new(stream?);
            let mut head = String::new();
            while stream.read_line(&mut head)? > "\r\n".len() {}
            let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
            let body = stream.by_ref().take(length.unwrap().parse()?);
            log.send((head, serde_json::from_reader(body)?))?;
            let (status, body) = match act {
                Act::Say(text) => {
                    (200, json!({"choices": [{"message": {"content": text}}]}).to_string())
                }
                Act::Send(status, body) => (status, body.to_owned()),
                Act::HangUp => continue,
                Act::Stall => {
                    stalled.push(stream);
                    continue;
                }
            };
            let head = "retry-after: 0\r\nconnection: close";
            write!(stream.get_mut(), "HTTP/1.1 {status} X\r\n{head}\r\n\r\n{body}")?;
        }
        Ok(())
    });
    let (model, key) = (Some("tiny".into()), Some("secret".into()));
    Ok((Llm::new(Endpoint { url, model, key, max_tokens: 9, timeout, retries: 2 })?, requests))
}

const PATIENT: Duration = Duration::from_secs(60);

/// The first question or the error, and how many requests it took.
fn first_question(acts: &[Act], timeout: Duration) -> (Result<String>, usize) {
    let (llm, requests) = scripted(acts, timeout).unwrap();
    let question = llm.ask(&dialog("a dog", &[])).map(|question| question.unwrap().text);
    (question, requests.try_iter().count())
}

#[test]
fn the_request_has_the_dialog_and_a_repeat_is_drawn_again() -> Result<()> {
    let acts = [Act::Say("WHERE is it?"), Act::Say("I see."), Act::Say("Fine. Is it day? Say.")];
    let (llm, requests) = scripted(&acts, PATIENT)?;
    let question = llm.ask(&dialog("a dog", &["Where is it? park"]))?.unwrap();
    assert_eq!(question.text, "Is it day?");
    assert_eq!(question.suggestions, ["yes", "no"]);

    let ((head, first), (_, second)) = (requests.recv()?, requests.recv()?);
    assert!(head.starts_with("POST /v1/chat/completions "), "{head}");
    assert!(head.contains("authorization: Bearer secret"), "{head}");
    assert_eq!((&first["model"], &first["max_completion_tokens"]), (&json!("tiny"), &json!(9)));
    assert!(first["messages"].as_array().unwrap().ends_with(&[
        json!({"role": "user", "content": "My photo: a dog"}),
        json!({"role": "assistant", "content": "Where is it?"}),
        json!({"role": "user", "content": "park"}),
    ]));
    assert_ne!(first["seed"], second["seed"]);
    Ok(())
}

#[test]
fn passing_faults_are_retried() -> Result<()> {
    for faults in [[Act::Send(429, ""), Act::Send(503, "")], [Act::HangUp, Act::Send(500, "")]] {
        let (question, requests) =
            first_question(&[faults[0], faults[1], Act::Say("Who?")], PATIENT);
        assert_eq!((question?.as_str(), requests), ("Who?", 3));
    }
    Ok(())
}

#[test]
fn a_failure_names_its_cause() {
    for (act, cause, attempts) in [
        (Act::Send(503, "loading"), "503 Service Unavailable: loading", 3),
        (Act::Send(401, "bad key"), "401 Unauthorized: bad key", 1),
        (Act::Send(200, "<html>"), "not a chat completion", 1),
        (Act::Say(""), "asked no question", 8),
    ] {
        let (question, requests) = first_question(&[act; 9], PATIENT);
        let message = failure(question);
        assert!(message.contains(cause) && !message.contains("secret"), "{message}");
        assert_eq!(requests, attempts, "{message}");
    }
}

#[test]
fn a_silent_server_times_out() {
    let message = failure(first_question(&[Act::Stall; 4], Duration::from_millis(100)).0);
    assert!(message.contains("attempt 3") && message.contains("timed out"), "{message}");
}
