//! The search as a web page on loopback.
//!
//! The page has no script, and the server no sessions: each address holds its whole dialog.

mod address;
mod guard;
mod page;
mod pictures;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;

use crate::finder::Finder;
use page::Page;
use pictures::{Pictures, Size};

/// Each worker may hold a whole decoded photo, so their number bounds the memory used.
const WORKERS: usize = 4;

/// A port on loopback.
pub struct Server(TcpListener);

impl Server {
    /// Claims a port, or any free one for 0.
    pub fn bind(port: u16) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        listener.map(Self).with_context(|| format!("cannot listen on port {port}; try --port 0"))
    }

    /// Where the server listens.
    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.0.local_addr()?)
    }

    /// Serves until the process ends.
    pub fn run(self, finder: Finder) -> Result<()> {
        let routes = Router::new()
            .route("/", get(search))
            .route("/style.css", get(([(header::CONTENT_TYPE, "text/css")], page::STYLE)))
            .route("/{size}/{photo}", get(picture))
            .layer(axum::middleware::from_fn(guard::own_pages_only))
            .with_state(Arc::new(Site { finder, pictures: Pictures::default() }));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .max_blocking_threads(WORKERS)
            .enable_all()
            .build()?;
        self.0.set_nonblocking(true)?;
        runtime.block_on(async {
            Ok(axum::serve(tokio::net::TcpListener::from_std(self.0)?, routes).await?)
        })
    }
}

struct Site {
    finder: Finder,
    pictures: Pictures,
}

async fn search(State(site): State<Arc<Site>>, Query(fields): Query<address::Fields>) -> Response {
    in_worker(move || {
        let mut page = Page::blank(site.finder.index());
        let status = match address::dialog(&fields) {
            Ok(None) => Ok(()),
            Ok(Some(dialog)) => {
                page.fill(&site.finder, dialog).map_err(|e| (StatusCode::INTERNAL_SERVER_ERROR, e))
            }
            Err(error) => Err((StatusCode::BAD_REQUEST, error)),
        };
        match status {
            Ok(()) => Html(page.render(None)).into_response(),
            Err((status, error)) => (status, Html(page.render(Some(&error)))).into_response(),
        }
    })
    .await
}

/// Photos go by number, so no address can name a file outside the index.
async fn picture(
    State(site): State<Arc<Site>>,
    Path((size, photo)): Path<(String, String)>,
) -> Response {
    let photo = photo.parse().ok().filter(|&photo| photo < site.finder.index().names().len());
    let (Some(size), Some(photo)) = (Size::named(&size), photo) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    in_worker(move || match site.pictures.jpeg(site.finder.index(), photo, size) {
        Ok(jpeg) => ([(header::CONTENT_TYPE, "image/jpeg")], jpeg).into_response(),
        Err(error) => (StatusCode::NOT_FOUND, format!("{error:#}")).into_response(),
    })
    .await
}

async fn in_worker(work: impl FnOnce() -> Response + Send + 'static) -> Response {
    let response = tokio::task::spawn_blocking(work).await;
    response.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}
