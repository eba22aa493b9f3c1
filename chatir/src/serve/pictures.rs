//! The indexed photos as JPEGs that any browser can show.

use anyhow::Result;
use axum::body::Bytes;

use crate::index::Index;
use crate::memo::Memo;
use crate::photo;

const THUMBNAILS_KEPT: usize = 500;

#[derive(Clone, Copy)]
pub enum Size {
    Thumbnail,
    Large,
}

impl Size {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Thumbnail, Self::Large].into_iter().find(|size| size.name() == name)
    }

    pub fn address(self, photo: usize) -> String {
        format!("/{}/{photo}", self.name())
    }

    fn name(self) -> &'static str {
        match self {
            Self::Thumbnail => "thumbnails",
            Self::Large => "photos",
        }
    }

    fn longest_side(self) -> u32 {
        match self {
            Self::Thumbnail => 400,
            Self::Large => 2400,
        }
    }
}

/// Thumbnails are kept, because one round's best matches are mostly the next one's too.
#[derive(Default)]
pub struct Pictures(Memo<usize, Bytes, THUMBNAILS_KEPT>);

impl Pictures {
    pub fn jpeg(&self, index: &Index, photo: usize, size: Size) -> Result<Bytes> {
        let make = || photo::thumbnail(&index.path(photo), size.longest_side()).map(Bytes::from);
        match size {
            Size::Thumbnail => self.0.get_or(photo, make),
            Size::Large => make(),
        }
    }
}
