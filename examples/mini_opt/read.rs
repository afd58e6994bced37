//! Reads operations. irkind's `Parser` serves as the lexer, and reads each attribute and type where it stands.

use crate::operation::{Argument, Block, Module, Operation};
use irkind::{AsHandle, Context, ParseError, Parser};
use irkind_builtin::{LocationAttr, StringAttr};

type Result<T> = std::result::Result<T, ParseError>;

pub fn module<'c>(ctx: &'c Context, text: &str) -> Result<Module<'c>> {
    ctx.parse_with(text, |parser| {
        let mut operations = Vec::new();
        // This reads the aliases and resources, wherever they are in the file, and calls us for the rest.
        let external = parser.parse_file(|parser| operation(ctx, parser).map(|read| operations.push(read)))?;
        Ok(Module { operations, external_resources: external.into_iter().map(String::from).collect() })
    })
}

fn operation<'c>(ctx: &'c Context, parser: &mut Parser) -> Result<Operation<'c>> {
    let results = if parser.peek() == Some(b'%') { names(parser, "", '%', "=")? } else { Vec::new() };
    if parser.peek() != Some(b'"') {
        return Err(parser.expected("an operation in the generic form, with its name in quotes"));
    }
    let name = StringAttr::get(ctx, parser.string()?);
    let operands = names(parser, "(", '%', ")")?;
    let successors = if parser.peek() == Some(b'[') { names(parser, "[", '^', "]")? } else { Vec::new() };
    let properties = if parser.eat("<") { Some(value_before(ctx, parser, ">")?) } else { None };
    let mut regions = Vec::new();
    if parser.eat("(") {
        // `nested` turns input that is too deep into an error, before the stack runs out.
        parser.each_until(")", |parser| parser.nested(|parser| region(ctx, parser)).map(|read| regions.push(read)))?;
    }
    let attributes = if parser.eat(":") { None } else { Some(value_before(ctx, parser, ":")?) };
    // `parse_for` checks the kind, and gives a handle that outlasts the parser.
    let signature = parser.parse_for(ctx)?;
    let location = location(ctx, parser)?;
    Ok(Operation { results, name, operands, successors, properties, regions, attributes, signature, location })
}

fn region<'c>(ctx: &'c Context, parser: &mut Parser) -> Result<Vec<Block<'c>>> {
    let mut blocks = Vec::new();
    parser.expect("{")?;
    while !parser.eat("}") {
        let mut block = Block::default();
        if parser.peek() == Some(b'^') {
            block.label = Some(name(parser, '^')?);
            if parser.eat("(") {
                parser.each_until(")", |parser| argument(ctx, parser).map(|read| block.arguments.push(read)))?;
            }
            parser.expect(":")?;
        }
        while !matches!(parser.peek(), Some(b'^' | b'}')) {
            block.operations.push(operation(ctx, parser)?);
        }
        blocks.push(block);
    }
    Ok(blocks)
}

fn argument<'c>(ctx: &'c Context, parser: &mut Parser) -> Result<Argument<'c>> {
    let name = name(parser, '%')?;
    parser.expect(":")?;
    Ok(Argument { name, ty: parser.parse_for(ctx)?, location: location(ctx, parser)? })
}

fn location<'c>(ctx: &'c Context, parser: &mut Parser) -> Result<Option<LocationAttr<'c>>> {
    (parser.peek_word() == "loc").then(|| parser.parse_for(ctx)).transpose()
}

fn value_before<'c, T: AsHandle<'c>>(ctx: &'c Context, parser: &mut Parser, close: &str) -> Result<T> {
    let value = parser.parse_for(ctx)?;
    parser.expect(close).map(|()| value)
}

/// Reads names with commas between them. A name may have a count of results (`%pair:2`) or pick one (`%pair#1`).
fn names(parser: &mut Parser, open: &str, sigil: char, close: &str) -> Result<Vec<String>> {
    let names = parser.list(open, close, |parser| {
        let name = name(parser, sigil)?;
        match [":", "#"].into_iter().find(|mark| parser.eat(mark)) {
            Some(mark) => Ok(format!("{name}{mark}{}", parser.parse::<u32>()?)),
            None => Ok(name),
        }
    });
    Ok(names?.into_vec())
}

fn name(parser: &mut Parser, sigil: char) -> Result<String> {
    parser.start();
    let rest = parser.rest().strip_prefix(sigil).unwrap_or_default();
    match rest.find(|c: char| !c.is_ascii_alphanumeric() && !"$._-".contains(c)).unwrap_or(rest.len()) {
        0 => Err(parser.expected(format_args!("a name that starts with `{sigil}`"))),
        len => {
            parser.advance(1 + len);
            Ok(format!("{sigil}{}", &rest[..len]))
        }
    }
}
