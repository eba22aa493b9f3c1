//! Keeping other web sites, open in the same browser, away from the photos.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; img-src 'self'; style-src 'self'; form-action 'self'; \
         frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    // A photo's number changes with its collection.
    ("cache-control", "no-store"),
];

pub async fn own_pages_only(request: Request, next: Next) -> Response {
    if !is_allowed(&request) {
        return (StatusCode::FORBIDDEN, "Open the address that chatir printed.").into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn is_allowed(request: &Request) -> bool {
    let header = |name| request.headers().get(name).and_then(|value| value.to_str().ok());
    // A site can point a name of its own at loopback, but the browser still sends that name.
    let host = header("host").and_then(|host| host.parse::<Authority>().ok());
    let is_local = host.is_some_and(|host| matches!(host.host(), "127.0.0.1" | "localhost"));
    // A site may link to the empty page, but not run searches, which can cost money with an LLM.
    let is_foreign = matches!(header("sec-fetch-site"), Some("cross-site" | "same-site"));
    is_local && (!is_foreign || request.uri() == "/")
}
