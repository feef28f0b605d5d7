//! The fonts of the user's computer, which are the last resort for a character.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use usvg::fontdb::{self, Database, ID};

use super::font::{Font, draws};

/// The fonts that a user's own words are set in.
#[derive(Clone)]
pub struct Fonts {
    /// The deck's.
    pub own: Option<Font>,
    pub installed: Installed,
}

/// The built-in fonts, then the system's. Reading them is slow, so it waits until one is needed.
#[derive(Clone)]
pub struct Installed(Arc<Inner>);

struct Inner {
    add_system_fonts: Box<dyn Fn(&mut Database) + Send + Sync>,
    database: OnceLock<Arc<Database>>,
    fallbacks: OnceLock<Vec<ID>>,
    loaded: Mutex<Vec<(ID, Font)>>,
}

impl Installed {
    pub fn new(add_system_fonts: impl Fn(&mut Database) + Send + Sync + 'static) -> Self {
        Self(Arc::new(Inner {
            add_system_fonts: Box::new(add_system_fonts),
            database: OnceLock::new(),
            fallbacks: OnceLock::new(),
            loaded: Mutex::default(),
        }))
    }

    pub fn database(&self) -> &Arc<Database> {
        self.0.database.get_or_init(|| {
            let mut fonts = Database::new();
            for data in [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::ITALIC_TTF] {
                fonts.load_font_source(fontdb::Source::Binary(Arc::new(data)));
            }
            (self.0.add_system_fonts)(&mut fonts);
            Arc::new(fonts)
        })
    }

    /// A font that can draw `character`.
    pub fn font_for(&self, character: char) -> Option<Font> {
        let id = self.face_for(character, &[])?;
        let mut loaded = self.0.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, font)) = loaded.iter().find(|(known, _)| *known == id) {
            return Some(font.clone());
        }
        let font =
            self.database().with_face_data(id, |data, i| Font::parse(data.to_vec(), i))??;
        loaded.push((id, font.clone()));
        Some(font)
    }

    /// The best face for `character`, apart from those already `tried`.
    pub fn face_for(&self, character: char, tried: &[ID]) -> Option<ID> {
        let can_draw = |id| {
            self.database().with_face_data(id, |data, i| draws(data, i, character)) == Some(true)
        };
        self.fallbacks().iter().copied().find(|&id| !tried.contains(&id) && can_draw(id))
    }

    /// Those most like the built-in bold first. The order does not depend on how the system
    /// lists them, so that the same deck gives the same bytes.
    fn fallbacks(&self) -> &[ID] {
        self.0.fallbacks.get_or_init(|| {
            let mut faces: Vec<&fontdb::FaceInfo> = self.database().faces().collect();
            // macOS has a font that draws a box for every character.
            faces.retain(|face| !face.post_script_name.contains("LastResort"));
            faces.sort_by_key(|face| {
                let name = &face.post_script_name;
                let slanted = face.style != fontdb::Style::Normal;
                (
                    slanted,
                    face.monospaced,
                    !name.contains("Sans"),
                    face.weight.0.abs_diff(700),
                    name,
                )
            });
            faces.into_iter().map(|face| face.id).collect()
        })
    }
}
