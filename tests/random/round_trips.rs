//! The ways of copying a value that need no other program.

use crate::{
    compare::{Blobs, check_same, with_fallbacks},
    generator::{Unseen, context, generate, parts},
};
use irkind::{Aliases, AnyHandle, Context, Data, Root};

const SEEDS: u64 = 60;

fn check(mut property: impl for<'c> FnMut(u64, &'c Context, &[AnyHandle<'c>])) {
    for seed in 0..SEEDS {
        let ctx = context();
        property(seed, &ctx, &generate(&ctx, seed, 50, |_| true));
    }
}

/// A file that calls the values `v0`, `v1` and so on.
pub fn save<'c>(ctx: &'c Context, values: &[AnyHandle<'c>]) -> String {
    let mut aliases = Aliases::new(ctx);
    for (index, &value) in values.iter().enumerate() {
        aliases.insert(&format!("v{index}"), with_fallbacks(value)).unwrap();
    }
    aliases.to_text().unwrap()
}

#[test]
fn every_kind_is_generated() {
    let mut unseen = Unseen::all();
    check(|_, _, values| unseen.see(values));
    assert!(unseen.0.is_empty(), "never generated: {:?}", unseen.0);
}

#[test]
fn text_parses_back() {
    check(|seed, ctx, values| {
        for &value in values {
            let text = value.to_string();
            let read = match value.root() {
                Root::Attribute => ctx.parse_attribute(&text).map(AnyHandle::from),
                Root::Type => ctx.parse_type(&text).map(AnyHandle::from),
            };
            let read = read.unwrap_or_else(|error| panic!("seed {seed}: {text}\n{error}"));
            check_same(seed, &[value], &[read], Blobs::LeftOut);
        }
    });
}

#[test]
fn alias_files_load_in_another_context() {
    check(|seed, ctx, values| {
        let (text, other) = (save(ctx, values), context());
        let loaded = other.parse_aliases(&text).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let find = |index| loaded.iter().find(|&(name, _)| name == format!("v{index}")).unwrap().1;
        let read: Vec<_> = (0..values.len()).map(|index| ctx.import(find(index)).unwrap()).collect();
        check_same(seed, values, &read, Blobs::Kept);
    });
}

#[test]
fn reflection_rebuilds() {
    check(|seed, _, values| {
        for part in values.iter().copied().flat_map(parts) {
            assert_eq!(part.descriptor().construct(&Data::Record(part.reflect())), Ok(part), "seed {seed}");
            if let Some(body) = part.reflect_body() {
                assert_eq!(part.construct_body(&body), Ok(()), "seed {seed}");
            }
        }
    });
}

#[test]
fn importing_there_and_back_changes_nothing() {
    check(|seed, ctx, values| {
        let other = context();
        for &value in values {
            let copy = other.import(value).unwrap();
            assert_eq!(copy.to_string(), value.to_string(), "seed {seed}");
            assert_eq!(ctx.import(copy), Ok(value), "seed {seed}");
        }
    });
}
