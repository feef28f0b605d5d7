//! Style sheets, and the order in which their declarations count.

use std::rc::Rc;

use usvg::roxmltree::Node;

use super::budget::Budget;
use super::media;
use super::selector::{Selector, Specificity};
use super::syntax::{DEEPEST, is_name, list, statements, without_comments};
use crate::base::geom::Size;

/// The rules of all of a drawing's `<style>` elements.
pub struct Sheet {
    /// What media queries are asked of.
    window: Size,
    rules: Vec<Rule>,
    layers: Vec<String>,
    skipped: Vec<Skipped>,
}

pub enum Skipped {
    Import,
    /// With the text before its block.
    Rule(String),
}

struct Rule {
    selector: Selector,
    rank: (usize, Specificity),
    declarations: Rc<[Declaration]>,
}

#[derive(Clone)]
pub struct Declaration {
    pub name: String,
    pub value: String,
    is_important: bool,
}

/// Where a block stands.
#[derive(Clone, Copy)]
struct Nest<'a> {
    /// Of the style rule round it, if any.
    selectors: Option<&'a str>,
    layer: usize,
    depth: usize,
}

impl Sheet {
    pub fn new(window: Size) -> Self {
        Self { window, rules: Vec::new(), layers: Vec::new(), skipped: Vec::new() }
    }

    /// Gives the parts of `css` that cannot be applied.
    pub fn add(&mut self, css: &str, media: &str) -> Vec<Skipped> {
        const ABOVE_ALL_LAYERS: usize = usize::MAX;
        let top = Nest { selectors: None, layer: ABOVE_ALL_LAYERS, depth: 0 };
        match media::matches(media, self.window) {
            Some(true) => self.block(&without_comments(css), top),
            Some(false) => {}
            None => self.skipped.push(Skipped::Rule(media.to_owned())),
        }
        std::mem::take(&mut self.skipped)
    }

    /// The declarations for `node`, its `style` attribute's among them. Each beats those before.
    pub fn declarations(&self, node: Node, budget: &Budget) -> Vec<Declaration> {
        let mut rules: Vec<&Rule> =
            self.rules.iter().filter(|rule| rule.selector.matches(node, budget)).collect();
        rules.sort_by_key(|rule| rule.rank);
        let from_rules = rules.iter().flat_map(|rule| rule.declarations.iter());
        let affordable = from_rules.take_while(|it| budget.copy(&it.value).is_some());
        let inline = node.attribute("style").map(|style| declarations(&without_comments(style)));
        let mut all: Vec<_> = affordable.cloned().chain(inline.into_iter().flatten()).collect();
        all.sort_by_key(|declaration| declaration.is_important);
        all
    }

    fn block(&mut self, block: &str, nest: Nest) {
        if let Some(selectors) = nest.selectors {
            self.style_rule(selectors, declarations(block).into(), nest.layer);
        }
        let inner = Nest { depth: nest.depth + 1, ..nest };
        for (head, block) in statements(block) {
            let applied = match (head.strip_prefix('@'), block) {
                _ if inner.depth > DEEPEST => None,
                (Some(rule), _) => self.at_rule(rule, block.unwrap_or_default(), inner),
                (None, Some(block)) => nested(head, nest.selectors)
                    .map(|all| self.block(block, Nest { selectors: Some(&all), ..inner })),
                (None, None) => Some(()),
            };
            self.skipped.extend(applied.is_none().then(|| Skipped::Rule(head.to_owned())));
        }
    }

    fn style_rule(&mut self, selectors: &str, declarations: Rc<[Declaration]>, layer: usize) {
        for text in list(selectors).into_iter().filter(|_| !declarations.is_empty()) {
            match Selector::parse(text) {
                Some(selector) => {
                    let rank = (layer, selector.specificity());
                    self.rules.push(Rule { selector, rank, declarations: declarations.clone() });
                }
                None => self.skipped.push(Skipped::Rule(text.to_owned())),
            }
        }
    }

    fn at_rule(&mut self, rule: &str, block: &str, nest: Nest) -> Option<()> {
        let (name, query) = rule.split_at(rule.find(|c| !is_name(c)).unwrap_or(rule.len()));
        match &*name.to_ascii_lowercase() {
            "media" if media::matches(query, self.window)? => self.block(block, nest),
            "supports" if media::is_supported(query)? => self.block(block, nest),
            "layer" => {
                let named = list(query).into_iter().map(|name| self.layer(name)).last();
                self.block(block, Nest { layer: named.unwrap_or(self.layers.len()), ..nest });
            }
            "property" => {
                let initial =
                    declarations(block).into_iter().filter(|it| it.name == "initial-value");
                let name = || query.trim().to_owned();
                let defaults = initial.map(|initial| Declaration { name: name(), ..initial });
                self.style_rule(":where(:root)", defaults.collect(), 0);
            }
            // A web font that is missing is reported with the text that is set in it.
            "import" if !query.contains("fonts.") => self.skipped.push(Skipped::Import),
            "media" | "supports" | "import" | "font-face" | "charset" | "namespace" | "page" => {}
            // An animation is reported where it is used.
            name if name.ends_with("keyframes") => {}
            _ => return None,
        }
        Some(())
    }

    /// Layers count in the order in which they are first named.
    fn layer(&mut self, name: &str) -> usize {
        self.layers.iter().position(|known| known == name).unwrap_or_else(|| {
            self.layers.push(name.to_owned());
            self.layers.len() - 1
        })
    }
}

/// A nested rule's selectors, with `&` written out.
fn nested(selectors: &str, outer: Option<&str>) -> Option<String> {
    /// Each level can multiply the length.
    const LONGEST: usize = 100_000;
    let Some(outer) = outer else { return Some(selectors.to_owned()) };
    (selectors.len().saturating_mul(outer.len()) < LONGEST).then_some(())?;
    let outer = format!(":is({outer})");
    let whole = |own: &str| match own.contains('&') {
        true => own.replace('&', &outer),
        false => format!("{outer} {own}"),
    };
    Some(list(selectors).into_iter().map(whole).collect::<Vec<_>>().join(","))
}

fn declarations(block: &str) -> Vec<Declaration> {
    let declaration = |(text, block): (&str, Option<&str>)| {
        let (name, value) = text.split_once(':').filter(|_| block.is_none())?;
        let is_flag = |(_, flag): &(&str, &str)| flag.trim().eq_ignore_ascii_case("important");
        let important = value.rsplit_once('!').filter(is_flag).map(|(value, _)| value);
        let name = name.trim();
        Some(Declaration {
            name: if name.starts_with("--") { name.to_owned() } else { name.to_ascii_lowercase() },
            value: important.unwrap_or(value).trim().to_owned(),
            is_important: important.is_some(),
        })
    };
    statements(block).filter_map(declaration).collect()
}
