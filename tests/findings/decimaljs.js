'use strict';

const Decimal = require('decimal.js');

const rounding = Decimal.ROUND_HALF_EVEN;
console.log(Decimal.clone({ precision: 2, rounding }).ln('2.7047243412794521806607').valueOf());
console.log(Decimal.mod(-1, 1).valueOf());

const Long = Decimal.clone({ precision: 2000, rounding });
try {
  Long.pow(20, 0.5);
} catch {
  console.log(Long.rounding === Decimal.ROUND_DOWN ? 'ROUND_DOWN' : 'unchanged');
}
