//! Speaks decadic's adapter protocol for a decimal library in Rust. It has no dependencies, so an
//! adapter may copy this folder. See docs/adapters.md.

mod dataset;
mod serve;

use std::fmt::Display;

pub use serve::Adapter;

/// The settings of a `context` request.
pub struct Context<'a> {
    pub precision: u64,
    /// As the protocol spells it: `half_even`.
    pub rounding: &'a str,
    pub emin: i64,
    pub emax: i64,
    pub clamp: bool,
    pub extended: bool,
    pub legacy_limits: bool,
}

/// Why a request has no result.
pub enum Refusal {
    /// The library cannot be asked this.
    Unsupported(&'static str),
    /// The library returned an error, or panicked.
    Failed(String),
    BadRequest(&'static str),
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Refusal::Failed(error.to_string())
    }
}

pub type Answer<T> = Result<T, Refusal>;

/// The result of a function that returns `None` for an error.
#[inline]
pub fn some<T>(result: Option<T>) -> Answer<T> {
    result.ok_or_else(|| Refusal::Failed("returned None".to_owned()))
}

/// The operands of one case.
pub struct Operands<'a, Number> {
    /// The numbers, in order.
    pub x: &'a [Number],
    /// The last operand of `roundplaces`, `multiplyplaces` and `divideplaces`.
    pub places: i32,
}

/// A library under one context. `apply` and `tosci` come from `parse` and `Display`.
pub trait Library: Sized + 'static {
    type Number: Display + Default + Clone;

    fn configure(context: &Context) -> Answer<Self>;

    /// Converts exactly.
    fn read(text: &str) -> Answer<Self::Number>;

    /// Converts under the context.
    fn parse(&mut self, text: &str) -> Answer<Self::Number> {
        Self::read(text)
    }

    /// The names of the conditions raised, separated by blanks. Clears them.
    fn take_conditions(&mut self) -> String {
        String::new()
    }
}

/// The version of `package` in the text of a `Cargo.lock`.
pub fn locked_version<'a>(lock: &'a str, package: &str) -> &'a str {
    let entry = lock.split(&format!("name = \"{package}\"")).nth(1);
    entry.and_then(|rest| rest.split('"').nth(1)).unwrap_or_default()
}
