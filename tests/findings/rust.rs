//! The findings in rust_decimal, or with any argument those in bigdecimal.

use bigdecimal::{BigDecimal, Context};
use rust_decimal::{Decimal, MathematicalOps};

fn in_rust_decimal() {
    let number = |text: &str| text.parse::<Decimal>().unwrap();
    println!(
        "{}",
        number("1844674407000000000000000000") % number("99999999.990000000000")
    );
    println!("{}", number("0.00000000000000000000000000009E20"));
    std::panic::set_hook(Box::new(|_| println!("a panic")));
    let _ = std::panic::catch_unwind(|| number("6277101735386680763835.7894231").sqrt());
    println!("{}", number("0.99999999999999999999999").ln());
    println!("{}", number("0.000000000000000000000000001").ln());
}

fn in_bigdecimal() {
    let number = |text: &str| text.parse::<BigDecimal>().unwrap();
    let digits = |count: u64| Context::default().with_prec(count).unwrap();
    println!(
        "{}",
        number("6250001").sqrt_with_context(&digits(1)).unwrap()
    );
    println!("{}", number("900").exp_with_context(&digits(1)));
    println!(
        "{}",
        number("2302582.790408952")
            .exp_with_context(&digits(16))
            .to_scientific_notation()
    );
}

fn main() {
    if std::env::args().len() > 1 {
        in_bigdecimal()
    } else {
        in_rust_decimal()
    }
}
