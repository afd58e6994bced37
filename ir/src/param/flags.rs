//! Sets of bit flags as parameters, with a keyword for each flag.

use crate::{Arena, Data, Param, Result};
use bitflags::Flags;

/// A `bitflags` type with keywords. Its provided methods are what its `Param` forwards to.
pub trait FlagSet: Flags + Copy + 'static {
    /// The flags and groups of flags, in the order in which printing tries them.
    const KEYWORDS: &'static [(&'static str, Self)];
    /// Whether a keyword is printed even if earlier ones cover its bits.
    const EVERY_KEYWORD: bool;
    /// The keyword of the empty set.
    const EMPTY: &'static str;
    /// What stands between keywords.
    const SEPARATOR: &'static str;
    /// Whether several keywords are printed as one string.
    const QUOTED: bool;

    /// `this`, unless it has bits that no keyword covers.
    fn checked(this: Self) -> Result<Self> {
        let covered = Self::KEYWORDS.iter().filter(|(_, flag)| this.contains(*flag));
        let covered = covered.fold(Self::empty(), |all, (_, flag)| all.union(*flag));
        crate::ensure!(covered.contains(this), "some of the bits have no flag");
        Ok(this)
    }

    /// The keywords that make up `this`.
    fn keywords(this: Self) -> impl Iterator<Item = &'static str> {
        let mut rest = this;
        Self::KEYWORDS.iter().filter_map(move |&(keyword, flag)| {
            let needed = this.contains(flag) && (if Self::EVERY_KEYWORD { this } else { rest }).intersects(flag);
            needed.then(|| rest.remove(flag)).map(|()| keyword)
        })
    }

    /// The flags that a keyword stands for.
    fn named(keyword: &str) -> Option<Self> {
        let flag = Self::KEYWORDS.iter().find(|entry| entry.0 == keyword).map(|entry| entry.1);
        flag.or_else(|| (keyword == Self::EMPTY).then(Self::empty))
    }

    /// What a message says was wanted.
    fn wanted() -> String {
        let start = format!("one of `{}`", Self::EMPTY);
        Self::KEYWORDS.iter().fold(start, |all, (keyword, _)| format!("{all}, `{keyword}`"))
    }

    /// Its form in reflection.
    fn reflect<'a>(this: Self) -> Data<'a> {
        Data::List(Self::keywords(this).map(Data::Str).collect())
    }

    /// Undoes `reflect`.
    fn construct<'a>(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        <&[&str] as Param>::from_data(data, arena)?.iter().try_fold(Self::empty(), |all, keyword| {
            Ok(all.union(Self::named(keyword).ok_or_else(|| Data::Str(keyword).mismatch(Self::wanted()))?))
        })
    }
}
