// The findings in apd, or with any argument those in shopspring/decimal.
package main

import (
	"fmt"
	"os"
	"time"

	"github.com/cockroachdb/apd/v3"
	"github.com/shopspring/decimal"
)

func show(text string, digits uint32, mode apd.Rounder, operation func(c *apd.Context, d, x *apd.Decimal) (apd.Condition, error)) {
	x, _, _ := apd.NewFromString(text)
	var result apd.Decimal
	context := apd.Context{Precision: digits, Rounding: mode, MaxExponent: 384, MinExponent: -383}
	if _, err := operation(&context, &result, x); err != nil {
		panic(err)
	}
	fmt.Println(&result)
}

func toCents(c *apd.Context, d, x *apd.Decimal) (apd.Condition, error) { return c.Quantize(d, x, -2) }

func main() {
	if len(os.Args) > 1 {
		time.AfterFunc(5*time.Second, func() {
			fmt.Println("no answer in 5 s")
			os.Exit(0)
		})
		fmt.Println(decimal.NewFromInt(20000).ExpTaylor(16))
		return
	}
	show("0.0001", 16, apd.RoundCeiling, toCents)
	show("100.00000000000001", 16, apd.RoundHalfEven, (*apd.Context).Exp)
	show("999999", 6, apd.RoundHalfEven, (*apd.Context).Sqrt)
	show("-1E-400", 16, apd.RoundCeiling, (*apd.Context).Round)
	show("1E+385", 16, apd.RoundDown, (*apd.Context).Round)
}
