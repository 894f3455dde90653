package kit

import (
	"bufio"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"
)

type badRequest string

type server[N any] struct {
	library *Library[N]
	loaded  *dataset[N]
}

// Serve answers requests until standard input ends.
func Serve[N any](library Library[N]) {
	s := server[N]{library: &library}
	input := bufio.NewReader(os.Stdin)
	for {
		line, err := input.ReadString('\n')
		if err != nil {
			return
		}
		tag, request, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		fmt.Println(tag + "\t" + strings.Join(s.reply(strings.Split(request, "\t")), "\t"))
	}
}

func (s *server[N]) reply(request []string) (fields []string) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case Unsupported:
			fields = []string{"unsupported", string(cause)}
		case badRequest:
			fields = []string{"error", "request", string(cause)}
		default:
			message, _, _ := strings.Cut(fmt.Sprint(cause), "\n")
			fields = []string{"error", "threw", message}
		}
	}()
	return append([]string{"ok"}, s.answer(request[0], request[1:])...)
}

func (s *server[N]) answer(verb string, fields []string) []string {
	switch {
	case verb == "hello":
		return s.hello()
	case verb == "context" && len(fields) == 7:
		s.library.Configure(Context{
			Precision: integer(fields[0], 64), Rounding: fields[1],
			Emin: integer(fields[2], 64), Emax: integer(fields[3], 64),
			Clamp: fields[4] == "1", Extended: fields[5] == "1", LegacyLimits: fields[6] == "1",
		})
		return nil
	case verb == "eval" && len(fields) > 1:
		single := newDataset(s.library, fields[0], "arithmetic_only", len(fields)-1, fields[1:])
		single.run(1)
		return append(single.dump(), s.library.takeConditions())
	case verb == "load" && len(fields) > 3:
		s.loaded = nil
		s.loaded = newDataset(s.library, fields[0], fields[1], int(integer(fields[2], 8)), fields[3:])
		return nil
	case verb == "run" && len(fields) == 1 && s.loaded != nil:
		passes := integer(fields[0], 64)
		start := time.Now()
		s.loaded.run(passes)
		return []string{strconv.FormatInt(time.Since(start).Nanoseconds(), 10)}
	case verb == "dump" && s.loaded != nil:
		return s.loaded.dump()
	}
	panic(badRequest("no such request, or no dataset for it"))
}

func (s *server[N]) hello() []string {
	operations := "operations=apply tosci"
	for name := range s.library.Operations {
		operations += " " + name
	}
	for name := range s.library.Predicates {
		operations += " " + name
	}
	fields := []string{"protocol=1", operations, "scopes=all", "build=" + runtime.Version()}
	return append(fields, s.library.Claims...)
}

func integer(field string, bits int) int64 {
	value, err := strconv.ParseInt(field, 10, bits)
	if err != nil {
		panic(badRequest("expected an integer"))
	}
	return value
}
