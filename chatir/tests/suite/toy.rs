//! An encoder whose vectors can be worked out by hand, and a small world of photos for it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use chatir::dialog::{Dialog, Round, words};
use chatir::encoder::{Encoder, Vector, normalised};
use chatir::finder::Finder;
use chatir::index::{Cache, Index};
use chatir::questioner::Gain;
use chatir::search::{Bayes, Library, Phrasebook};
use image::{Rgb, RgbImage};
use tempfile::TempDir;

pub const MAX_WORDS: usize = 12;

const ANIMALS: [&str; 2] = ["dog", "horse"];
const COATS: [&str; 3] = ["black", "white", "brown"];
const PLACES: [&str; 5] = ["beach", "park", "forest", "kitchen", "lagoon"];
/// One axis for each word above, one that only photos have, and one that only texts have.
const WIDTH: usize = ANIMALS.len() + COATS.len() + PLACES.len() + 2;
/// Makes a shared word worth a cosine of about 0.08, as it is with the real encoder.
const OWN_AXIS: f32 = 3.2;

/// Sees only the words above in a text, and only the first pixel of a photo.
#[derive(Default)]
pub struct Toy {
    pub fingerprint: u128,
    pub texts_embedded: AtomicUsize,
}

fn bag_of_words(text: &str, own_axis: usize) -> Vector {
    let words = words(text);
    let known = ANIMALS.iter().chain(&COATS).chain(&PLACES);
    let mut vector: Vec<_> = known.map(|axis| f32::from(words.iter().any(|w| w == axis))).collect();
    vector.resize(WIDTH, 0.0);
    vector[own_axis] = OWN_AXIS;
    normalised(vector)
}

impl Encoder for Toy {
    fn fingerprint(&self) -> u128 {
        self.fingerprint
    }

    fn photo_side(&self) -> u32 {
        4
    }

    fn embed_photos(&self, photos: &[RgbImage]) -> Result<Vec<Vector>> {
        Ok(photos.iter().map(|photo| normalised(photo[(0, 0)].0.map(f32::from).to_vec())).collect())
    }

    fn fits(&self, text: &str) -> Result<bool> {
        Ok(words(text).len() <= MAX_WORDS && text.len() <= 10 * MAX_WORDS)
    }

    fn embed_texts(&self, texts: &[&str]) -> Result<Vec<Vector>> {
        self.texts_embedded.fetch_add(texts.len(), Ordering::Relaxed);
        let embed = |text: &&str| {
            ensure!(self.fits(text)?, "too long");
            Ok(bag_of_words(text, WIDTH - 1))
        };
        texts.iter().map(embed).collect()
    }
}

pub fn paint(path: &Path, colour: [u8; 3]) -> Result<()> {
    std::fs::create_dir_all(path.parent().unwrap())?;
    Ok(RgbImage::from_pixel(8, 6, Rgb(colour)).save(path)?)
}

/// Thirty photos, each named for what it shows, such as `black dog beach.png`. The red of a
/// photo's pixels is its number.
pub struct World {
    pub folder: TempDir,
    pub library: Arc<Library>,
    pub bayes: Arc<Bayes>,
}

impl World {
    pub fn new() -> Result<Self> {
        let folder = TempDir::new()?;
        let (mut names, mut vectors) = (Vec::new(), Vec::new());
        for animal in ANIMALS {
            for coat in COATS {
                for place in PLACES {
                    let name = format!("{coat} {animal} {place}.png");
                    paint(&folder.path().join(&name), [names.len() as u8, 0, 0])?;
                    vectors.push(bag_of_words(&name, WIDTH - 2));
                    names.push(PathBuf::from(name));
                }
            }
        }
        let index = Index::new(folder.path().into(), names, &vectors.iter().collect::<Vec<_>>())?;
        let phrasebook = phrasebook(Arc::default(), folder.path())?;
        let library = Arc::new(Library::new(index, phrasebook));
        Ok(Self { bayes: Arc::new(Bayes::new(Arc::clone(&library))?), library, folder })
    }

    pub fn finder(&self) -> Finder {
        let fusion = Arc::clone(&self.bayes);
        Finder { questioner: Box::new(Gain(Arc::clone(&fusion))), fusion }
    }

    pub fn name(&self, photo: usize) -> &str {
        self.library.index.names()[photo].file_stem().unwrap().to_str().unwrap()
    }
}

pub fn phrasebook(toy: Arc<Toy>, folder: &Path) -> Result<Phrasebook> {
    let store = Cache::new(folder.join("cache")).phrases(&*toy)?;
    Ok(Phrasebook::new(toy, store))
}

/// What a person would answer of the photo with this name, if they could.
pub fn true_answer(name: &str, question: &str) -> String {
    let [coat, animal, place] = name.split(' ').collect::<Vec<_>>()[..] else { unreachable!() };
    let answer = match question {
        "Where was the photo taken?" => place,
        "What is the main subject?" | "What animal is it?" => animal,
        _ if question.starts_with("What colour") => coat,
        _ => "don't know",
    };
    answer.to_owned()
}

pub fn dialog(caption: &str, rounds: &[&str]) -> Dialog {
    let mut dialog = Dialog::new(caption).unwrap();
    dialog.rounds.extend(rounds.iter().map(|round| Round::parse(round).unwrap()));
    dialog
}

/// The whole message of an error that must happen.
pub fn failure<T>(result: Result<T>) -> String {
    format!("{:#}", result.err().expect("an error"))
}
