package kit

import (
	"strconv"
	"strings"
)

// A dataset is cases of one operation, with room for their results. One case for eval goes through
// the same loops, so the timed code is the checked code.
type dataset[N any] struct {
	library *Library[N]
	convert func(*N, string)
	texts   []string // The numbers of every case, without any count of places.
	cases   []Operands[N]
	step    func(i int) // Computes and stores one result.
	result  func(i int) string
}

func newDataset[N any](library *Library[N], operation, scope string, arity int, fields []string) *dataset[N] {
	if arity < 1 || len(fields)%arity != 0 {
		panic(badRequest("the last case lacks an operand"))
	}
	d := &dataset[N]{library: library, convert: library.Read, cases: make([]Operands[N], len(fields)/arity)}
	count := arity
	if strings.HasSuffix(operation, "places") {
		count--
	}
	numbers := make([]N, count*len(d.cases))
	for i := range d.cases {
		d.texts = append(d.texts, fields[i*arity:][:count]...)
		d.cases[i].X = numbers[i*count:][:count]
		if count < arity {
			d.cases[i].Places = int32(integer(fields[i*arity+count], 32))
		}
	}
	d.bind(operation, scope == "fresh_result")
	library.takeConditions()
	if operation == "apply" {
		return d
	}
	if scope == "full_path" {
		compute := d.step
		d.step = func(i int) {
			d.convertCase(i)
			compute(i)
		}
		return d
	}
	for i := range d.cases {
		d.convertCase(i)
	}
	if operation != "tosci" {
		library.takeConditions()
	}
	return d
}

func (d *dataset[N]) convertCase(i int) {
	numbers := d.cases[i].X
	for k := range numbers {
		d.convert(&numbers[k], d.texts[i*len(numbers)+k])
	}
}

// bind sets step and result. If fresh, no result reuses the storage of the one before it.
func (d *dataset[N]) bind(operation string, fresh bool) {
	library, cases, texts := d.library, d.cases, d.texts
	if operation == "tosci" {
		printed := make([]string, len(cases))
		d.convert = library.Parse
		d.step = func(i int) { printed[i] = library.Print(&cases[i].X[0]) }
		d.result = func(i int) string { return printed[i] }
		return
	}
	if predicate, ok := library.Predicates[operation]; ok {
		truths := make([]bool, len(cases))
		d.step = func(i int) { truths[i] = predicate(cases[i]) }
		d.result = func(i int) string { return strconv.FormatBool(truths[i]) }
		return
	}
	function, ok := library.Operations[operation]
	if !ok && operation != "apply" {
		panic(Unsupported("the library has no such operation"))
	}
	results := make([]N, len(cases))
	d.result = func(i int) string { return library.Print(&results[i]) }
	d.step = func(i int) {
		if fresh {
			results[i] = *new(N)
		}
		if ok {
			function(&results[i], cases[i])
		} else {
			library.Parse(&results[i], texts[i])
		}
	}
}

func (d *dataset[N]) run(passes int64) {
	for ; passes > 0; passes-- {
		for i := range d.cases {
			d.step(i)
		}
	}
}

func (d *dataset[N]) dump() []string {
	results := make([]string, len(d.cases))
	for i := range results {
		results[i] = d.result(i)
	}
	return results
}
