//! Which font draws each character, and which emoji are pictures.

use std::borrow::Cow;

use usvg::fontdb::Weight;

use crate::draw::emoji;
use crate::draw::font::{Font, is_invisible};
use crate::draw::installed::Installed;
use crate::draw::picture::Picture;

#[derive(Clone)]
pub struct Typefaces {
    /// The fonts to try, in order of preference.
    pub fonts: Vec<Font>,
    pub installed: Option<Installed>,
    /// The weight that an installed font should match.
    pub weight: Weight,
}

impl Typefaces {
    pub fn regular() -> Self {
        Self { fonts: vec![Font::regular()], installed: None, weight: Weight::NORMAL }
    }

    pub fn bold() -> Self {
        Self { fonts: vec![Font::bold()], installed: None, weight: Weight::BOLD }
    }

    pub fn font_for(&self, character: char) -> Option<Font> {
        let own = self.fonts.iter().find(|font| is_invisible(character) || font.covers(character));
        own.cloned().or_else(|| self.installed.as_ref()?.font_for(character, self.weight))
    }

    /// An emoji's picture, unless it is better set as type, or no colour font has it.
    pub fn picture_of(&self, emoji: &str) -> Option<Picture> {
        let installed = self.installed.as_ref()?;
        if !emoji::wants_colour(emoji) && self.has_outlines(emoji) {
            return None;
        }
        let mut own = self.fonts.iter().filter(|font| font.has_colour());
        let own = own.find_map(|font| installed.emoji(emoji, Some(font)));
        own.or_else(|| installed.emoji(emoji, None))
    }

    pub fn lacks(&self, emoji: &str) -> bool {
        self.picture_of(emoji).is_none() && !self.has_outlines(emoji)
    }

    /// `text` without the emoji that no font has, nor the gaps that they leave.
    pub fn printable<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let mut kept = Cow::Borrowed(text);
        for range in emoji::find(text).into_iter().rev() {
            if self.lacks(&text[range.clone()]) {
                kept.to_mut().replace_range(range, " ");
            }
        }
        match kept {
            Cow::Owned(kept) => {
                kept.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").into()
            }
            whole => whole,
        }
    }

    fn has_outlines(&self, text: &str) -> bool {
        text.chars().all(|character| self.font_for(character).is_some())
    }
}
