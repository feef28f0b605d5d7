//! An element that can be changed, and written out again.

use std::borrow::Cow;
use std::fmt::Write;

use crate::base::limits::SVG_BYTES;
use crate::base::problem::Problem;
use crate::svg::bounds::too_large;
use crate::svg::xml::{SOURCE_OFFSET, SVG_NAMESPACE, escaped};

/// The properties that usvg reads from a `style` attribute alone.
const STYLE_ONLY: [&str; 4] = ["mix-blend-mode", "isolation", "font-kerning", "image-rendering"];

#[derive(Clone)]
pub struct Element<'a> {
    pub name: &'a str,
    /// The byte at which the element starts in the user's file.
    pub offset: usize,
    /// The attributes, with each CSS property as one more.
    attributes: Vec<(&'a str, Cow<'a, str>)>,
    pub children: Vec<Child<'a>>,
}

#[derive(Clone)]
pub enum Child<'a> {
    Element(Element<'a>),
    Text(&'a str),
}

impl<'a> Element<'a> {
    pub fn new(name: &'a str, offset: usize) -> Self {
        Self { name, offset, attributes: Vec::new(), children: Vec::new() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| &**value)
    }

    pub fn take(&mut self, name: &str) -> Option<Cow<'a, str>> {
        let index = self.attributes.iter().position(|(own, _)| *own == name)?;
        Some(self.attributes.remove(index).1)
    }

    pub fn set(&mut self, name: &'a str, value: impl Into<Cow<'a, str>>) {
        self.take(name);
        self.attributes.push((name, value.into()));
    }

    pub fn elements(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter_map(|child| match child {
            Child::Element(element) => Some(element),
            Child::Text(_) => None,
        })
    }

    /// Whether this element or any inside it passes the `test`.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.elements().any(|element| element.any(test))
    }

    /// Visits each descendant, and then this element.
    pub fn visit(&mut self, visitor: &mut impl FnMut(&mut Self)) {
        for child in &mut self.children {
            if let Child::Element(element) = child {
                element.visit(visitor);
            }
        }
        visitor(self);
    }

    /// The text of an SVG that has this element as its root.
    pub fn written(&mut self) -> Result<String, Problem> {
        let mut text = String::new();
        self.set("xmlns", SVG_NAMESPACE);
        self.write(&mut text).map_err(|_| too_large())?;
        Ok(text)
    }

    fn write(&self, out: &mut String) -> std::fmt::Result {
        /// How many times the file size limit an SVG may grow to, once its styles and `<use>`s are
        /// written out.
        const GROWTH: u64 = 6;
        if out.len() as u64 > GROWTH * SVG_BYTES {
            return Err(std::fmt::Error);
        }
        write!(out, r#"<{} {SOURCE_OFFSET}="{}""#, self.name, self.offset)?;
        let mut style = String::new();
        for (name, value) in &self.attributes {
            match STYLE_ONLY.contains(name) {
                true => write!(style, "{name}:{};", escaped(value))?,
                false => write!(out, r#" {name}="{}""#, escaped(value))?,
            }
        }
        write!(out, r#" style="{style}">"#)?;
        for child in &self.children {
            match child {
                Child::Element(element) => element.write(out)?,
                Child::Text(text) => *out += &escaped(text),
            }
        }
        write!(out, "</{}>", self.name)
    }
}
