//! The file in which vectors are kept between runs, each under the hash of what it was made from.
//!
//! It is a safetensors file with the tensors `keys` (n by 16 bytes) and `vectors` (n by d floats),
//! both little-endian, and the version of this layout under `chatir` in its metadata.

use std::collections::{BTreeMap, HashMap};
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use safetensors::tensor::{Dtype, SafeTensors, TensorView};
use xxhash_rust::xxh3::xxh3_128;

use crate::disk;
use crate::encoder::Vector;

const VERSION_FIELD: &str = "chatir";
const VERSION: u32 = 1;

/// What a vector is filed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u128);

impl Key {
    /// The key of whatever these bytes identify.
    pub fn of(identity: &[u8]) -> Self {
        Self(xxh3_128(identity))
    }
}

/// Vectors by key, all from one encoder.
pub struct Store {
    path: PathBuf,
    vectors: BTreeMap<Key, Vector>,
    changed: bool,
}

impl Store {
    /// Reads the file at `path`, or starts empty if there is none. A file that cannot be understood
    /// is an error, so that it is never overwritten.
    pub fn open(path: PathBuf) -> Result<Self> {
        let vectors = match std::fs::read(&path) {
            Ok(bytes) => decode(&bytes).with_context(|| {
                format!("cannot use {}; delete it to have it made again", path.display())
            })?,
            Err(error) if error.kind() == ErrorKind::NotFound => BTreeMap::new(),
            Err(error) => bail!("cannot read {}: {error}", path.display()),
        };
        Ok(Self { path, vectors, changed: false })
    }

    /// The vector under a key.
    pub fn get(&self, key: Key) -> Option<&Vector> {
        self.vectors.get(&key)
    }

    /// Adds vectors, in memory only.
    pub fn extend(&mut self, entries: impl IntoIterator<Item = (Key, Vector)>) {
        for (key, vector) in entries {
            self.vectors.insert(key, vector);
            self.changed = true;
        }
    }

    /// Drops the vectors that are not wanted, in memory only.
    pub fn retain(&mut self, wanted: impl Fn(Key) -> bool) {
        let before = self.vectors.len();
        self.vectors.retain(|&key, _| wanted(key));
        self.changed |= self.vectors.len() < before;
    }

    /// Replaces the file in one step, if anything has changed.
    pub fn save(&mut self) -> Result<()> {
        if self.changed {
            disk::write_atomically(&self.path, &encode(&self.vectors)?)?;
            self.changed = false;
        }
        Ok(())
    }
}

fn encode(entries: &BTreeMap<Key, Vector>) -> Result<Vec<u8>> {
    let (count, width) = (entries.len(), entries.values().next().map_or(0, Vec::len));
    let keys: Vec<u8> = entries.keys().flat_map(|key| key.0.to_le_bytes()).collect();
    let vectors: Vec<u8> = entries.values().flatten().flat_map(|x| x.to_le_bytes()).collect();
    let tensors = [
        ("keys", TensorView::new(Dtype::U8, vec![count, size_of::<Key>()], &keys)?),
        ("vectors", TensorView::new(Dtype::F32, vec![count, width], &vectors)?),
    ];
    let metadata = HashMap::from([(VERSION_FIELD.to_owned(), VERSION.to_string())]);
    Ok(safetensors::serialize(tensors, Some(metadata))?)
}

fn decode(bytes: &[u8]) -> Result<BTreeMap<Key, Vector>> {
    let (_, header) = SafeTensors::read_metadata(bytes).context("it is damaged")?;
    let version = header.metadata().as_ref().and_then(|fields| fields.get(VERSION_FIELD));
    let version = version.context("it has no format version")?;
    ensure!(
        *version == VERSION.to_string(),
        "it has format {version}, and this release of chatir reads only format {VERSION}"
    );

    let file = SafeTensors::deserialize(bytes)?;
    let (keys, vectors) = (file.tensor("keys")?, file.tensor("vectors")?);
    let keys = keys.data().as_chunks().0.iter().map(|&key| Key(u128::from_le_bytes(key)));
    let (Dtype::F32, &[count, width]) = (vectors.dtype(), vectors.shape()) else {
        bail!("its vectors are not a matrix of floats");
    };
    ensure!(keys.len() == count, "it has {} keys for {count} vectors", keys.len());
    let mut floats = vectors.data().as_chunks().0.iter().map(|&x| f32::from_le_bytes(x));
    Ok(keys.map(|key| (key, floats.by_ref().take(width).collect())).collect())
}
