// Package kit speaks decadic's adapter protocol for a decimal library in Go. It needs only the
// standard library, so an adapter may copy this folder. See docs/adapters.md.
package kit

import (
	"runtime/debug"
	"strings"
)

// Context holds the settings of a context request.
type Context struct {
	Precision, Emin, Emax         int64
	Rounding                      string // As the protocol spells it: "half_even".
	Clamp, Extended, LegacyLimits bool
}

// Operands are those of one case.
type Operands[N any] struct {
	X      []N   // The numbers, in order.
	Places int32 // The last operand of roundplaces, multiplyplaces and divideplaces.
}

// Unsupported is the value to panic with for a case that the library cannot be asked. Any other
// panic is reported as an exception of the library.
type Unsupported string

// Library binds a decimal type N. The operations apply and tosci come from Parse and Print.
type Library[N any] struct {
	// Claims are the fields of the reply to hello, but for protocol, operations, scopes and build.
	Claims    []string
	Configure func(Context)
	// Read converts exactly, and Parse under the context.
	Read, Parse func(result *N, text string)
	Print       func(*N) string
	// TakeConditions returns the names of the conditions raised, and clears them. It may be nil.
	TakeConditions func() []string
	Operations     map[string]func(result *N, operands Operands[N])
	Predicates     map[string]func(operands Operands[N]) bool
}

// Must panics with an error of the library, and otherwise returns the value.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Version returns the version of a module that the program was built with.
func Version(module string) string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, dependency := range build.Deps {
			if dependency.Path == module {
				return strings.TrimPrefix(dependency.Version, "v")
			}
		}
	}
	return ""
}

func (l *Library[N]) takeConditions() string {
	if l.TakeConditions == nil {
		return ""
	}
	return strings.Join(l.TakeConditions(), " ")
}
