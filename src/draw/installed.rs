//! The fonts of the user's computer, which are the last resort for a character.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use usvg::FontData;
use usvg::fontdb::{self, Database, FaceInfo, ID, Stretch, Weight};

use super::emoji;
use super::font::{Font, has_outline};
use super::picture::Picture;

/// The fonts that a user's own words are set in.
#[derive(Clone)]
pub struct Fonts {
    /// The font that the deck names, if any.
    pub own: Option<Font>,
    pub installed: Installed,
}

/// The built-in fonts, then the system's. Reading them is slow, so it waits until one is needed.
#[derive(Clone)]
pub struct Installed {
    shared: Arc<Shared>,
    has_grey_emoji: bool,
}

struct Shared {
    add_system_fonts: Box<dyn Fn(&mut Database) + Send + Sync>,
    database: OnceLock<Database>,
    colour_faces: OnceLock<Vec<ID>>,
    files: Mutex<HashMap<ID, Option<FontData>>>,
    found: Mutex<Found>,
}

/// The results of earlier searches for fonts and emoji, kept so that each is stored once in a PDF.
#[derive(Default)]
struct Found {
    faces: HashMap<(char, Weight), Option<ID>>,
    fonts: HashMap<(ID, Weight), Option<Font>>,
    emoji: Vec<(EmojiQuery, Option<Picture>)>,
}

#[derive(PartialEq)]
struct EmojiQuery {
    emoji: String,
    font: Option<Font>,
    in_grey: bool,
}

impl Installed {
    pub fn new(add_system_fonts: impl Fn(&mut Database) + Send + Sync + 'static) -> Self {
        let shared = Shared {
            add_system_fonts: Box::new(add_system_fonts),
            database: OnceLock::new(),
            colour_faces: OnceLock::new(),
            files: Mutex::default(),
            found: Mutex::default(),
        };
        Self { shared: Arc::new(shared), has_grey_emoji: false }
    }

    pub fn with_grey_emoji(self, has_grey_emoji: bool) -> Self {
        Self { has_grey_emoji, ..self }
    }

    pub fn database(&self) -> &Database {
        self.shared.database.get_or_init(|| {
            let mut fonts = Database::new();
            for data in [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::ITALIC_TTF] {
                fonts.load_font_source(fontdb::Source::Binary(Arc::new(data)));
            }
            (self.shared.add_system_fonts)(&mut fonts);
            fonts
        })
    }

    /// The file that holds a face. It is read once, and shared by all who use the face.
    pub fn file(&self, id: ID) -> Option<FontData> {
        let copy = |data: &[u8], index| FontData::new(data.to_vec(), index);
        let read = || self.database().with_face_data(id, copy);
        self.shared.files.lock().entry(id).or_insert_with(read).clone()
    }

    /// A font that has an outline for `character`, as near as can be to `weight`.
    pub fn font_for(&self, character: char, weight: Weight) -> Option<Font> {
        let mut found = self.shared.found.lock();
        let search = || self.face_for(character, weight, fontdb::Style::Normal, &[]);
        let id = (*found.faces.entry((character, weight)).or_insert_with(search))?;
        let load = || Font::at_weight(self.file(id)?, weight);
        found.fonts.entry((id, weight)).or_insert_with(load).clone()
    }

    /// The best face with an outline for `character`, apart from those already `tried`. The order
    /// does not depend on how the system lists them, so that the same deck gives the same bytes.
    pub fn face_for(
        &self,
        character: char,
        weight: Weight,
        style: fontdb::Style,
        tried: &[ID],
    ) -> Option<ID> {
        let is_upright = |style| style == fontdb::Style::Normal;
        let mut faces: Vec<&FaceInfo> = self.database().faces().collect();
        // macOS has a font that draws a box for every character.
        faces.retain(|face| !face.post_script_name.contains("LastResort"));
        faces.retain(|face| !tried.contains(&face.id));
        faces.sort_by_cached_key(|face| {
            (
                is_upright(face.style) != is_upright(style),
                face.monospaced,
                face.weight.0.abs_diff(weight.0),
                !face.post_script_name.contains("Sans"),
                face.stretch != Stretch::Normal,
                &face.post_script_name,
            )
        });
        let can_draw = |data: &[u8], index| has_outline(data, index, character);
        let mut ids = faces.into_iter().map(|face| face.id);
        ids.find(|&id| self.database().with_face_data(id, can_draw) == Some(true))
    }

    /// A colour font for `character`, if it is an emoji, apart from those already `tried`.
    pub fn colour_face_for(&self, character: char, tried: &[ID]) -> Option<ID> {
        let text = character.to_string();
        (!emoji::find(&text).is_empty() && emoji::wants_colour(&text)).then_some(())?;
        self.colour_faces_with(&text).find(|id| !tried.contains(id))
    }

    fn colour_faces_with(&self, emoji: &str) -> impl Iterator<Item = ID> {
        let has_it = move |data: &[u8], index| emoji::is_in(emoji, data, index);
        let faces = self.colour_faces().iter().copied();
        faces.filter(move |&id| self.database().with_face_data(id, has_it) == Some(true))
    }

    /// The installed colour fonts, with those made for emoji first.
    fn colour_faces(&self) -> &[ID] {
        self.shared.colour_faces.get_or_init(|| {
            let fonts = self.database();
            let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
            faces.retain(|face| fonts.with_face_data(face.id, emoji::is_colour_font) == Some(true));
            faces.sort_by_key(|face| {
                (!face.post_script_name.contains("Emoji"), &face.post_script_name)
            });
            faces.into_iter().map(|face| face.id).collect()
        })
    }

    /// An emoji's picture in this `font`, or with none given, in any installed one.
    pub fn emoji(&self, emoji: &str, font: Option<&Font>) -> Option<Picture> {
        let in_grey = self.has_grey_emoji;
        let query = EmojiQuery { emoji: emoji.to_owned(), font: font.cloned(), in_grey };
        let mut found = self.shared.found.lock();
        if let Some((_, picture)) = found.emoji.iter().find(|(known, _)| *known == query) {
            return picture.clone();
        }
        let draw = |file: &FontData| emoji::picture(emoji, file, in_grey);
        let picture = match font {
            Some(font) => draw(font.file()),
            None => self.colour_faces_with(emoji).find_map(|id| draw(&self.file(id)?)),
        };
        found.emoji.push((query, picture.clone()));
        picture
    }
}
