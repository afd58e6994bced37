//! Making and fusing locations.

use crate::context;
use irkind_builtin::*;

#[test]
fn names_may_be_text() {
    let ctx = context();
    let range = FileLineColLoc::range(&ctx, "a.c", (1, 2), (3, 4)).unwrap();
    assert_eq!(NameLoc::at(&ctx, "x", range).unwrap().to_string(), r#"loc("x"("a.c":1:2 to 3:4))"#);
    assert_eq!(FileLineColLoc::range(&ctx, "a.c", (1, 2), (1, 2)), Ok(FileLineColLoc::get(&ctx, "a.c", 1, 2)));
}

#[test]
fn fusing_keeps_each_known_location_once_and_in_order() {
    let ctx = context();
    let unknown = LocationAttr::from(UnknownLoc::get(&ctx));
    let fuse = |locations: &[LocationAttr]| FusedLoc::fuse(&ctx, locations, None).unwrap();
    for count in [2, 32, 33, 100] {
        let places: Vec<LocationAttr> = (0..count).map(|line| FileLineColLoc::get(&ctx, "f", line, 0).into()).collect();
        let fused = fuse(&places);
        assert_eq!(fused.cast::<FusedLoc>().locations(), places);
        assert_eq!(fuse(&[&places[..], &places].concat()), fused);
        assert_eq!(fuse(&[places[0], unknown, fused, places[places.len() - 1]]), fused);
        assert_eq!([fuse(&[fused, unknown, fused]), fuse(&[unknown, places[1], places[1]])], [fused, places[1]]);
    }
    assert_eq!(fuse(&[unknown, unknown]), unknown);
    assert_eq!(
        FusedLoc::fuse(&ctx, &[], Some(UnitAttr::get(&ctx).into())).unwrap().to_string(),
        "loc(fused<unit>[unknown])"
    );
}

#[test]
fn fusing_an_alias_many_times_overspends_the_budget() {
    let places = (0..4000).map(|line| format!(r#""f":{line}"#)).collect::<Vec<_>>().join(",");
    let text = format!("#a = loc(fused[{places}])\n#b = loc(fused[{}])", ["#a"; 4000].join(","));
    let error = context().parse_aliases(&text).expect_err("it is refused").to_string();
    assert!(error.contains("too much work"), "{error}");
}
