// The adapter for shopspring/decimal, which has no context: sums and products are exact, and the
// rest is rounded to places.
package main

import (
	"fmt"

	"github.com/shopspring/decimal"

	"decadic/adapters/kit"
)

type (
	number   = decimal.Decimal
	operands = kit.Operands[number]
)

var roundings = map[string]func(number, int32) number{
	"half_up": number.Round, "half_even": number.RoundBank, "up": number.RoundUp,
	"down": number.RoundDown, "ceiling": number.RoundCeil, "floor": number.RoundFloor,
}

func read(result *number, text string) { *result = kit.Must(decimal.NewFromString(text)) }

func main() {
	round := number.Round
	places := int32(decimal.DivisionPrecision)
	kit.Serve(kit.Library[number]{
		Claims: []string{
			"name=shopspring", "version=" + kit.Version("github.com/shopspring/decimal"),
			"length=exact", "roundings=half_up", fmt.Sprint("max_exponent=", decimal.MaxDecodeExponent),
			fmt.Sprintf("divide,squareroot,exp,ln.length=%d places", places),
			"roundplaces,tointegral.roundings=half_even up down ceiling floor",
			"ln.features=correct_rounding",
		},
		Configure: func(wanted kit.Context) { round = roundings[wanted.Rounding] },
		Read:      read,
		Parse:     read,
		Print:     (*number).String,
		Operations: map[string]func(*number, operands){
			"abs":            func(z *number, in operands) { *z = in.X[0].Abs() },
			"minus":          func(z *number, in operands) { *z = in.X[0].Neg() },
			"add":            func(z *number, in operands) { *z = in.X[0].Add(in.X[1]) },
			"subtract":       func(z *number, in operands) { *z = in.X[0].Sub(in.X[1]) },
			"multiply":       func(z *number, in operands) { *z = in.X[0].Mul(in.X[1]) },
			"divide":         func(z *number, in operands) { *z = in.X[0].Div(in.X[1]) },
			"divideint":      func(z *number, in operands) { *z, _ = in.X[0].QuoRem(in.X[1], 0) },
			"remainder":      func(z *number, in operands) { *z = in.X[0].Mod(in.X[1]) },
			"max":            func(z *number, in operands) { *z = decimal.Max(in.X[0], in.X[1]) },
			"min":            func(z *number, in operands) { *z = decimal.Min(in.X[0], in.X[1]) },
			"squareroot":     func(z *number, in operands) { *z = kit.Must(in.X[0].Sqrt()) },
			"exp":            func(z *number, in operands) { *z = kit.Must(in.X[0].ExpTaylor(places)) },
			"ln":             func(z *number, in operands) { *z = kit.Must(in.X[0].Ln(places)) },
			"tointegral":     func(z *number, in operands) { *z = round(in.X[0], 0) },
			"roundplaces":    func(z *number, in operands) { *z = round(in.X[0], in.Places) },
			"multiplyplaces": func(z *number, in operands) { *z = in.X[0].Mul(in.X[1]).Round(in.Places) },
			"divideplaces":   func(z *number, in operands) { *z = in.X[0].DivRound(in.X[1], in.Places) },
		},
		Predicates: map[string]func(operands) bool{
			"less": func(in operands) bool { return in.X[0].LessThan(in.X[1]) },
		},
	})
}
