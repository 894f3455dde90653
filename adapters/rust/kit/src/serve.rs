//! Requests and replies.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, BufRead, Write};
use std::panic::{self, AssertUnwindSafe};
use std::time::Instant;

use crate::dataset::{integer, Cases, Computation, Dataset, Parsing};
use crate::{Answer, Context, Library, Operands, Refusal};

type Loader<L> = Box<dyn Fn(&mut L, Cases) -> Answer<Box<dyn Dataset<L>>>>;

/// A library's operations, each compiled into a loop of its own.
pub struct Adapter<L> {
    claims: Vec<String>,
    loaders: BTreeMap<&'static str, Loader<L>>,
    library: Option<L>,
    loaded: Option<Box<dyn Dataset<L>>>,
}

impl<L: Library> Adapter<L> {
    /// `claims` are the fields of the reply to `hello`, but for `protocol`, `operations`, `scopes`
    /// and `build`, which is `RUSTC_VERSION` as it was set for the compiler.
    pub fn new(claims: &[&str]) -> Self {
        let claims = claims.iter().map(|&claim| claim.to_owned()).collect();
        let mut adapter = Adapter { claims, loaders: BTreeMap::new(), library: None, loaded: None };
        adapter.loaders.insert("apply", Box::new(|_, cases| Ok(Box::new(Parsing::new(cases)))));
        adapter.define_on("tosci", L::parse, |_, case| Ok(case.x[0].to_string()))
    }

    /// Offers an operation. It returns a number, a `bool`, or the integer of a comparison.
    pub fn define<Output: Display + Default + Clone + 'static>(
        self,
        name: &'static str,
        function: impl Fn(&mut L, Operands<L::Number>) -> Answer<Output> + Copy + 'static,
    ) -> Self {
        self.define_on(name, |_, text| L::read(text), function)
    }

    fn define_on<Output: Display + Default + Clone + 'static>(
        mut self,
        name: &'static str,
        convert: impl Fn(&mut L, &str) -> Answer<L::Number> + Copy + 'static,
        function: impl Fn(&mut L, Operands<L::Number>) -> Answer<Output> + Copy + 'static,
    ) -> Self {
        let loader: Loader<L> = Box::new(move |library, cases| {
            Ok(Box::new(Computation::new(library, cases, convert, function)?))
        });
        self.loaders.insert(name, loader);
        self
    }

    /// Answers requests until standard input ends.
    pub fn serve(mut self) -> io::Result<()> {
        panic::set_hook(Box::new(|_| {})); // The reply carries the message.
        let mut output = io::stdout().lock();
        for line in io::stdin().lock().split(b'\n') {
            let line = line?;
            let line = String::from_utf8_lossy(&line);
            let fields: Vec<&str> = line.split('\t').collect();
            let reply = format!("{}\t{}\n", fields[0], self.reply(&fields[1..]));
            output.write_all(reply.as_bytes())?;
            output.flush()?;
        }
        Ok(())
    }

    fn reply(&mut self, request: &[&str]) -> String {
        let answer = panic::catch_unwind(AssertUnwindSafe(|| self.answer(request)));
        let answer = answer.unwrap_or_else(|cause| {
            let formatted = cause.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(cause.downcast_ref::<&str>().copied());
            Err(Refusal::Failed(format!("panicked: {}", message.unwrap_or_default())))
        });
        match answer {
            Ok(fields) => fields.iter().fold("ok".to_owned(), |reply, field| reply + "\t" + field),
            Err(Refusal::Unsupported(reason)) => format!("unsupported\t{reason}"),
            Err(Refusal::BadRequest(reason)) => format!("error\trequest\t{reason}"),
            Err(Refusal::Failed(message)) => {
                format!("error\tthrew\t{}", message.lines().next().unwrap_or_default())
            }
        }
    }

    fn answer(&mut self, request: &[&str]) -> Answer<Vec<String>> {
        match *request {
            ["hello"] => Ok(self.hello()),
            ["context", precision, rounding, emin, emax, clamp, extended, legacy_limits] => {
                self.library = None;
                self.library = Some(L::configure(&Context {
                    precision: integer(precision)?,
                    rounding,
                    emin: integer(emin)?,
                    emax: integer(emax)?,
                    clamp: clamp == "1",
                    extended: extended == "1",
                    legacy_limits: legacy_limits == "1",
                })?);
                Ok(Vec::new())
            }
            _ => self.compute(request),
        }
    }

    fn compute(&mut self, request: &[&str]) -> Answer<Vec<String>> {
        let library = self.library.as_mut().ok_or(Refusal::Unsupported("no context is set"))?;
        let mut load = |operation, full_path, arity, fields| {
            let loader = self.loaders.get(operation);
            let loader = loader.ok_or(Refusal::Unsupported("the library has no such operation"))?;
            library.take_conditions();
            loader(library, Cases::new(operation, full_path, arity, fields)?)
        };
        match (request, &mut self.loaded) {
            (&["eval", operation, ref operands @ ..], _) => {
                let mut single = load(operation, false, operands.len(), operands)?;
                single.run(library, 1)?;
                Ok([single.dump(), vec![library.take_conditions()]].concat())
            }
            (&["load", operation, scope, arity, ref operands @ ..], loaded) => {
                *loaded = None;
                *loaded = Some(load(operation, scope == "full_path", integer(arity)?, operands)?);
                Ok(Vec::new())
            }
            (&["run", passes], Some(dataset)) => {
                let passes = integer(passes)?;
                let start = Instant::now();
                dataset.run(library, passes)?;
                Ok(vec![start.elapsed().as_nanos().to_string()])
            }
            (&["dump"], Some(dataset)) => Ok(dataset.dump()),
            _ => Err(Refusal::BadRequest("no such request, or no dataset for it")),
        }
    }

    fn hello(&self) -> Vec<String> {
        let operations: Vec<&str> = self.loaders.keys().copied().collect();
        let own = [
            "protocol=1".to_owned(),
            "scopes=all".to_owned(), // Every result is a new value.
            format!("operations={}", operations.join(" ")),
            format!("build={}", option_env!("RUSTC_VERSION").unwrap_or("rustc")),
        ];
        [&own[..], &self.claims].concat()
    }
}
