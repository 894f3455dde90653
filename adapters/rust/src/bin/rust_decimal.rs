//! The adapter for rust_decimal: a 96-bit integer and a scale, with no context.

use decadic_kit::{locked_version, some, Adapter, Answer, Context, Library, Refusal};
use rust_decimal::{Decimal, MathematicalOps, RoundingStrategy};

struct RustDecimal(RoundingStrategy);

impl RustDecimal {
    fn round(&self, x: &Decimal, places: i32) -> Answer<Decimal> {
        let places = places.try_into().map_err(|_| Refusal::Unsupported("places below zero"))?;
        Ok(x.round_dp_with_strategy(places, self.0))
    }
}

impl Library for RustDecimal {
    type Number = Decimal;

    fn configure(context: &Context) -> Answer<Self> {
        Ok(RustDecimal(match context.rounding {
            "half_even" => RoundingStrategy::MidpointNearestEven,
            "half_up" => RoundingStrategy::MidpointAwayFromZero,
            "half_down" => RoundingStrategy::MidpointTowardZero,
            "down" => RoundingStrategy::ToZero,
            "up" => RoundingStrategy::AwayFromZero,
            "ceiling" => RoundingStrategy::ToPositiveInfinity,
            "floor" => RoundingStrategy::ToNegativeInfinity,
            _ => return Err(Refusal::Unsupported("the library has no such rounding")),
        }))
    }

    fn read(text: &str) -> Answer<Decimal> {
        Ok(text.parse()?)
    }
}

fn main() -> std::io::Result<()> {
    let version = locked_version(include_str!("../../Cargo.lock"), "rust_decimal");
    Adapter::<RustDecimal>::new(&[
        "name=rust_decimal",
        &format!("version={version}"),
        "coefficient=96 bits",
        "scales=0 28",
        "length=longest",
        "roundings=half_even",
        "roundplaces,tointegral.roundings=all -05up",
        // The manual promises no correct rounding for these, so their last digit may be anything.
        "squareroot,ln,log10.ulps=9",
    ])
    .define("abs", |_, case| Ok(case.x[0].abs()))
    .define("minus", |_, case| Ok(-case.x[0]))
    .define("add", |_, case| some(case.x[0].checked_add(case.x[1])))
    .define("subtract", |_, case| some(case.x[0].checked_sub(case.x[1])))
    .define("multiply", |_, case| some(case.x[0].checked_mul(case.x[1])))
    .define("divide", |_, case| some(case.x[0].checked_div(case.x[1])))
    .define("remainder", |_, case| some(case.x[0].checked_rem(case.x[1])))
    .define("squareroot", |_, case| some(case.x[0].sqrt()))
    .define("ln", |_, case| some(case.x[0].checked_ln()))
    .define("log10", |_, case| some(case.x[0].checked_log10()))
    .define("compare", |_, case| Ok(case.x[0].cmp(&case.x[1]) as i8))
    .define("less", |_, case| Ok(case.x[0] < case.x[1]))
    .define("max", |_, case| Ok(case.x[0].max(case.x[1])))
    .define("min", |_, case| Ok(case.x[0].min(case.x[1])))
    .define("reduce", |_, case| Ok(case.x[0].normalize()))
    .define("tointegral", |library, case| library.round(&case.x[0], 0))
    .define("roundplaces", |library, case| library.round(&case.x[0], case.places))
    // `exp` and `powd` are left out: the manual calls them estimates, with no bound in digits.
    .serve()
}
