//! What the `selectors` crate needs to know, to parse selectors and match them to an SVG's elements.

use std::fmt;
use std::num::NonZeroUsize;
use std::ptr::NonNull;

use cssparser::{ParseError, ToCss};
use precomputed_hash::PrecomputedHash;
use selectors::attr::{AttrSelectorOperation, CaseSensitivity, NamespaceConstraint};
use selectors::bloom::BloomFilter;
use selectors::context::{
    MatchingContext, MatchingForInvalidation, MatchingMode, NeedsSelectorFlags, QuirksMode,
    SelectorCaches,
};
use selectors::matching::{ElementSelectorFlags, matches_selector};
use selectors::parser::{NonTSPseudoClass, PseudoElement, SelectorParseErrorKind};
use selectors::{OpaqueElement, SelectorImpl};
use usvg::roxmltree::Node;

use super::budget::Budget;
use crate::svg::xml::listed;

pub type Selector = selectors::parser::Selector<Svg>;
type Parsed<T> = Result<T, ParseError<SelectorParseErrorKind>>;

pub fn parse(text: &str) -> Option<Selector> {
    /// The limit on sibling combinators in a selector, since matching recurses once for each.
    const MOST_SIBLINGS: usize = 64;
    (text.matches(['+', '~']).count() <= MOST_SIBLINGS).then_some(())?;
    cssparser::Parser::new(text).parse_entirely(|input| Selector::parse(&Svg, input)).ok()
}

pub fn matches(
    selector: &Selector,
    node: Node,
    budget: &Budget,
    caches: &mut SelectorCaches,
) -> bool {
    let (flags, invalidation) = (NeedsSelectorFlags::No, MatchingForInvalidation::No);
    let mut context = MatchingContext::new(
        MatchingMode::Normal,
        None,
        caches,
        QuirksMode::NoQuirks,
        flags,
        invalidation,
    );
    budget.spend(1).is_some()
        && matches_selector(selector, 0, None, Candidate(node, budget), &mut context)
}

/// A name or a value in a CSS selector. As a pseudo-class it is the language of `:lang()`, or is
/// empty for a state such as `:hover`, which never applies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(pub String);

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl ToCss for Name {
    fn to_css<W: fmt::Write>(&self, out: &mut W) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// A hash that `selectors` asks for. It serves only Bloom filters, and none is used.
impl PrecomputedHash for Name {
    fn precomputed_hash(&self) -> u32 {
        0
    }
}

impl PseudoElement for Name {}

impl NonTSPseudoClass for Name {
    fn is_active_or_hover(&self) -> bool {
        false
    }

    fn is_user_action_state(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Svg;

impl SelectorImpl for Svg {
    type ExtraMatchingData<'a> = ();
    type AttrValue = Name;
    type Identifier = Name;
    type LocalName = Name;
    type NamespaceUrl = Name;
    type NamespacePrefix = Name;
    type BorrowedNamespaceUrl = Name;
    type BorrowedLocalName = Name;
    type NonTSPseudoClass = Name;
    type PseudoElement = Name;
}

impl<'i> selectors::Parser<'i> for Svg {
    type Impl = Self;
    type Error = SelectorParseErrorKind;

    fn parse_is_and_where(&self) -> bool {
        true
    }

    fn parse_has(&self) -> bool {
        true
    }

    fn parse_non_ts_pseudo_class(&self, name: &str) -> Parsed<Name> {
        const STATES: &str =
            "hover active focus focus-visible focus-within visited target checked disabled host";
        let is_state = listed(STATES, &name.to_ascii_lowercase());
        is_state.then(Name::default).ok_or_else(ParseError::unexpected_token)
    }

    fn parse_non_ts_functional_pseudo_class(
        &self,
        name: &str,
        input: &mut cssparser::Parser<'i>,
        _: bool,
    ) -> Parsed<Name> {
        let language = Name(input.expect_ident_or_string()?.to_ascii_lowercase());
        name.eq_ignore_ascii_case("lang")
            .then_some(language)
            .ok_or_else(ParseError::unexpected_token)
    }

    fn parse_pseudo_element(&self, name: &str) -> Parsed<Name> {
        Ok(name.into())
    }

    /// Accepts every namespace prefix, since names are matched whatever their namespace.
    fn namespace_for_prefix(&self, prefix: &Name) -> Option<Name> {
        Some(prefix.clone())
    }
}

/// An element to be matched. Once the budget is spent it has no relatives, which ends the search.
#[derive(Clone, Copy, Debug)]
struct Candidate<'a, 'input>(Node<'a, 'input>, &'a Budget);

impl<'a, 'input> Candidate<'a, 'input> {
    fn step_to(self, relative: Option<Node<'a, 'input>>) -> Option<Self> {
        self.1.spend(1).and(relative).map(|node| Self(node, self.1))
    }

    fn attribute(self, name: &str) -> Option<&'a str> {
        let value = self.0.attributes().find(|attribute| attribute.name() == name)?.value();
        self.1.read(value).map(|()| value)
    }
}

impl selectors::Element for Candidate<'_, '_> {
    type Impl = Svg;

    /// An element's identity. `selectors` only compares identities, so the node's number will do.
    fn opaque(&self) -> OpaqueElement {
        let number = NonZeroUsize::MIN.saturating_add(self.0.id().get_usize());
        OpaqueElement::from_ptr(NonNull::without_provenance(number))
    }

    fn parent_element(&self) -> Option<Self> {
        self.step_to(self.0.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.step_to(self.0.prev_sibling_element())
    }

    fn next_sibling_element(&self) -> Option<Self> {
        self.step_to(self.0.next_sibling_element())
    }

    fn first_element_child(&self) -> Option<Self> {
        self.step_to(self.0.first_element_child())
    }

    fn is_root(&self) -> bool {
        self.0.parent_element().is_none()
    }

    fn is_empty(&self) -> bool {
        !self.0.children().any(|it| it.is_element() || it.is_text())
    }

    fn is_same_type(&self, other: &Self) -> bool {
        self.0.tag_name() == other.0.tag_name()
    }

    fn has_namespace(&self, _: &Name) -> bool {
        true
    }

    fn has_local_name(&self, name: &Name) -> bool {
        self.0.tag_name().name() == name.0
    }

    fn has_id(&self, id: &Name, _: CaseSensitivity) -> bool {
        self.attribute("id") == Some(&id.0)
    }

    fn has_class(&self, class: &Name, _: CaseSensitivity) -> bool {
        self.attribute("class").is_some_and(|all| all.split_whitespace().any(|it| it == class.0))
    }

    fn attr_matches(
        &self,
        _: &NamespaceConstraint<&Name>,
        name: &Name,
        operation: &AttrSelectorOperation<&Name>,
    ) -> bool {
        self.attribute(&name.0).is_some_and(|value| operation.eval_str(value))
    }

    fn match_non_ts_pseudo_class(&self, language: &Name, _: &mut MatchingContext<Svg>) -> bool {
        let own = self.0.ancestors().find_map(|outer| Candidate(outer, self.1).attribute("lang"));
        own.is_some_and(|own| {
            format!("{own}-").to_lowercase().starts_with(&format!("{}-", language.0))
        })
    }

    // An SVG on paper has no pseudo-elements, links, HTML or shadow trees.
    fn match_pseudo_element(&self, _: &Name, _: &mut MatchingContext<Svg>) -> bool {
        false
    }

    fn is_pseudo_element(&self) -> bool {
        false
    }

    fn is_link(&self) -> bool {
        false
    }

    fn is_html_element_in_html_document(&self) -> bool {
        false
    }

    fn is_html_slot_element(&self) -> bool {
        false
    }

    fn parent_node_is_shadow_root(&self) -> bool {
        false
    }

    fn containing_shadow_host(&self) -> Option<Self> {
        None
    }

    fn has_custom_state(&self, _: &Name) -> bool {
        false
    }

    fn imported_part(&self, _: &Name) -> Option<Name> {
        None
    }

    fn is_part(&self, _: &Name) -> bool {
        false
    }

    fn apply_selector_flags(&self, _: ElementSelectorFlags) {}

    fn add_element_unique_hashes(&self, _: &mut BloomFilter) -> bool {
        false
    }
}
