//! Cases of one operation, with room for their results. One case for `eval` goes through the same
//! loop, so the timed code is the checked code.

use std::fmt::Display;
use std::hint::black_box;

use crate::{Answer, Library, Operands, Refusal};

/// Crossed once for a request, and never inside a loop.
pub trait Dataset<L> {
    fn run(&mut self, library: &mut L, passes: u64) -> Answer<()>;
    fn dump(&self) -> Vec<String>;
}

/// The cases of an `eval` or `load` request, as text.
pub struct Cases {
    /// The numbers of every case, `width` to each.
    texts: Vec<String>,
    width: usize,
    places: Vec<i32>,
    /// Whether each pass converts the numbers anew.
    full_path: bool,
}

impl Cases {
    pub fn new(operation: &str, full_path: bool, arity: usize, fields: &[&str]) -> Answer<Self> {
        let width = arity.saturating_sub(usize::from(operation.ends_with("places")));
        if width == 0 || !fields.chunks_exact(arity).remainder().is_empty() {
            return Err(Refusal::BadRequest("the last case lacks an operand"));
        }
        let mut cases = Cases { texts: Vec::new(), width, places: Vec::new(), full_path };
        for case in fields.chunks_exact(arity) {
            cases.texts.extend(case[..width].iter().map(|&text| text.to_owned()));
            cases.places.push(case.get(width).map_or(Ok(0), |count| integer(count))?);
        }
        Ok(cases)
    }
}

pub fn integer<T: std::str::FromStr>(field: &str) -> Answer<T> {
    field.parse().map_err(|_| Refusal::BadRequest("expected an integer"))
}

/// `function` on operands that `convert` makes.
pub struct Computation<L: Library, Convert, Function, Output> {
    cases: Cases,
    convert: Convert,
    function: Function,
    numbers: Vec<L::Number>,
    results: Vec<Output>,
}

impl<L, Convert, Function, Output> Computation<L, Convert, Function, Output>
where
    L: Library,
    Convert: Fn(&mut L, &str) -> Answer<L::Number>,
    Output: Default + Clone,
{
    pub fn new(
        library: &mut L,
        cases: Cases,
        convert: Convert,
        function: Function,
    ) -> Answer<Self> {
        let numbers =
            cases.texts.iter().map(|text| convert(library, text)).collect::<Answer<_>>()?;
        let results = vec![Output::default(); cases.places.len()];
        Ok(Computation { cases, convert, function, numbers, results })
    }
}

impl<L, Convert, Function, Output> Dataset<L> for Computation<L, Convert, Function, Output>
where
    L: Library,
    Convert: Fn(&mut L, &str) -> Answer<L::Number>,
    Function: Fn(&mut L, Operands<L::Number>) -> Answer<Output>,
    Output: Display,
{
    fn run(&mut self, library: &mut L, passes: u64) -> Answer<()> {
        let Cases { texts, width, places, full_path } = &self.cases;
        for _ in 0..passes {
            let cases = self.results.iter_mut().zip(places);
            if *full_path {
                let x = &mut self.numbers[..*width];
                for ((result, &places), texts) in cases.zip(texts.chunks_exact(*width)) {
                    for (number, text) in x.iter_mut().zip(texts) {
                        *number = (self.convert)(library, text)?;
                    }
                    *result = (self.function)(library, Operands { x, places })?;
                }
            } else {
                for ((result, &places), x) in cases.zip(self.numbers.chunks_exact(*width)) {
                    *result = (self.function)(library, Operands { x, places })?;
                }
            }
            black_box((&mut self.numbers, &mut self.results)); // Each pass must be made anew.
        }
        Ok(())
    }

    fn dump(&self) -> Vec<String> {
        self.results.iter().map(Output::to_string).collect()
    }
}

/// `apply`, which times parsing alone in every scope.
pub struct Parsing<L: Library> {
    texts: Vec<String>,
    results: Vec<L::Number>,
}

impl<L: Library> Parsing<L> {
    pub fn new(cases: Cases) -> Self {
        Parsing { results: vec![L::Number::default(); cases.texts.len()], texts: cases.texts }
    }
}

impl<L: Library> Dataset<L> for Parsing<L> {
    fn run(&mut self, library: &mut L, passes: u64) -> Answer<()> {
        for _ in 0..passes {
            for (result, text) in self.results.iter_mut().zip(&self.texts) {
                *result = library.parse(text)?;
            }
            black_box((&mut self.texts, &mut self.results));
        }
        Ok(())
    }

    fn dump(&self) -> Vec<String> {
        self.results.iter().map(L::Number::to_string).collect()
    }
}
