//! Skips the elements of a literal quickly, to get at the type that follows them.

use irkind::{ParseError, Parser};

/// Moves to the `>` that ends a literal, past any strings and comments. It checks nothing else about the literal,
/// and may stop elsewhere in a malformed one.
pub(super) fn skip_literal(parser: &mut Parser<'_>) -> Result<(), ParseError> {
    loop {
        parser.advance(len_before(parser.rest().as_bytes(), *b">\"/"));
        let stop = parser.position();
        if parser.peek() == Some(b'"') {
            long_string(parser)?;
        } else if parser.position() == stop {
            // Peeking skipped no comment, so this is a `>`, a stray `/` or the end of the text.
            return Ok(());
        }
    }
}

/// [`Parser::string`], but several times as fast on megabytes with no escape. Unlike that method, it may let a
/// line end inside the string, so the caller must check the contents.
pub(super) fn long_string<'a>(parser: &mut Parser<'a>) -> Result<&'a [u8], ParseError> {
    parser.start();
    if let [b'"', rest @ ..] = parser.rest().as_bytes()
        && let (contents, [b'"', ..]) = rest.split_at(len_before(rest, *b"\"\\"))
    {
        parser.advance(contents.len() + 2);
        return Ok(contents);
    }
    parser.string()
}

/// The number of bytes before the first that is one of `stops`, or of all bytes if none is.
#[inline]
fn len_before<const N: usize>(bytes: &[u8], stops: [u8; N]) -> usize {
    const BLOCK: usize = 32;
    let is_stop = |byte: &u8| stops.iter().fold(false, |found, stop| found | (byte == stop));
    // A block is tested with no early exit, so that the compiler can use vector instructions.
    let has_stop = |block: &[u8; BLOCK]| block.iter().fold(false, |found, byte| found | is_stop(byte));
    let skipped = BLOCK * bytes.as_chunks().0.iter().take_while(|block| !has_stop(block)).count();
    skipped + bytes[skipped..].iter().take_while(|byte| !is_stop(byte)).count()
}
