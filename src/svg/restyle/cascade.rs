//! Gives each element the one value that counts for each of its properties.

use std::borrow::Cow;
use std::cell::Cell;

use svgtypes::FontShorthand;
use usvg::roxmltree::{Document, NS_XML_URI, Node};

use super::element::{Child, Element};
use super::values::{self, ValueType};
use super::{strokes, transforms};
use crate::base::geom::Size;
use crate::base::problem::Problem;
use crate::svg::context::Context;
use crate::svg::css::syntax::{pixels, space_separated};
use crate::svg::css::{Budget, Declaration, Scope, Skipped, StyleSheet};
use crate::svg::xml::{Ids, SOURCE_OFFSET, href, ids, is_svg, target};
use crate::svg::{bounds, losses, unsupported};

pub fn apply<'a>(
    document: &'a Document,
    viewport: Size,
    context: &Context,
) -> Result<Element<'a>, Problem> {
    let mut sheet = StyleSheet::new(viewport);
    let is_css =
        |node: &Node| node.attribute("type").is_none_or(|it| ["text/css", ""].contains(&it));
    for style in document.descendants().filter(|node| node.has_tag_name("style")).filter(is_css) {
        let css: String =
            style.children().filter(Node::is_text).filter_map(|it| it.text()).collect();
        for skipped in sheet.add(&css, style.attribute("media").unwrap_or_default()) {
            context.report(
                style,
                match skipped {
                    Skipped::Import => losses::outside_style(),
                    Skipped::Rule(head) => losses::skipped_rule(&head),
                },
            );
        }
    }
    let cascade =
        Cascade { sheet, ids: ids(document), budget: Budget::new(), variables_used: Cell::new(0) };
    let root = cascade.element(document.root_element(), &Scope::default());
    if cascade.budget.is_spent() { Err(bounds::too_much_style()) } else { Ok(root) }
}

struct Cascade<'a, 'input> {
    sheet: StyleSheet,
    ids: Ids<'a, 'input>,
    budget: Budget,
    variables_used: Cell<usize>,
}

impl<'a, 'input> Cascade<'a, 'input> {
    fn element(&self, node: Node<'a, 'input>, outer: &Scope) -> Element<'a> {
        let declarations = self.sheet.declarations(node, &self.budget);
        let scope = self.scope(node, &declarations, outer);
        let mut element = Element::new(node.tag_name().name(), node.range().start);
        self.copy_attributes(node, &mut element, &scope);
        for Declaration { name, value, .. } in &declarations {
            self.declare(&mut element, name, value, &scope);
        }
        prepend_separate_transforms(&mut element, |name| self.last(&declarations, name, &scope));
        self.work_round_usvg(&mut element);

        let is_html = || node.ancestors().any(|outer| outer.has_tag_name("foreignObject"));
        for child in node.children().filter(|child| !child.has_tag_name("style")) {
            if child.is_text() {
                element.children.extend(child.text().map(Child::Text));
            } else if child.is_element() && (is_svg(child) || is_html()) {
                element.children.push(Child::Element(self.element(child, &scope)));
            }
        }
        if element.name == "use" {
            self.expand_use(node, &mut element, &scope);
        }
        element
    }

    fn scope<'s>(&self, node: Node, declared: &'s [Declaration], outer: &'s Scope) -> Scope<'s> {
        let mut scope = Scope::within(outer);
        let variables =
            declared.iter().filter(|it| it.name.starts_with("--") && it.value != "inherit");
        scope.variables.extend(variables.map(|it| (&*it.name, &*it.value)));
        if let Some(schemes) = self.last(declared, "color-scheme", &scope) {
            scope.is_dark = schemes.contains("dark") && !schemes.contains("light");
        }
        let own = self.last(declared, "color", &scope).or(node.attribute("color").map(From::from));
        let resolved =
            |own: String| Some(self.value("color", ValueType::Colour, &own, &scope)?.into_owned());
        scope.colour = own.and_then(resolved).filter(|colour| colour != "inherit");
        scope
    }

    fn last(&self, declarations: &[Declaration], name: &str, scope: &Scope) -> Option<String> {
        let found = declarations.iter().rfind(|declaration| declaration.name == name)?;
        scope.substitute(&found.value, &self.budget)
    }

    fn copy_attributes(&self, node: Node<'a, 'input>, element: &mut Element<'a>, scope: &Scope) {
        for attribute in node.attributes() {
            let (name, value) = (attribute.name(), attribute.value());
            match (attribute.namespace(), name) {
                (Some(NS_XML_URI), "space") => element.set("xml:space", value),
                (_, "href") => element.set(name, href(node).unwrap_or(value)),
                // Browsers ignore `requiredFeatures`, and take blending and isolation from CSS alone.
                (_, "requiredFeatures" | "mix-blend-mode" | "isolation") => {}
                (Some(_), _) | (_, "style" | "class" | SOURCE_OFFSET) => {}
                (None, _) => match values::property(name) {
                    Some((name, value_type)) if name != "d" => {
                        self.set_resolved(element, name, value_type, value, scope)
                    }
                    _ => element.set(name, value),
                },
            }
        }
    }

    fn declare(&self, element: &mut Element<'a>, name: &str, value: &str, scope: &Scope) {
        let filled = || scope.substitute(value, &self.budget).unwrap_or_default();
        let mut declare = |name, value: &str| self.declare(element, name, value, scope);
        match (name, values::property(name)) {
            ("marker", _) => {
                for name in ["marker-start", "marker-mid", "marker-end"] {
                    declare(name, value);
                }
            }
            ("font", _) => match FontShorthand::from_str(&filled()) {
                Ok(font) => {
                    longhands(font).into_iter().for_each(|(name, value)| declare(name, value))
                }
                Err(_) => element.set("font", filled()),
            },
            ("background", _) if !value.contains("gradient(") => declare("background-color", value),
            ("text-decoration-line", _) => declare("text-decoration", value),
            ("mask-image", _) if value.starts_with("url(#") => declare("mask", value),
            (_, Some((_, ValueType::Geometry))) if !values::has_geometry(element.name, name) => {}
            (_, Some((name, value_type))) => {
                self.set_resolved(element, name, value_type, value, scope)
            }
            (_, None) => {
                unsupported::property(name)
                    .into_iter()
                    .for_each(|name| element.set(name, filled()));
            }
        }
    }

    /// Sets a CSS property on an element. A value that is not understood yields to an earlier one;
    /// if there is no earlier one, it is set as it is, for `invalid` to report.
    fn set_resolved(
        &self,
        element: &mut Element<'a>,
        name: &'a str,
        value_type: ValueType,
        value: &str,
        scope: &Scope,
    ) {
        let is = |keyword: &str| value.trim().eq_ignore_ascii_case(keyword);
        match self.value(name, value_type, value, scope) {
            _ if values::is_blank(value) => {}
            _ if is("initial") && name == "fill" => element.set(name, "black"),
            _ if is("initial") && name == "stroke" => element.set(name, "none"),
            _ if is("initial") || is("unset") || is("revert") => drop(element.take(name)),
            Some(value) => element.set(name, value.into_owned()),
            None if element.get(name).is_none() => element.set(name, value.to_owned()),
            None => {}
        }
    }

    fn value<'v>(
        &self,
        name: &str,
        value_type: ValueType,
        value: &'v str,
        scope: &Scope,
    ) -> Option<Cow<'v, str>> {
        if !values::has_variable(value) {
            return values::resolved(name, value_type, value, scope);
        }
        self.variables_used.update(|count| count + 1);
        let filled = scope.substitute(value, &self.budget)?;
        Some(values::resolved(name, value_type, &filled, scope)?.into_owned().into())
    }

    fn work_round_usvg(&self, element: &mut Element<'a>) {
        if element.take("white-space").is_some_and(|it| ["pre", "pre-wrap"].contains(&&*it)) {
            element.set("xml:space", "preserve");
        }
        // usvg drops an element whose filter is missing, where browsers draw it unfiltered.
        if let Some(filter) = element.get("filter").filter(|filter| filter.starts_with("url("))
            && target(filter, &self.ids).is_none_or(|it| !it.has_tag_name("filter"))
        {
            let filter = element.take("filter").unwrap_or_default();
            element.set("missing-filter", filter);
        }
        for name in ["fill", "stroke"] {
            let Some(paint) = element.get(name) else { continue };
            let is_server =
                |it: Node| it.has_tag_name("pattern") || it.tag_name().name().ends_with("Gradient");
            if let [url, fallback] = space_separated(paint)[..]
                && url.starts_with("url(")
                && !target(url, &self.ids).is_some_and(is_server)
            {
                element.set(name, fallback.to_owned());
            }
        }
    }

    /// Replaces a `<use>` with a group holding a copy of its target, if CSS styles the copy
    /// differently.
    fn expand_use(
        &self,
        node: Node<'a, 'input>,
        copy: &mut Element<'a>,
        scope: &Scope,
    ) -> Option<()> {
        let original = self.ids.get(href(node)?.strip_prefix('#')?)?;
        (!node.parent()?.has_tag_name("clipPath") && !self.budget.is_spent()).then_some(())?;
        let [x, y] = ["x", "y"].map(|name| pixels(copy.get(name).unwrap_or("0")));
        let (shift, used_before) = (format!("translate({} {})", x?, y?), self.variables_used.get());
        let mut inner = self.element(*original, scope);
        let is_measured = |it: &Element| strokes::is_measured(it) || transforms::is_measured(it);
        (self.variables_used.get() > used_before || inner.any(&is_measured)).then_some(())?;

        inner.visit(&mut |element| drop(element.take("id")));
        if ["symbol", "svg"].contains(&inner.name) {
            inner.name = "svg";
            for side in ["width", "height"] {
                copy.take(side).into_iter().for_each(|length| inner.set(side, length));
            }
        }
        let own = copy.take("transform").unwrap_or_default();
        copy.set("transform", format!("{} {shift}", own.trim_end_matches("none")));
        copy.take("href");
        (copy.name, copy.children) = ("g", vec![Child::Element(inner)]);
        Some(())
    }
}

fn longhands(font: FontShorthand<'_>) -> [(&'static str, &str); 6] {
    [
        ("font-style", font.font_style.unwrap_or("normal")),
        ("font-variant", font.font_variant.unwrap_or("normal")),
        ("font-weight", font.font_weight.unwrap_or("normal")),
        ("font-stretch", font.font_stretch.unwrap_or("normal")),
        ("font-size", font.font_size),
        ("font-family", font.font_family),
    ]
}

/// Folds `scale: 2` and its like into `transform`, after which they are applied.
fn prepend_separate_transforms(element: &mut Element, declared: impl Fn(&str) -> Option<String>) {
    for name in ["scale", "rotate", "translate"] {
        if let Some(value) = declared(name).filter(|value| value != "none") {
            let rest = element.take("transform").unwrap_or_default();
            element.set("transform", format!("{name}({value}) {rest}"));
        }
    }
}
