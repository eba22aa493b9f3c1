//! What the server gives out, and to whom. `tests/browser` uses the page itself.

use std::thread;

use anyhow::Result;
use chatir::serve::Server;
use reqwest::blocking::{Client, Response};

use crate::toy::World;

struct Site {
    world: World,
    origin: String,
}

impl Site {
    fn start() -> Result<Self> {
        let (world, server) = (World::new()?, Server::bind(0)?);
        assert!(server.address()?.ip().is_loopback());
        let (origin, finder) = (format!("http://{}", server.address()?), world.finder());
        thread::spawn(|| server.run(finder));
        Ok(Self { world, origin })
    }

    fn get(&self, path: &str, headers: &[(&str, &str)]) -> Response {
        let client = Client::builder().no_proxy().build().unwrap();
        let request = client.get(format!("{}{path}", self.origin));
        headers.iter().fold(request, |it, (name, value)| it.header(*name, *value)).send().unwrap()
    }
}

#[test]
fn only_indexed_photos_are_served() -> Result<()> {
    let site = Site::start()?;
    for path in ["/thumbnails/0", "/thumbnails/0", "/photos/29"] {
        assert_eq!(image::load_from_memory(&site.get(path, &[]).bytes()?)?.width(), 8);
    }
    std::fs::write(site.world.folder.path().join("notes.txt"), "private")?;
    std::fs::write(site.world.library.index.path(1), "no longer a photo")?;
    for path in
        ["/photos/30", "/photos/1", "/photos/notes.txt", "/photos/..%2Fnotes.txt", "/notes.txt"]
    {
        assert_eq!(site.get(path, &[]).status(), 404, "{path}");
    }
    Ok(())
}

#[test]
fn other_sites_get_nothing() -> Result<()> {
    let site = Site::start()?;
    let foreign = [("sec-fetch-site", "cross-site")];
    assert_eq!(site.get("/", &[("host", "localhost.example")]).status(), 403);
    assert_eq!(site.get("/photos/0", &foreign).status(), 403);
    assert_eq!(site.get("/?caption=dog", &foreign).status(), 403);
    assert_eq!(site.get("/", &foreign).status(), 200);
    Ok(())
}

#[test]
fn a_bad_address_says_what_is_wrong() -> Result<()> {
    let site = Site::start()?;
    for (query, cause) in [
        ("+".to_owned(), "has no words"),
        ("dog&q=Who".to_owned(), "needs one answer"),
        ("dog".to_owned() + &"&q=Who&a=me".repeat(11), "at most 10 rounds"),
        ("dog".repeat(700), "longer than 2000"),
    ] {
        let response = site.get(&format!("/?caption={query}"), &[]);
        assert_eq!(response.status(), 400);
        assert!(response.text()?.contains(cause), "{cause}");
    }
    Ok(())
}
