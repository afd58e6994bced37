//! Arrays, dictionaries, and the attributes that are made of names.

use crate::{
    inputs::{FEW, context, integer, random, table},
    rows::{Rows, timed, timed_values},
};
use irkind::Context;
use irkind_builtin::{
    ArrayAttr, DictionaryAttr, DistinctAttr, FileLineColLoc, FusedLoc, IntegerAttr, LocationAttr, NameLoc, StringAttr,
    SymbolRefAttr, UnitAttr,
};

pub fn arrays(rows: &Rows, ctx: &Context) {
    let values = table(2 * FEW, |i| integer(ctx, i));
    let arrays = table(FEW, |i| ArrayAttr::get(ctx, &values[i..i + 4 + i % 8]));
    rows.query("array_index: the last attribute of an array", &arrays, |array| {
        (array[array.len() - 1] == values[500]).into()
    });
    rows.query("array_sum: add up an array of about eight integers", &arrays, |array| {
        array.iter_as::<IntegerAttr>().unwrap().map(|item| item.value().to_i64().unwrap() as u64).sum()
    });
    rows.get("get_array_large: get an array of 1,000 attributes", 50, |i| ArrayAttr::get(ctx, &values[i..i + FEW]));
}

pub fn dictionaries(rows: &Rows, ctx: &Context) {
    let words = ["alignment", "callee", "dimensions", "inbounds", "operandSegmentSizes", "sym_name", "value"];
    let names = table(300, |i| format!("{}{}", words[i % words.len()], i / words.len()));
    let entries = table(300, |i| (StringAttr::get(ctx, &names[i]), integer(ctx, i)));
    let values = table(FEW, |i| integer(ctx, i));
    for len in [5, 250] {
        // About one key in six is not in the dictionary.
        let (dictionary, keys) =
            (DictionaryAttr::get(ctx, &entries[..len]), table(FEW, |i| random(i) as usize % (len + len / 5)));
        let row = |name, what| format!("dict_{name}_{len}: {what}, in a dictionary of {len}");
        rows.query(&row("by_str", "look a `&str` up"), &keys, |&key| dictionary.lookup(&names[key]).is_some().into());
        rows.query(&row("by_attr", "look a handle up"), &keys, |&key| {
            dictionary.lookup(entries[key].0).is_some().into()
        });
        rows.query(&row("typed", "read an integer entry"), &keys, |&key| {
            dictionary
                .lookup_as::<IntegerAttr>(entries[key].0)
                .map_or(0, |entry| entry.value().to_i64().unwrap() as u64)
        });
        rows.get(&row("set", "set an entry"), 200, |i| dictionary.set(entries[keys[i]].0, values[i]));
        rows.get(&row("remove", "remove an entry"), 200, |i| dictionary.remove(entries[keys[i]].0));
        let others = table(200, |i| DictionaryAttr::get(ctx, &entries[keys[i] / 2..][..len / 2 + 2]));
        rows.get(&row("merge", "merge one half as large"), 200, |i| dictionary.merge(others[i]).unwrap());
        rows.get(&row("edit", "make four edits at once"), 200, |i| {
            let (mut builder, name) = (dictionary.edit(), |k: usize| entries[keys[i + k]].0);
            builder.set(name(0), values[i]).set(name(1), values[i + 1]).remove(name(2)).set(name(3), values[i]);
            builder.build().unwrap()
        });
    }
    rows.get("get_dict_by_str: get a dictionary from three `&str` names", FEW, |i| {
        DictionaryAttr::from_entries(ctx, [2, 0, 1].map(|k| (&names[k], values[i]))).unwrap()
    });
    rows.get("get_dict_large: get a dictionary from 250 unsorted entries", 50, |i| {
        DictionaryAttr::get(ctx, &entries[i..i + 250])
    });
}

pub fn names(rows: &Rows, ctx: &Context) {
    let names = table(FEW + 2, |i| format!("kernel_{i}"));
    let strings = table(FEW, |i| StringAttr::get(ctx, &names[i]));
    rows.query("string_as_str: read a string as text", &strings, |string| string.as_str().unwrap().len() as u64);
    let pages = table(100, |i| names[i].repeat(400));
    rows.get("get_string_large: get a string of about 3,500 bytes", 100, |i| StringAttr::get(ctx, &pages[i]));
    rows.get("get_symbol: get a symbol reference from a `&str`", FEW, |i| SymbolRefAttr::get(ctx, &names[i]));
    rows.get("get_symbol_path: the same, for a path of three", FEW, |i| {
        SymbolRefAttr::from_path(ctx, &names[i..i + 3]).unwrap()
    });

    let place = |i| FileLineColLoc::get(ctx, "src/model.py", i as u32 + 1, 4);
    rows.get("get_file_loc: get a location from a file's name, line and column", FEW, place);
    let places = table(FEW + 100, |i| LocationAttr::from(place(i)));
    rows.get("get_name_loc: get a named location", FEW, |i| NameLoc::at(ctx, strings[i], places[i]).unwrap());
    let fuse = |parts| FusedLoc::fuse(ctx, parts, None).unwrap();
    rows.get("fuse_locs: fuse three locations", FEW, |i| fuse(&places[i..i + 3]));
    rows.get("fuse_locs_large: fuse 100 locations", 100, |i| fuse(&places[i..i + 100]));
    let overlapping = table(FEW, |i| [fuse(&places[i..i + 3]), fuse(&places[i + 2..i + 5])]);
    rows.get("fuse_locs_nested: fuse two fused locations that overlap", FEW, |i| fuse(&overlapping[i]));

    rows.passes("new_distinct: make a distinct attribute", 10 * FEW, || {
        let ctx = context();
        let unit = UnitAttr::get(&ctx);
        timed(|| (0..10 * FEW).map(|_| u64::from(DistinctAttr::new(&ctx, unit).unwrap().referenced() == unit)).sum())
    });
    rows.passes("new_symbol: make a symbol reference with a new name", FEW, || {
        let ctx = context();
        timed_values(FEW, |i| SymbolRefAttr::get(&ctx, &names[i]))
    });
}
