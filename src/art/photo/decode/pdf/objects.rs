//! Reading a PDF's dictionaries, where any value may be a reference, and any may be missing.

use std::iter;

use lopdf::{Dictionary, Document, Object, Stream};

use crate::art::photo::decode::fault::{OrDamaged, Outcome};

#[derive(Clone, Copy)]
pub struct Value<'a> {
    document: &'a Document,
    object: &'a Object,
}

impl<'a> Value<'a> {
    pub fn new(document: &'a Document, object: &'a Object) -> Option<Self> {
        let object = document.dereference(object).ok()?.1;
        (!object.is_null()).then_some(Self { document, object })
    }

    /// From a dictionary, or from a stream's.
    pub fn get(self, key: impl AsRef<[u8]>) -> Option<Self> {
        let of_stream = || self.stream().map(|stream| &stream.dict);
        let dictionary: &Dictionary = self.object.as_dict().ok().or_else(of_stream)?;
        Self::new(self.document, dictionary.get(key.as_ref()).ok()?)
    }

    /// From a page, or from the nearest group of pages that has it.
    pub fn inherited(self, key: &str) -> Option<Self> {
        const DEEPEST: usize = 64;
        let lineage = iter::successors(Some(self), |node| node.get("Parent"));
        lineage.take(DEEPEST).find_map(|node| node.get(key))
    }

    /// An array's items. Anything else is a list of one.
    pub fn items(self) -> impl Iterator<Item = Option<Self>> {
        let objects =
            self.object.as_array().map_or(std::slice::from_ref(self.object), Vec::as_slice);
        objects.iter().map(move |object| Self::new(self.document, object))
    }

    pub fn item(self, index: usize) -> Option<Self> {
        self.items().nth(index)?
    }

    pub fn name(self) -> Option<&'a [u8]> {
        self.object.as_name().ok()
    }

    pub fn number(self) -> Option<f64> {
        self.object.as_float().ok().map(f64::from)
    }

    pub fn number_at(self, key: &str) -> Option<f64> {
        self.get(key)?.number()
    }

    pub fn numbers<const N: usize>(self) -> Option<[f64; N]> {
        let numbers: Option<Vec<f64>> = self.items().map(|item| item?.number()).collect();
        numbers?.try_into().ok()
    }

    pub fn is_true(self, key: &str) -> bool {
        self.get(key).is_some_and(|value| matches!(value.object, Object::Boolean(true)))
    }

    pub fn stream(self) -> Option<&'a Stream> {
        self.object.as_stream().ok()
    }

    /// A string's bytes, or at most `limit` of a stream's.
    pub fn bytes(self, limit: usize) -> Outcome<Vec<u8>> {
        match self.object.as_str() {
            Ok(string) => Ok(string.to_vec()),
            Err(_) => self.unfiltered(self.filters().count(), limit),
        }
    }

    /// The names of a stream's filters, in the order in which they are undone.
    pub fn filters(self) -> impl Iterator<Item = &'a [u8]> {
        self.get("Filter").into_iter().flat_map(Self::items).filter_map(|filter| filter?.name())
    }

    pub fn filter_settings(self, index: usize) -> Option<Self> {
        self.get("DecodeParms")?.item(index)
    }

    /// A stream with its first `count` filters undone. lopdf follows no references to their
    /// settings, so they are given to it one at a time.
    pub fn unfiltered(self, count: usize, limit: usize) -> Outcome<Vec<u8>> {
        let mut data = self.stream().or_damaged()?.content.clone();
        for (index, filter) in self.filters().take(count).enumerate() {
            let mut step = Dictionary::from_iter([("Filter", Object::Name(filter.to_vec()))]);
            if let Some(settings) = self.filter_settings(index) {
                step.set("DecodeParms", settings.object.clone());
            }
            data = Stream::new(step, data).decompressed_content_with_limit(limit).or_damaged()?;
        }
        Ok(data)
    }
}
