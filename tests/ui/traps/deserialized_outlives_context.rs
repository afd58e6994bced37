use irkind::{Context, Type};

fn main() {
    let ty: Type = {
        let ctx = Context::new();
        ctx.deserialize(&mut serde_json::Deserializer::from_str("{}")).unwrap()
    };
    println!("{ty}");
}
