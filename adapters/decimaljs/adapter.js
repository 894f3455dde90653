'use strict';

const readline = require('node:readline');
const Decimal = require('decimal.js');

// The specification rounds some operations half-even in every mode, and has two remainders.
const Usual = Decimal.clone();
const HalfEven = Decimal.clone({ rounding: Decimal.ROUND_HALF_EVEN });
const Nearest = Decimal.clone({ modulo: Decimal.ROUND_HALF_EVEN });
const types = {
  squareroot: HalfEven, exp: HalfEven, ln: HalfEven, log10: HalfEven, remaindernear: Nearest,
};

const operations = {
  apply: (a) => a,
  tosci: (a) => a.valueOf(),
  abs: (a) => a.abs().toSD(),
  plus: (a) => a.toSD(),
  minus: (a) => a.neg().toSD(),
  add: (a, b) => a.plus(b),
  subtract: (a, b) => a.minus(b),
  multiply: (a, b) => a.times(b),
  divide: (a, b) => a.div(b),
  divideint: (a, b) => a.divToInt(b),
  remainder: (a, b) => a.mod(b),
  remaindernear: (a, b) => a.mod(b),
  squareroot: (a) => a.sqrt(),
  exp: (a) => a.exp(),
  ln: (a) => a.ln(),
  log10: (a) => a.log(10),
  power: (a, b) => a.pow(b),
  quantize: (a, quantum) => (typeof quantum === 'number' ? a.toDP(quantum) : a.toNearest(quantum)),
  tointegral: (a) => a.round(),
  tointegralx: (a) => a.round(),
  compare: (a, b) => a.cmp(b),
  less: (a, b) => a.lt(b),
  max: (a, b) => Usual.max(a, b).toSD(),
  min: (a, b) => Usual.min(a, b).toSD(),
  copyabs: (a) => a.abs(),
  copynegate: (a) => a.neg(),
  isfinite: (a) => a.isFinite(),
  isnan: (a) => a.isNaN(),
  issigned: (a) => a.isNeg(),
  iszero: (a) => a.isZero(),
};

const widerSyntax = /\d_\d|^[+-]?0[box]/i; // Separators and other bases.

class Unsupported extends Error {}

/** The library's numbers keep no exponent, so a quantum is a count of places or a power of ten. */
function quantumOf(text) {
  const match = /^-?\d+(?:\.(\d*))?(?:e(.*))?$/i.exec(text);
  if (!match) throw new Unsupported('the quantum is not finite');
  const places = (match[1] ?? '').length - Number(match[2] ?? 0);
  if (places > 1e9) throw new Unsupported('toDP takes at most 1e9 places');
  return places >= 0 ? places : new Usual(`1e${-places}`);
}

/** Returns a function that makes one pass, and the array that it fills. */
function prepare(name, fullPath, arity, texts) {
  const operation = operations[name];
  const Type = types[name] ?? Usual;
  const isConversion = name === 'apply' || name === 'tosci';
  const first = isConversion ? (text) => new Type(text).toSD() : (text) => new Type(text);
  const second = name === 'quantize' ? quantumOf : first;
  const fromText = fullPath || name === 'apply';
  const x = fromText ? texts : texts.map((text, i) => (i % arity === 0 ? first : second)(text));
  const results = new Array(texts.length / arity);
  const pass = () => {
    for (let i = 0, k = 0; i < results.length; i++, k += arity) {
      if (arity === 1) results[i] = operation(fromText ? first(x[k]) : x[k]);
      else if (fromText) results[i] = operation(first(x[k]), second(x[k + 1]));
      else results[i] = operation(x[k], x[k + 1]);
    }
  };
  return { pass, results };
}

let loaded;
const requests = {
  hello: () => [
    'protocol=1', 'name=decimaljs', `version=${require('decimal.js/package.json').version}`,
    `build=Node ${process.version}`, 'jit=1', `operations=${Object.keys(operations).join(' ')}`,
    'scopes=all', 'roundings=all -05up', 'max_exponent=8999999999999999',
    'features=signed_zero infinities nans correct_rounding',
    // Where the library follows ECMAScript, or its manual promises less.
    'plus,minus.features=-signed_zero', 'max,min,power.features=-nans',
    'power.features=-infinities -correct_rounding', 'power.ulps=1',
    'ln,log10,power.max_precision=1000',
  ],
  context(digits, mode) {
    const precision = Number(digits);
    const rounding = Decimal[`ROUND_${mode.toUpperCase().replace('CEILING', 'CEIL')}`];
    Usual.set({ precision, rounding });
    Nearest.set({ precision, rounding });
    HalfEven.set({ precision, rounding: Decimal.ROUND_HALF_EVEN });
    return [];
  },
  eval(name, ...operands) {
    if (widerSyntax.test(operands[0])) throw new Unsupported('the library has a wider syntax');
    const { pass, results } = prepare(name, false, operands.length, operands);
    pass();
    return [results[0].valueOf()];
  },
  load(name, scope, arity, ...operands) {
    loaded = prepare(name, scope === 'full_path', Number(arity), operands);
    return [];
  },
  run(passes) {
    const start = process.hrtime.bigint();
    for (let left = Number(passes); left > 0; left--) loaded.pass();
    return [process.hrtime.bigint() - start];
  },
  dump: () => loaded.results.map((result) => result.valueOf()),
};

readline.createInterface({ input: process.stdin }).on('line', (line) => {
  const [tag, verb, ...fields] = line.split('\t');
  let reply;
  try {
    reply = ['ok', ...requests[verb](...fields)];
  } catch (error) {
    reply = [error instanceof Unsupported ? 'unsupported' : 'error\tthrew', error.message];
  }
  process.stdout.write(`${[tag, ...reply].join('\t')}\n`);
});
