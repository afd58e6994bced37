//! A damaged file is an error with an offset, whatever the damage.

use crate::{
    support::{context, save},
    values::VALUES,
};
use irkind_bytecode::{Emit, Error, Reader};

/// A file of version 6 with these builtin attributes and types, each given as varints, and no operations.
pub fn file_of(attributes: &[Vec<u64>], types: &[Vec<u64>]) -> Vec<u8> {
    let (mut sizes, mut data) = (Vec::new(), Vec::new());
    sizes.emit_varint(attributes.len() as u64);
    sizes.emit_varint(types.len() as u64);
    for entry in attributes.iter().chain(types) {
        // Each is a group of its own: the dialect 0, and one entry.
        sizes.extend([1, 3]);
        let start = data.len();
        entry.iter().for_each(|&number| data.emit_varint(number));
        sizes.emit_flagged((data.len() - start) as u64, true);
    }
    let mut file = b"ML\xEFR\x0Dtest\0".to_vec();
    for (id, contents) in
        [(0, &b"\x03\x11builtin\0"[..]), (1, &[3, 1, 1]), (3, &sizes), (2, &data), (4, &[1]), (8, &[1])]
    {
        file.emit_section(id, contents);
    }
    file
}

/// The errors of opening the file and of reading all that it holds.
fn errors(file: &[u8]) -> Vec<Error> {
    let ctx = context();
    let errors = match Reader::new(&ctx, file.to_vec()) {
        Ok(mut reader) => {
            let mut errors = Vec::from_iter((0..reader.attribute_count()).filter_map(|i| reader.attribute(i).err()));
            errors.extend((0..reader.type_count()).filter_map(|index| reader.ty(index).err()));
            errors.extend(reader.aliases().err());
            errors
        }
        Err(error) => vec![error],
    };
    for error in &errors {
        assert!(error.offset().is_some_and(|offset| offset <= file.len()), "{error}");
    }
    errors
}

#[track_caller]
fn check(file: &[u8], message: &str) {
    let first = errors(file).remove(0);
    assert!(first.message().contains(message), "{first}");
}

fn sample() -> Vec<u8> {
    save(&context().parse_aliases(VALUES).unwrap())
}

#[test]
fn every_truncation_is_refused_on_opening() {
    let (ctx, file) = (context(), sample());
    for len in 0..file.len() {
        assert!(Reader::new(&ctx, file[..len].to_vec()).unwrap_err().offset().is_some_and(|offset| offset <= len));
    }
}

#[test]
fn changed_bytes_never_panic() {
    let (file, mut rng, mut refused) = (sample(), fastrand::Rng::with_seed(16), 0);
    for _ in 0..400 {
        let mut damaged = file.clone();
        damaged[rng.usize(..file.len())] = rng.u8(..);
        refused += usize::from(!errors(&damaged).is_empty());
    }
    assert!(refused > 200, "only {refused} were refused");
}

#[test]
fn the_cause_is_named() {
    check(b"module {}", "this is not MLIR bytecode");
    check(b"ML\xEFR\x0Ftest\0", "the version 7 is newer than 6");
    check(b"ML\xEFR\x0Dtest\0", "the section 0 is missing");
    check(&[file_of(&[], &[]), vec![4, 1]].concat(), "the section 4 is unknown or repeated");
    check(&file_of(&[vec![0, 1, 5]], &[]), "there is no attribute 5: the file has 1");
    check(&file_of(&[vec![6, 0]], &[]), "there is no type 0");
    check(&file_of(&[vec![2, 9]], &[]), "there is no string 9");
    check(&file_of(&[vec![0, u64::MAX]], &[]), "the count 18446744073709551615 is too large");
    check(&file_of(&[vec![99]], &[]), "no encoding of an attribute with the code 99");
    check(&file_of(&[vec![7, 7]], &[]), "1 bytes are left over");
    check(&file_of(&[vec![4, 1], vec![7]], &[]), "expected `StringAttr`, found `unit`");
    check(&file_of(&[], &[vec![9, 1], vec![1]]), "invalid `!builtin.complex`");
    check(&file_of(&[vec![8, 0, 1 << 20]], &[vec![0, 16 << 2]]), "a number has 20 bits, and its type only 16");
    check(&file_of(&[], &[]), "the file has no named values");
}

#[test]
fn a_cycle_of_any_length_fails_each_of_its_entries() {
    for len in [1, 2, 17, 50_000] {
        let attributes = Vec::from_iter((0..len).map(|index| vec![0, 1, (index + 1) % len]));
        let errors = errors(&file_of(&attributes, &[]));
        assert_eq!(errors.iter().filter(|error| error.message().contains("cycle")).count() as u64, len);
    }
}

#[test]
fn a_bad_entry_spoils_only_those_that_hold_it() {
    let ctx = context();
    let mut reader = Reader::new(&ctx, file_of(&[vec![0, 2, 1, 2], vec![7], vec![99], vec![0, 1, 1]], &[])).unwrap();
    let read = [0, 1, 2, 3, 4].map(|index| reader.attribute(index).ok().map(|attr| attr.to_string()));
    assert_eq!(read, [None, Some("unit".into()), None, Some("[unit]".into()), None]);
}

#[test]
fn a_few_bytes_cannot_stand_for_terabytes() {
    // The positions and the values of these sparse elements are one splat of 2^40 zeros.
    let types = [vec![0, 8 << 2], vec![13, 1, 2 << 40, 0]];
    check(&file_of(&[vec![20, 1, 1, 1], vec![18, 1, 1, 0]], &types), "too much work or memory");
}

#[test]
fn booleans_are_read_in_both_layouts() {
    let (ctx, types) = (context(), [vec![0, 1 << 2], vec![13, 1, 3 << 1, 0]]);
    for data in [&[0b101][..], &[1, 0, 1]] {
        // The varint 127 is the byte 0xFF, and only holds the place of the data.
        let mut file = file_of(&[[vec![18, 1, data.len() as u64], vec![127; data.len()]].concat()], &types);
        let start = file.iter().position(|&byte| byte == 0xFF).unwrap();
        file[start..][..data.len()].copy_from_slice(data);
        let read = Reader::new(&ctx, file).unwrap().attribute(0).unwrap();
        assert_eq!(read.to_string(), "dense<[true, false, true]> : tensor<3xi1>");
    }
}
