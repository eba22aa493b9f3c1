//! Finding photos, and keeping their vectors up to date on disk.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use chatir::index::{Cache, Collection, Index, Key, Store, Tally, update};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::toy::{Toy, failure, paint};

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

struct Album {
    folder: TempDir,
    toy: Toy,
    skipped: Vec<String>,
}

impl Album {
    fn of(names: &[&str]) -> Result<Self> {
        let album = Self { folder: TempDir::new()?, toy: Toy::default(), skipped: Vec::new() };
        names.iter().try_for_each(|name| paint(&album.path(name), RED))?;
        Ok(album)
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join("photos").join(name)
    }

    fn index(&mut self, source: &str) -> Result<(Index, Tally)> {
        self.skipped.clear();
        let cache = Cache::new(self.folder.path().join("cache"));
        update(Collection::open(&self.path(source))?, &self.toy, &cache, |file| {
            self.skipped.push(file.path.file_name().unwrap().to_string_lossy().into_owned());
        })
    }

    fn embeds(&mut self, source: &str) -> usize {
        self.index(source).unwrap().1.embedded
    }

    fn stored(&self) -> PathBuf {
        let entries = WalkDir::new(self.folder.path().join("cache")).into_iter().flatten();
        entries.map(|entry| entry.into_path()).find(|path| path.is_file()).unwrap()
    }
}

#[test]
fn only_new_and_changed_photos_are_embedded() -> Result<()> {
    let mut album = Album::of(&["a.png", "trip/b.PNG", ".hidden/c.png", "._a.png"])?;
    assert_eq!([album.embeds(""), album.embeds("")], [2, 0]);
    let size_for_two = album.stored().metadata()?.len();

    paint(&album.path("a.png"), BLUE)?;
    File::options().write(true).open(album.path("a.png"))?.set_modified(SystemTime::UNIX_EPOCH)?;
    fs::remove_file(album.path("trip/b.PNG"))?;
    paint(&album.path("new.png"), RED)?;
    let (index, tally) = album.index("")?;
    assert_eq!(tally, Tally { embedded: 2, skipped: 0 });
    assert_eq!(index.names(), ["a.png", "new.png"].map(PathBuf::from));
    assert_eq!(index.similarities(&[&vec![0.0, 0.0, 1.0]])?, [[1.0, 0.0]]);
    assert_eq!(album.stored().metadata()?.len(), size_for_two, "stale vectors are kept");
    Ok(())
}

#[test]
fn each_model_has_an_index_of_its_own() -> Result<()> {
    let mut album = Album::of(&["a.png"])?;
    let embedded = [1, 2, 1].map(|fingerprint| {
        album.toy.fingerprint = fingerprint;
        album.embeds("")
    });
    assert_eq!(embedded, [1, 1, 0]);
    Ok(())
}

#[test]
fn what_cannot_be_read_is_reported_and_skipped() -> Result<()> {
    let mut album = Album::of(&["good.png"])?;
    for name in ["phone.HEIC", "text.jpg", "notes.txt"] {
        fs::write(album.path(name), "not a picture")?;
    }
    fs::write(album.path("cut.png"), &fs::read(album.path("good.png"))?[..45])?;
    assert_eq!(album.index("")?.1, Tally { embedded: 1, skipped: 3 });
    assert_eq!(album.skipped, ["phone.HEIC", "cut.png", "text.jpg"]);

    fs::remove_file(album.path("good.png"))?;
    assert!(failure(album.index("")).contains("has no photos that can be read"));
    Ok(())
}

#[test]
fn a_list_names_photos_from_its_own_folder_or_the_working_one() -> Result<()> {
    let mut album = Album::of(&["a.png", "b.png", "unlisted.png"])?;
    let list = serde_json::json!(["b.png", album.path("a.png"), "./b.png", "gone.png"]);
    fs::write(album.path("list.json"), list.to_string())?;
    let (index, _) = album.index("list.json")?;
    assert_eq!([index.path(0), index.path(1)], [album.path("b.png"), album.path("a.png")]);
    assert_eq!((index.names().len(), &album.skipped[..]), (2, &["gone.png".to_owned()][..]));

    fs::write(album.path("list.json"), r#"["tests/real/picture.png"]"#)?;
    assert_eq!(album.index("list.json")?.0.path(0), Path::new("tests/real/picture.png"));

    fs::write(album.path("list.json"), "[1]")?;
    assert!(failure(album.index("list.json")).contains("list of photo paths: invalid type"));
    Ok(())
}

#[test]
fn a_listed_photo_that_is_away_keeps_its_vector() -> Result<()> {
    let mut album = Album::of(&["a.png", "drive/b.png"])?;
    fs::write(album.path("list.json"), r#"["a.png", "drive/b.png"]"#)?;
    assert_eq!(album.embeds("list.json"), 2);
    fs::rename(album.path("drive"), album.path("unplugged"))?;
    assert_eq!(album.index("list.json")?.0.names().len(), 1);
    fs::rename(album.path("unplugged"), album.path("drive"))?;
    assert_eq!(album.embeds("list.json"), 0);
    Ok(())
}

#[cfg(target_os = "linux")]
#[test]
fn odd_names_and_looping_links_do_no_harm() -> Result<()> {
    use std::os::unix::ffi::OsStrExt;
    let mut album = Album::of(&["line\nbreak.png"])?;
    paint(&album.path(std::ffi::OsStr::from_bytes(b"caf\xe9.png")), RED)?;
    std::os::unix::fs::symlink(album.path(""), album.path("loop"))?;
    assert_eq!([album.embeds(""), album.embeds("")], [2, 0]);
    Ok(())
}

/// Format 1, spelt out. Every later release must go on reading this.
fn format_1(version: char) -> Vec<u8> {
    let header = r#"{"__metadata__":{"chatir":"V"},
        "vectors":{"dtype":"F32","shape":[1,2],"data_offsets":[0,8]},
        "keys":{"dtype":"U8","shape":[1,16],"data_offsets":[8,24]}}"#
        .replace('V', &version.to_string());
    let xxh3_of_nothing = 0x99aa_06d3_0147_98d8_6001_c324_468d_497f_u128;
    let vector = [0.6_f32, 0.8].map(f32::to_le_bytes).concat();
    let length = (header.len() as u64).to_le_bytes();
    [&length[..], header.as_bytes(), &vector, &xxh3_of_nothing.to_le_bytes()].concat()
}

#[test]
fn format_1_is_read() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, format_1('1'))?;
    assert_eq!(Store::open(file.path().into())?.get(Key::of(b"")), Some(&vec![0.6, 0.8]));
    Ok(())
}

#[test]
fn a_newer_or_damaged_index_is_named_and_left_alone() -> Result<()> {
    let mut album = Album::of(&["a.png"])?;
    album.index("")?;
    let stored = album.stored();
    let cut = fs::read(&stored)?[..50].to_vec();
    for (bytes, cause) in [(format_1('2'), "it has format 2"), (cut, "it is damaged")] {
        fs::write(&stored, &bytes)?;
        let message = failure(album.index(""));
        assert!(message.contains(cause) && message.contains(stored.to_str().unwrap()), "{message}");
        assert_eq!(fs::read(&stored)?, bytes);
    }
    Ok(())
}
