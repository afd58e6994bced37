//! Reads and checks LLVM's data layout string, such as `e-m:e-p:32:32-i64:64-n32-S128`.

use irkind::{Error, Result, ensure};
use irkind_dlti::Alignments;
use std::collections::{BTreeMap, BTreeSet};

/// All that a layout string says, with LLVM's defaults for the rest. Numbers are in bits.
pub(super) struct Description<'s> {
    pub(super) is_big_endian: bool,
    /// The ABI and the preferred alignment for each width.
    pub(super) integers: BTreeMap<u32, [u32; 2]>,
    pub(super) floats: BTreeMap<u32, [u32; 2]>,
    pub(super) vectors: BTreeMap<u32, [u32; 2]>,
    /// Whether a vector with no alignment of its own is aligned like its element, and not to its size.
    pub(super) has_element_aligned_vectors: bool,
    /// The least alignments of a struct.
    pub(super) structs: [u32; 2],
    /// The size, the two alignments and the width of an offset for each address space.
    pub(super) pointers: BTreeMap<u32, [u32; 4]>,
    /// The address spaces of the stack, the globals and the code, by the letters `A`, `G` and `P`.
    pub(super) address_spaces: BTreeMap<char, u32>,
    pub(super) stack_alignment: Option<u32>,
    /// The alignment of a function's address, and whether the function's own alignment adds to it.
    pub(super) function_alignment: Option<(u32, bool)>,
    pub(super) mangling: Option<&'s str>,
    pub(super) native_widths: Vec<u32>,
    /// The names of address spaces that are taken.
    names: BTreeSet<&'s str>,
}

impl<'s> Description<'s> {
    pub(super) fn parse(text: &'s str) -> Result<Self> {
        let natural = |widths: &[u32]| widths.iter().map(|&width| (width, [width; 2])).collect();
        let mut target = Self {
            is_big_endian: false,
            integers: [(8, [8, 8]), (16, [16, 16]), (32, [32, 32]), (64, [32, 64])].into(),
            floats: natural(&[16, 32, 64, 128]),
            vectors: natural(&[64, 128]),
            has_element_aligned_vectors: false,
            structs: [0, 64],
            pointers: [(0, [64; 4])].into(),
            address_spaces: BTreeMap::new(),
            stack_alignment: None,
            function_alignment: None,
            mangling: None,
            native_widths: Vec::new(),
            names: ["A", "G", "P"].into(),
        };
        let text = text.trim();
        for part in text.split('-').filter(|_| !text.is_empty()) {
            target.read(part).map_err(|why| {
                let part = part.escape_debug().to_string();
                Error::new(format_args!("invalid part `{part:.60}` of a data layout string: {why}"))
            })?;
        }
        Ok(target)
    }

    /// Reads what stands between two dashes. A later part overrides an earlier one.
    fn read(&mut self, part: &'s str) -> Result<()> {
        let mut characters = part.chars();
        let letter = characters.next().ok_or_else(|| Error::new("it is empty"))?;
        let fields: Vec<_> = characters.as_str().split(':').collect();
        let malformed = |form: &str| Err(Error::new(format_args!("expected the form `{form}`")));
        match (letter, &fields[..]) {
            ('e' | 'E', [""]) => self.is_big_endian = letter == 'E',
            ('e' | 'E', _) => return malformed("e"),
            ('v', ["e"]) => self.has_element_aligned_vectors = true,
            ('i' | 'f' | 'v', [width, abi, preferred @ ..]) if preferred.len() <= 1 => {
                let (width, both) = (size(width)?, alignments(alignment(abi)?, preferred.first())?);
                ensure!((letter, width) != ('i', 8) || both[0] == 8, "`i8` must be aligned to 8 bits");
                let table = match letter {
                    'i' => &mut self.integers,
                    'f' => &mut self.floats,
                    _ => &mut self.vectors,
                };
                table.insert(width, both);
            }
            ('i' | 'f' | 'v', _) => return malformed(&format!("{letter}<size>:<abi>[:<preferred>]")),
            ('a', [width, abi, preferred @ ..]) if width.bytes().all(|digit| digit == b'0') && preferred.len() <= 1 => {
                self.structs = alignments(if number(abi)? == 0 { 0 } else { alignment(abi)? }, preferred.first())?;
            }
            ('a', _) => return malformed("a:<abi>[:<preferred>]"),
            ('p', [space, width, abi, rest @ ..]) if rest.len() <= 2 => {
                let (width, [abi, preferred]) = (size(width)?, alignments(alignment(abi)?, rest.first())?);
                let index_width = rest.get(1).map_or(Ok(width), |text| size(text))?;
                let (space, name) = pointer_space(space)?;
                ensure!(name.is_none_or(|name| self.names.insert(name)), "the name of the address space is taken");
                ensure!(index_width <= width, "an offset is wider than the pointer");
                self.pointers.insert(space, [width, abi, preferred, index_width]);
            }
            ('p', _) => return malformed("p[<address space>]:<size>:<abi>[:<preferred>[:<index width>]]"),
            ('A' | 'G' | 'P', [space]) => drop(self.address_spaces.insert(letter, number(space)?)),
            ('A' | 'G' | 'P', _) => return malformed(&format!("{letter}<address space>")),
            ('S', [bits]) => self.stack_alignment = Some(alignment(bits)?),
            ('S', _) => return malformed("S<alignment>"),
            ('F', [field]) if field.starts_with(['i', 'n']) => {
                self.function_alignment = Some((alignment(&field[1..])?, field.starts_with('n')));
            }
            ('F', _) => return malformed("Fi<alignment>` or `Fn<alignment>"),
            ('m', ["", mode @ ("e" | "l" | "m" | "o" | "x" | "w" | "a")]) => self.mangling = Some(mode),
            ('m', _) => return malformed("m:<one of e, l, m, o, x, w and a>"),
            // That a pointer is not a plain integer changes no layout.
            ('n', ["i", spaces @ ..]) if !spaces.is_empty() => {
                for space in spaces {
                    ensure!(number(space)? != 0, "pointers into address space 0 are always integers");
                }
            }
            ('n', widths) => {
                for width in widths {
                    self.native_widths.push(size(width)?);
                }
            }
            // Old releases of LLVM aligned the stack's objects with this, and later ones ignore it.
            ('s', _) => {}
            _ => return Err(Error::new("LLVM has no part that starts with this letter")),
        }
        Ok(())
    }
}

/// An address space, or any other number that LLVM keeps in 24 bits.
fn number(text: &str) -> Result<u32> {
    let number = text.parse().ok().filter(|&number| number < 1 << 24 && !text.starts_with('+'));
    number.ok_or_else(|| Error::new(format_args!("expected a number below 2^24, found `{text:.20}`")))
}

fn size(text: &str) -> Result<u32> {
    let bits = number(text)?;
    ensure!(bits > 0, "a size is 0");
    Ok(bits)
}

fn alignment(text: &str) -> Result<u32> {
    let bits = number(text)?;
    let is_valid = bits.is_power_of_two() && (8..1 << 16).contains(&bits);
    ensure!(is_valid, "the alignment {bits} is not a power of two from 8 to 32768");
    Ok(bits)
}

/// The ABI alignment and the preferred one, which is the same if it is left out.
fn alignments(abi: u32, preferred: Option<&&str>) -> Result<[u32; 2]> {
    let preferred = preferred.map_or(Ok(abi), |text| alignment(text))?;
    Alignments::from_bits(abi.into(), preferred.into()).map(|_| [abi, preferred])
}

/// The address space and its name in what follows `p`, as in `u1(global)`. The flags before them change no layout.
fn pointer_space(text: &str) -> Result<(u32, Option<&str>)> {
    let (before, name) = text.strip_suffix(')').and_then(|text| text.split_once('(')).unzip();
    let unnamed = before.unwrap_or(text);
    let (flags, digits) = unnamed.split_at(unnamed.find(|c| !"uezo".contains(c)).unwrap_or(unnamed.len()));
    let space = if digits.is_empty() { 0 } else { number(digits)? };
    ensure!(space != 0 || !flags.contains(['u', 'e']), "pointers into address space 0 are always integers");
    Ok((space, name.filter(|name| !name.is_empty())))
}
