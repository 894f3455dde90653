//! The adapter for bigdecimal. Its operators have no context, and some of its functions take one.

use bigdecimal::{BigDecimal, RoundingMode, ToPrimitive};
use decadic_kit::{locked_version, some, Adapter, Answer, Context, Library, Refusal};

struct Big(bigdecimal::Context);

impl Big {
    fn round(&self, x: &BigDecimal, places: i32) -> Answer<BigDecimal> {
        Ok(x.with_scale_round(places.into(), self.0.rounding_mode()))
    }

    fn power(&self, base: &BigDecimal, exponent: &BigDecimal) -> Answer<BigDecimal> {
        let small = exponent.order_of_magnitude().abs() < 19 && exponent.is_integer();
        let count = small.then(|| exponent.to_i64()).flatten();
        Ok(base.powi_with_context(count.ok_or(Refusal::Unsupported("powi takes an i64"))?, &self.0))
    }
}

impl Library for Big {
    type Number = BigDecimal;

    fn configure(context: &Context) -> Answer<Self> {
        let mode = match context.rounding {
            "half_even" => RoundingMode::HalfEven,
            "half_up" => RoundingMode::HalfUp,
            "half_down" => RoundingMode::HalfDown,
            "down" => RoundingMode::Down,
            "up" => RoundingMode::Up,
            "ceiling" => RoundingMode::Ceiling,
            "floor" => RoundingMode::Floor,
            _ => return Err(Refusal::Unsupported("the library has no such rounding")),
        };
        Ok(Big(bigdecimal::Context::new(context.precision.try_into()?, mode)))
    }

    fn read(text: &str) -> Answer<BigDecimal> {
        Ok(text.parse()?)
    }
}

/// `/` stops at the default precision, but not before it has used every digit of the dividend.
fn divide(a: &BigDecimal, b: &BigDecimal, precision: u64) -> Answer<BigDecimal> {
    if a.digits() >= b.digits() + precision {
        return Err(Refusal::Unsupported("the quotient is longer than the default precision"));
    }
    Ok(a / b)
}

fn main() -> std::io::Result<()> {
    let version = locked_version(include_str!("../../Cargo.lock"), "bigdecimal");
    let precision = bigdecimal::Context::default().precision().get();
    Adapter::<Big>::new(&[
        "name=bigdecimal",
        &format!("version={version}"),
        "length=exact",
        "roundings=all -05up",
        "plus,squareroot,exp,power.length=context",
        &format!("divide.length={precision} digits"),
        "divide.roundings=-all half_up",
        // Its functions obey the context's mode, and the specification's round half-even.
        "squareroot,exp.roundings=-all half_even",
    ])
    .define("abs", |_, case| Ok(case.x[0].abs()))
    .define("minus", |_, case| Ok(-&case.x[0]))
    .define("plus", |big, case| Ok(big.0.round_decimal_ref(&case.x[0])))
    .define("add", |_, case| Ok(&case.x[0] + &case.x[1]))
    .define("subtract", |_, case| Ok(&case.x[0] - &case.x[1]))
    .define("multiply", |_, case| Ok(&case.x[0] * &case.x[1]))
    .define("divide", move |_, case| divide(&case.x[0], &case.x[1], precision))
    .define("remainder", |_, case| Ok(&case.x[0] % &case.x[1]))
    .define("squareroot", |big, case| some(case.x[0].sqrt_with_context(&big.0)))
    .define("exp", |big, case| Ok(case.x[0].exp_with_context(&big.0)))
    .define("power", |big, case| big.power(&case.x[0], &case.x[1]))
    .define("compare", |_, case| Ok(case.x[0].cmp(&case.x[1]) as i8))
    .define("less", |_, case| Ok(case.x[0] < case.x[1]))
    .define("reduce", |_, case| Ok(case.x[0].normalized()))
    .define("tointegral", |big, case| big.round(&case.x[0], 0))
    .define("roundplaces", |big, case| big.round(&case.x[0], case.places))
    .define("multiplyplaces", |big, case| big.round(&(&case.x[0] * &case.x[1]), case.places))
    .serve()
}
