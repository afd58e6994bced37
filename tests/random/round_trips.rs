//! The ways of copying a value that need no other program.

use crate::{
    compare::{Blobs, check_same, with_fallbacks},
    forms::{Form, check_alike, named},
    generator::{Unseen, context, generate, parts},
    stateful::{Code, KernelAttr, LaunchAttr, NodeType, RecordAttr, Stateful},
};
use irkind::{AnyHandle, Context, Data, Root};

const SEEDS: u64 = 60;

fn check(mut property: impl for<'c> FnMut(u64, &'c Context, &[AnyHandle<'c>])) {
    for seed in 0..SEEDS {
        let ctx = context();
        property(seed, &ctx, &generate(&ctx, seed, 50, |_| true));
    }
}

/// A file that calls the values `v0`, `v1` and so on.
pub fn save<'c>(ctx: &'c Context, values: &[AnyHandle<'c>]) -> String {
    named(ctx, &Vec::from_iter(values.iter().copied().map(with_fallbacks))).to_text().unwrap()
}

#[test]
fn every_kind_is_generated() {
    let mut unseen = Unseen::all();
    // The rarest kinds need more seeds than the other tests take.
    for seed in 0..4 * SEEDS {
        unseen.see(&generate(&context(), seed, 50, |_| true));
    }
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
fn every_form_loads_in_a_new_context() {
    check(|seed, ctx, values| {
        let values = Vec::from_iter(values.iter().copied().map(with_fallbacks));
        // Each seed takes every other form, which halves the time.
        for form in Form::ALL.into_iter().skip(seed as usize % 2).step_by(2) {
            let other = context();
            let loaded =
                form.copy(ctx, &values, &other).unwrap_or_else(|error| panic!("seed {seed}, {form:?}: {error}"));
            let read = Vec::from_iter(loaded.into_iter().map(|value| ctx.import(value).unwrap()));
            check_same(seed, &values, &read, Blobs::Kept);
        }
    });
}

fn stateful_context() -> Context {
    let ctx = context();
    ctx.load::<Stateful>();
    ctx
}

/// Each node of the ring holds a record of the next, which is valid only once that node has its body.
#[test]
fn every_form_loads_a_cycle_whose_bodies_need_each_other() {
    for len in [2, 3, 200] {
        let ctx = stateful_context();
        let nodes = Vec::from_iter((0..len).map(|index| NodeType::get(&ctx, &format!("n{index}"))));
        nodes[len - 1].set_fields(&[irkind_builtin::TypeAttr::get(&ctx, nodes[0]).into()]).unwrap();
        for pair in nodes.windows(2).rev() {
            pair[0].set_fields(&[RecordAttr::get(&ctx, pair[1], 1).into()]).unwrap();
        }
        for (form, start) in Form::ALL.into_iter().flat_map(|form| [0, len / 2, len - 1].map(|start| (form, start))) {
            let values = [nodes[start].erase()];
            check_alike(form, &values, &form.copy(&ctx, &values, &stateful_context()).unwrap());
        }
    }
}

#[test]
fn every_form_gives_a_verifier_the_data_of_a_resource() {
    let ctx = stateful_context();
    let kernel = KernelAttr::get(&ctx, &Code(std::sync::Arc::new(String::from("#if \"!0\" // \\\n{-#").into())), 1);
    let text = r#"#w = dense_resource<w> : tensor<1xi8> {-# dialect_resources: {builtin: {w: "0x0100000007"}} #-}"#;
    let weights = ctx.parse_aliases(text).unwrap().attribute("w").unwrap();
    let [first, second] = [kernel.into(), weights].map(|program| LaunchAttr::get(&ctx, program).erase());
    // A value that is used twice gets an alias in a host's file too.
    let twice = irkind_builtin::ArrayAttr::get(&ctx, &[second.cast(); 2]).erase();
    for form in Form::ALL {
        for values in [&[first][..], &[second], &[twice, first, twice]] {
            check_alike(form, values, &form.copy(&ctx, values, &stateful_context()).unwrap());
        }
    }
}

#[test]
fn every_form_keeps_a_users_resources_identities_and_verified_bodies() {
    // Few values often fit MLIR's own form of bytecode, and many hardly ever do.
    for (seed, count) in (0..2 * SEEDS).zip([1, 3, 5, 25].into_iter().cycle()) {
        println!("seed {seed}");
        let ctx = stateful_context();
        let values = generate(&ctx, seed, count, |value| !value.isa::<irkind_builtin::OpaqueLoc>());
        for form in Form::ALL {
            check_alike(form, &values, &form.copy(&ctx, &values, &stateful_context()).unwrap());
        }
    }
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
