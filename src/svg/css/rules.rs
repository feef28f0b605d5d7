//! The rules and declarations of one block, as cssparser finds them.

use cssparser::{
    AtRuleParser, CowRcStr, DeclarationParser, Delimiter, ParseError, Parser, ParserState,
    QualifiedRuleParser, RuleBodyItemParser, RuleBodyParser, StyleSheetParser, parse_important,
};

use super::syntax::replace_functions;

pub enum Item<'i> {
    Declaration(Declaration),
    /// A style rule, or an at-rule, which alone has a name. Its block is not parsed yet.
    Rule {
        name: Option<String>,
        prelude: String,
        block: &'i str,
    },
}

#[derive(Clone)]
pub struct Declaration {
    pub name: String,
    pub value: String,
    pub is_important: bool,
}

/// The items of a block. What is not valid CSS is left out, as browsers leave it out.
pub fn parse(css: &str, has_declarations: bool) -> Vec<Item<'_>> {
    match has_declarations {
        true => RuleBodyParser::new(&mut Parser::new(css), &mut Items).flatten().collect(),
        false => StyleSheetParser::new(&mut Parser::new(css), &mut Items).flatten().collect(),
    }
}

pub fn declarations(css: &str) -> impl Iterator<Item = Declaration> {
    parse(css, true).into_iter().filter_map(|item| match item {
        Item::Declaration(declaration) => Some(declaration),
        Item::Rule { .. } => None,
    })
}

struct Items;
type Parsed<T> = Result<T, ParseError<()>>;

fn rest<'i>(input: &mut Parser<'i>) -> &'i str {
    let start = input.position();
    while input.next_including_whitespace_and_comments().is_ok() {}
    input.slice_from(start)
}

fn rest_without_comments(input: &mut Parser) -> Parsed<String> {
    let text = replace_functions(rest(input), &[], &mut |_, _| None);
    Ok(text.ok_or_else(ParseError::unexpected_token)?.trim().to_owned())
}

impl<'i> DeclarationParser<'i> for Items {
    type Declaration = Item<'i>;
    type Error = ();

    fn parse_value(
        &mut self,
        name: CowRcStr<'i>,
        input: &mut Parser<'i>,
        _: &ParserState,
    ) -> Parsed<Item<'i>> {
        // With a block after it, `a:hover` is no declaration, and cssparser tries it as a rule.
        let value = input.parse_until_before(
            Delimiter::Bang | Delimiter::CurlyBracketBlock,
            rest_without_comments,
        )?;
        let is_important = input.try_parse(parse_important).is_ok();
        let name =
            if name.starts_with("--") { name.to_string() } else { name.to_ascii_lowercase() };
        Ok(Item::Declaration(Declaration { name, value, is_important }))
    }
}

impl<'i> QualifiedRuleParser<'i> for Items {
    type Prelude = String;
    type QualifiedRule = Item<'i>;
    type Error = ();

    fn parse_prelude(&mut self, input: &mut Parser<'i>) -> Parsed<String> {
        Ok(rest(input).trim().to_owned())
    }

    fn parse_block(
        &mut self,
        prelude: String,
        _: &ParserState,
        input: &mut Parser<'i>,
    ) -> Parsed<Item<'i>> {
        Ok(Item::Rule { name: None, prelude, block: rest(input) })
    }
}

impl<'i> AtRuleParser<'i> for Items {
    type Prelude = (String, String);
    type AtRule = Item<'i>;
    type Error = ();

    fn parse_prelude(
        &mut self,
        name: CowRcStr<'i>,
        input: &mut Parser<'i>,
    ) -> Parsed<Self::Prelude> {
        Ok((name.to_ascii_lowercase(), rest_without_comments(input)?))
    }

    fn rule_without_block(
        &mut self,
        (name, prelude): Self::Prelude,
        _: &ParserState,
    ) -> Result<Item<'i>, ()> {
        Ok(Item::Rule { name: Some(name), prelude, block: "" })
    }

    fn parse_block(
        &mut self,
        (name, prelude): Self::Prelude,
        _: &ParserState,
        input: &mut Parser<'i>,
    ) -> Parsed<Item<'i>> {
        Ok(Item::Rule { name: Some(name), prelude, block: rest(input) })
    }
}

impl<'i> RuleBodyItemParser<'i, Item<'i>, ()> for Items {
    fn parse_declarations(&self) -> bool {
        true
    }

    fn parse_qualified(&self) -> bool {
        true
    }
}
