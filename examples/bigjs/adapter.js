// An adapter for big.js. Run `npm install big.js` beside it, then
//   decadic test-adapter 'cmd:node adapter.js'
'use strict';

const readline = require('node:readline');
const Big = require('big.js');

const modes = {
  half_even: Big.roundHalfEven, half_up: Big.roundHalfUp, down: Big.roundDown, up: Big.roundUp,
};
let precision;

// Sums and products are exact in big.js, and `prec` rounds them. It divides to a number of places
// after the point, so that number comes from where the quotient starts.
function divide(a, b) {
  const [x, y] = [a, b].map((number) => number.times(`1e${-number.e}`));
  Big.DP = x.abs().lt(y.abs()) ? precision : precision - 1;
  return x.div(y).times(`1e${a.e - b.e}`);
}

const operations = {
  apply: (a) => a.prec(precision),
  abs: (a) => a.abs().prec(precision),
  minus: (a) => a.neg().prec(precision),
  add: (a, b) => a.plus(b).prec(precision),
  subtract: (a, b) => a.minus(b).prec(precision),
  multiply: (a, b) => a.times(b).prec(precision),
  divide,
  remainder: (a, b) => a.mod(b).prec(precision),
  tointegral: (a) => a.round(),
  compare: (a, b) => a.cmp(b),
};

const parse = (texts) => texts.map((text) => new Big(text));
let steps = []; // One function for each loaded case.
let results = [];

// Each returns the fields that follow `ok`.
const requests = {
  hello: () => [
    'protocol=1',
    'name=big.js',
    `version=${require('big.js/package.json').version}`,
    'jit=1',
    `operations=${Object.keys(operations).join(' ')}`,
    `roundings=${Object.keys(modes).join(' ')}`,
    'max_precision=1000000',
    'max_exponent=1000000',
  ],
  context(digits, rounding) {
    precision = Number(digits);
    Big.RM = modes[rounding];
    return [];
  },
  eval: (name, ...texts) => [operations[name](...parse(texts))],
  load(name, scope, arity, ...texts) {
    const operation = operations[name];
    steps = [];
    while (texts.length > 0) {
      const own = texts.splice(0, Number(arity));
      const operands = parse(own);
      const fromText = scope === 'full_path' || name === 'apply';
      steps.push(fromText ? () => operation(...parse(own)) : () => operation(...operands));
    }
    return [];
  },
  run(passes) {
    const start = process.hrtime.bigint();
    for (let left = Number(passes); left > 0; left--) results = steps.map((step) => step());
    return [process.hrtime.bigint() - start];
  },
  dump: () => results,
};

readline.createInterface({ input: process.stdin }).on('line', (line) => {
  const [tag, verb, ...fields] = line.split('\t');
  try {
    console.log('%s', [tag, 'ok', ...requests[verb](...fields)].join('\t'));
  } catch (error) {
    console.log('%s', [tag, 'error', 'threw', error.message].join('\t'));
  }
});
