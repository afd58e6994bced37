//! Strings, symbols, arrays and dictionaries.

use crate::context;
use irkind::{Attribute, Data};
use irkind_builtin::*;
use std::collections::BTreeMap;

#[test]
fn a_string_is_one_value_however_it_is_given() {
    let (ctx, other) = (context(), context());
    for (bytes, text) in [("é".as_bytes(), Some("é")), (b"", Some("")), (b"\xff", None)] {
        let string = StringAttr::get(&ctx, bytes);
        assert_eq!((string.as_bytes(), string.as_str(), other.import(string).unwrap().as_str()), (bytes, text, text));
        assert_eq!(string.descriptor().construct(&Data::List(vec![Data::Bytes(bytes)])), Ok(string.into()));
    }
    assert_eq!(
        StringAttr::get(&ctx, b"a").with_params(|params| params.value = "é".into()),
        Ok(StringAttr::get(&ctx, "é"))
    );
}

#[test]
fn names_are_text_or_handles() {
    let ctx = context();
    assert_eq!(SymbolRefAttr::get(&ctx, "f"), SymbolRefAttr::get(&ctx, StringAttr::get(&ctx, "f")));
    assert_eq!(SymbolRefAttr::from_path(&ctx, [String::from("f")]), Ok(FlatSymbolRefAttr::get(&ctx, "f").into()));
    assert!(SymbolRefAttr::from_path(&ctx, [""; 0]).is_err());
    assert!(SymbolRefAttr::try_get(&ctx, StringAttr::get(&context(), "f")).is_err());
}

#[test]
fn arrays_are_sequences() {
    let ctx = context();
    let array: ArrayAttr = ctx.parse(r#"[1, "two", 3]"#).unwrap();
    assert_eq!((array.len(), array[1].isa::<StringAttr>(), array[1..].len()), (3, true, 2));
    assert_eq!(ArrayAttr::from_values(&ctx, array.into_iter().rev()).unwrap().to_string(), r#"[3, "two", 1]"#);
    assert!(array.iter_as::<IntegerAttr>().is_err());
    assert_eq!(array.iter_as::<TypedAttr>().unwrap().len(), 3);
}

#[test]
fn dictionaries_behave_as_ordered_maps() {
    let (ctx, mut rng) = (context(), fastrand::Rng::with_seed(1));
    // Names with long common prefixes, some of which are prefixes of others.
    let names: Vec<String> =
        (0..120).map(|_| (0..rng.usize(1..14)).map(|_| if rng.u8(..5) == 0 { 'é' } else { 'a' }).collect()).collect();
    for len in [3, 12, 120] {
        let (mut model, mut dictionary) = (BTreeMap::<&str, Attribute>::new(), DictionaryAttr::get(&ctx, &[]));
        let mut builder = dictionary.edit();
        for step in 0..400 {
            let (name, value) = (names[rng.usize(..len)].as_str(), IntegerAttr::i64(&ctx, step));
            assert_eq!(dictionary.lookup(name), model.get(name).copied());
            assert_eq!(dictionary.lookup(StringAttr::get(&ctx, name)), model.get(name).copied());
            if rng.u8(..4) == 0 {
                dictionary = dictionary.remove(name);
                builder.remove(name);
                model.remove(name);
            } else {
                dictionary = dictionary.set(name, value);
                builder.set(name, value);
                model.insert(name, value.into());
            }
            if step % 50 == 49 {
                assert!(dictionary.iter().map(|(name, value)| (name.as_str().unwrap(), value)).eq(model.clone()));
                assert_eq!(DictionaryAttr::from_entries(&ctx, model.clone().into_iter().rev()), Ok(dictionary));
                assert_eq!(builder.build(), Ok(dictionary));
                builder = dictionary.edit();
            }
        }
    }
}

#[test]
fn dictionary_edits_and_their_errors() {
    let (ctx, other) = (context(), context());
    let [left, right] = ["{a = 1, c = 2}", "{b, c = 3}"].map(|text| ctx.parse::<DictionaryAttr>(text).unwrap());
    assert_eq!(left.merge(right).unwrap().to_string(), "{a = 1 : i64, b, c = 3 : i64}");
    assert_eq!(right.lookup_as::<IntegerAttr>("b"), None);
    assert_eq!(right.try_lookup::<UnitAttr>("x").unwrap_err().to_string(), r#"there is no entry "x""#);
    assert!(right.try_lookup::<UnitAttr>("c").unwrap_err().to_string().starts_with(r#"in the entry "c": expected"#));
    assert!(left.try_set("", right).is_err() && left.try_set("a", UnitAttr::get(&other)).is_err());
    assert!(left.edit().set("a", UnitAttr::get(&other)).remove("a").build().is_err());
    assert!(DictionaryAttr::from_entries(&ctx, [("a", left), ("a", right)]).is_err());
}
