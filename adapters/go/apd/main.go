// The adapter for CockroachDB's apd.
package main

import (
	"strings"

	"github.com/cockroachdb/apd/v3"

	"decadic/adapters/kit"
)

type (
	number   = apd.Decimal
	operands = kit.Operands[number]
)

var (
	context apd.Context
	raised  apd.Condition
)

// Rounded is left out, as it is in the library's own tests.
var conditions = map[apd.Condition]string{
	apd.DivisionByZero: "Division_by_zero", apd.DivisionImpossible: "Division_impossible",
	apd.DivisionUndefined: "Division_undefined", apd.Inexact: "Inexact",
	apd.InvalidOperation: "Invalid_operation", apd.Overflow: "Overflow",
	apd.Clamped: "Clamped", apd.Subnormal: "Subnormal", apd.Underflow: "Underflow",
}

func namesOf(set apd.Condition) (names []string) {
	for condition, name := range conditions {
		if set&condition != 0 {
			names = append(names, name)
		}
	}
	return names
}

func note(flags apd.Condition, err error) {
	raised |= flags
	if err == nil {
		return
	}
	if strings.Contains(err.Error(), "exponent out of range") {
		panic(kit.Unsupported("past the library's documented MaxExponent"))
	}
	panic(err)
}

func convert(under *apd.Context, result *number, text string) {
	_, flags, err := under.SetString(result, text)
	note(flags, err)
}

func quantize(result *number, in operands) {
	if in.X[1].Form != apd.Finite {
		panic(kit.Unsupported("Quantize takes an exponent"))
	}
	note(context.Quantize(result, &in.X[0], in.X[1].Exponent))
}

func reduce(result *number, in operands) {
	_, flags, err := context.Reduce(result, &in.X[0])
	note(flags, err)
}

func main() {
	kit.Serve(kit.Library[number]{
		Claims: []string{
			"name=apd", "version=" + kit.Version("github.com/cockroachdb/apd/v3"), "roundings=all",
			"features=cohorts signed_zero infinities nans signaling_nans exponent_limits subnormals quotient_limit",
			"conditions=" + strings.Join(namesOf(^apd.Condition(0)), " "),
			"apply,tosci.conditions=-Invalid_operation", // Bad syntax is an error, and no flag.
			// The manual warns that work near its limit of 100,000 takes many seconds.
			"max_exponent=9999", "max_precision=9999",
			// These keep the full precision by design, where the specification drops zeros.
			"divide,squareroot,power,log10.features=-cohorts",
			// Its functions obey the context's mode, and the specification's round half-even.
			"squareroot,exp,ln,log10.roundings=-all half_even",
		},
		Configure: func(wanted kit.Context) {
			context = apd.Context{
				Precision: uint32(wanted.Precision), Rounding: apd.Rounder(wanted.Rounding),
				MinExponent: int32(wanted.Emin), MaxExponent: int32(wanted.Emax),
			}
		},
		Read:  func(result *number, text string) { convert(&apd.BaseContext, result, text) },
		Parse: func(result *number, text string) { convert(&context, result, text) },
		Print: (*number).String,
		TakeConditions: func() []string {
			names := namesOf(raised)
			raised = 0
			return names
		},
		Operations: map[string]func(*number, operands){
			"abs":          func(z *number, in operands) { note(context.Abs(z, &in.X[0])) },
			"minus":        func(z *number, in operands) { note(context.Neg(z, &in.X[0])) },
			"add":          func(z *number, in operands) { note(context.Add(z, &in.X[0], &in.X[1])) },
			"subtract":     func(z *number, in operands) { note(context.Sub(z, &in.X[0], &in.X[1])) },
			"multiply":     func(z *number, in operands) { note(context.Mul(z, &in.X[0], &in.X[1])) },
			"divide":       func(z *number, in operands) { note(context.Quo(z, &in.X[0], &in.X[1])) },
			"divideint":    func(z *number, in operands) { note(context.QuoInteger(z, &in.X[0], &in.X[1])) },
			"remainder":    func(z *number, in operands) { note(context.Rem(z, &in.X[0], &in.X[1])) },
			"power":        func(z *number, in operands) { note(context.Pow(z, &in.X[0], &in.X[1])) },
			"compare":      func(z *number, in operands) { note(context.Cmp(z, &in.X[0], &in.X[1])) },
			"comparetotal": func(z *number, in operands) { z.SetInt64(int64(in.X[0].CmpTotal(&in.X[1]))) },
			"squareroot":   func(z *number, in operands) { note(context.Sqrt(z, &in.X[0])) },
			"exp":          func(z *number, in operands) { note(context.Exp(z, &in.X[0])) },
			"ln":           func(z *number, in operands) { note(context.Ln(z, &in.X[0])) },
			"log10":        func(z *number, in operands) { note(context.Log10(z, &in.X[0])) },
			"tointegral":   func(z *number, in operands) { note(context.RoundToIntegralValue(z, &in.X[0])) },
			"tointegralx":  func(z *number, in operands) { note(context.RoundToIntegralExact(z, &in.X[0])) },
			"roundplaces":  func(z *number, in operands) { note(context.Quantize(z, &in.X[0], -in.Places)) },
			"quantize":     quantize,
			"reduce":       reduce,
		},
	})
}
