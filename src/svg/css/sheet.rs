//! Style sheets, and the order in which their declarations cascade.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use selectors::context::SelectorCaches;
use selectors::parser::Component;
use usvg::roxmltree::Node;

use super::budget::Budget;
use super::media;
use super::rules::{self, Declaration, Item};
use super::selector::{self, Selector};
use super::syntax::{MAX_DEPTH, comma_separated};
use crate::base::geom::Size;

/// The rules of all of a drawing's `<style>` elements.
#[derive(Default)]
pub struct StyleSheet {
    /// The viewport's size, against which `@media` queries are evaluated.
    viewport: Size,
    rules: Vec<StyleRule>,
    /// The indices of the rules, under a class that an element must have to match, or under the
    /// empty name. Editors write a class for each colour, and trying every rule on each element is
    /// slow.
    by_class: HashMap<String, Vec<usize>>,
    /// The names of the cascade layers, in the order in which they first appear.
    layers: Vec<String>,
    caches: RefCell<SelectorCaches>,
    skipped: Vec<Skipped>,
}

pub enum Skipped {
    Import,
    /// A CSS rule that cannot be applied, named by its selectors or its at-keyword.
    Rule(String),
}

struct StyleRule {
    selector: Selector,
    layer: usize,
    declarations: Rc<[Declaration]>,
}

/// The rule that a block of CSS is nested in.
#[derive(Clone, Copy)]
struct Parent<'a> {
    /// The selectors of the nearest style rule, if any.
    selectors: Option<&'a str>,
    layer: usize,
    depth: usize,
}

const UNLAYERED: usize = usize::MAX;

impl StyleSheet {
    pub fn new(viewport: Size) -> Self {
        Self { viewport, ..Self::default() }
    }

    /// Adds one `<style>` element's rules, and gives those that cannot be applied.
    pub fn add(&mut self, css: &str, media: &str) -> Vec<Skipped> {
        let top = Parent { selectors: None, layer: UNLAYERED, depth: 0 };
        match media::matches(media, self.viewport) {
            Some(true) => self.block(css, top),
            Some(false) => {}
            None => self.skipped.push(Skipped::Rule(media.to_owned())),
        }
        std::mem::take(&mut self.skipped)
    }

    /// The declarations for `node`, its `style` attribute's among them. Later ones win.
    pub fn declarations(&self, node: Node, budget: &Budget) -> Vec<Declaration> {
        let classes = node.attribute("class").unwrap_or_default().split_whitespace().chain([""]);
        let candidates = classes.filter_map(|class| self.by_class.get(class)).flatten();
        let (mut caches, mut ranked) = (self.caches.borrow_mut(), Vec::new());
        for &index in candidates.take_while(|_| !budget.is_spent()) {
            let StyleRule { selector, layer, declarations } = &self.rules[index];
            if selector::matches(selector, node, budget, &mut caches) {
                for it in declarations.iter().take_while(|it| budget.read(&it.value).is_some()) {
                    // Among important declarations, the order of layers is reversed.
                    let layer = if it.is_important { UNLAYERED - layer } else { *layer };
                    ranked.push(((layer, selector.specificity(), index), it));
                }
            }
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        let inline = node.attribute("style").into_iter().flat_map(rules::declarations);
        let mut all: Vec<_> = ranked.into_iter().map(|(_, it)| it.clone()).chain(inline).collect();
        all.sort_by_key(|declaration| declaration.is_important);
        all
    }

    fn block(&mut self, css: &str, parent: Parent) {
        if let Some(selectors) = parent.selectors {
            self.style_rule(selectors, rules::declarations(css).collect(), parent.layer);
        }
        let inner = Parent { depth: parent.depth + 1, ..parent };
        for item in rules::parse(css, parent.selectors.is_some()) {
            let Item::Rule { name, prelude, block } = item else { continue };
            let applied = match &name {
                _ if inner.depth > MAX_DEPTH => None,
                Some(name) => self.at_rule(name, &prelude, block, inner),
                None => unnested(&prelude, parent.selectors)
                    .map(|all| self.block(block, Parent { selectors: Some(&all), ..inner })),
            };
            let name = name.map_or(String::new(), |name| format!("@{name} "));
            self.skipped.extend(applied.is_none().then(|| Skipped::Rule(name + &prelude)));
        }
    }

    fn style_rule(&mut self, selectors: &str, declarations: Rc<[Declaration]>, layer: usize) {
        for text in comma_separated(selectors).into_iter().filter(|_| !declarations.is_empty()) {
            let Some(selector) = selector::parse(text) else {
                self.skipped.push(Skipped::Rule(text.to_owned()));
                continue;
            };
            let class = selector.iter().find_map(|component| match component {
                Component::Class(class) => Some(class.0.clone()),
                _ => None,
            });
            self.by_class.entry(class.unwrap_or_default()).or_default().push(self.rules.len());
            self.rules.push(StyleRule { selector, layer, declarations: declarations.clone() });
        }
    }

    /// Applies an at-rule, such as `@media`. None if it is not understood.
    fn at_rule(&mut self, name: &str, prelude: &str, block: &str, parent: Parent) -> Option<()> {
        match name {
            "media" if media::matches(prelude, self.viewport)? => self.block(block, parent),
            "supports" if media::is_supported(prelude)? => self.block(block, parent),
            "layer" => {
                let named =
                    comma_separated(prelude).into_iter().map(|name| self.layer(name)).last();
                let layer = named.unwrap_or_else(|| self.layer(""));
                self.block(block, Parent { layer, ..parent });
            }
            "property" => {
                let initial = rules::declarations(block).filter(|it| it.name == "initial-value");
                let defaults = initial.map(|it| Declaration { name: prelude.into(), ..it });
                self.style_rule(":where(:root)", defaults.collect(), 0);
            }
            // A web font that is missing is reported with the text that is set in it.
            "import" if !prelude.contains("fonts.") => self.skipped.push(Skipped::Import),
            "media" | "supports" | "import" | "font-face" | "charset" | "namespace" | "page" => {}
            // An animation is reported where it is used.
            name if name.ends_with("keyframes") => {}
            _ => return None,
        }
        Some(())
    }

    /// A layer's position in the order of layers. Each anonymous layer is a new one.
    fn layer(&mut self, name: &str) -> usize {
        let known = self.layers.iter().position(|known| known == name && !name.is_empty());
        known.unwrap_or_else(|| {
            self.layers.push(name.to_owned());
            self.layers.len() - 1
        })
    }
}

/// A nested rule's selectors, with `&` written out.
fn unnested(selectors: &str, outer: Option<&str>) -> Option<String> {
    /// The limit on the selectors' length, which each level of nesting can multiply.
    const LONGEST: usize = 100_000;
    let Some(outer) = outer else { return Some(selectors.to_owned()) };
    (selectors.len().saturating_mul(outer.len()) < LONGEST).then_some(())?;
    let outer = format!(":is({outer})");
    let whole = |own: &str| match own.contains('&') {
        true => own.replace('&', &outer),
        false => format!("{outer} {own}"),
    };
    Some(comma_separated(selectors).into_iter().map(whole).collect::<Vec<_>>().join(","))
}
