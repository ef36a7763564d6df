package remote

import (
	"reflect"
	"strconv"
	"strings"
)

// encode returns plain data, as [engine.BoardPacker] describes it, as one line with
// a tab before each word. It panics on a value of any other type.
//
// Both ends know the types, so the line names none. encoding/json would do, but
// it makes the worker's download a seventh larger.
func encode(values ...any) string {
	var line []byte
	for _, value := range values {
		line = appendValue(line, reflect.ValueOf(value))
	}
	return string(line)
}

func appendValue(line []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.CanInt():
		return strconv.AppendInt(append(line, '\t'), v.Int(), 10)
	case v.CanUint():
		return strconv.AppendUint(append(line, '\t'), v.Uint(), 10)
	case kind == reflect.Bool:
		return strconv.AppendBool(append(line, '\t'), v.Bool())
	case kind == reflect.String:
		return strconv.AppendQuote(append(line, '\t'), v.String())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			line = appendValue(line, v.Field(i))
		}
	case kind == reflect.Slice:
		line = appendValue(line, reflect.ValueOf(v.Len()))
		for i := range v.Len() {
			line = appendValue(line, v.Index(i))
		}
	case kind == reflect.Map:
		line = appendValue(line, reflect.ValueOf(v.Len()))
		for entry := v.MapRange(); entry.Next(); {
			line = appendValue(appendValue(line, entry.Key()), entry.Value())
		}
	default:
		panic("remote: " + v.Type().String() + " is not plain data")
	}
	return line
}

// A decoder reads the values of a line that encode wrote, in their order.
type decoder struct {
	rest string
	err  error // stays set after a word that is missing or of the wrong type
}

func newDecoder(line string) *decoder { return &decoder{rest: strings.TrimPrefix(line, "\t")} }

// read fills the zero variable at an address. An empty slice or map stays nil.
func (d *decoder) read(address any) { d.fill(reflect.ValueOf(address).Elem()) }

func (d *decoder) fill(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		v.SetInt(next(d, parseInt))
	case v.CanUint():
		v.SetUint(next(d, parseUint))
	case kind == reflect.Bool:
		v.SetBool(next(d, strconv.ParseBool))
	case kind == reflect.String:
		v.SetString(next(d, strconv.Unquote))
	case kind == reflect.Struct:
		for i := range v.NumField() {
			d.fill(v.Field(i))
		}
	case kind == reflect.Slice:
		for i, n := 0, next(d, strconv.Atoi); i < n && d.err == nil; i++ {
			v.Grow(1)
			v.SetLen(i + 1)
			d.fill(v.Index(i))
		}
	case kind == reflect.Map:
		for n := next(d, strconv.Atoi); n > 0 && d.err == nil; n-- {
			if v.IsNil() {
				v.Set(reflect.MakeMap(v.Type()))
			}
			key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
			d.fill(key)
			d.fill(value)
			v.SetMapIndex(key, value)
		}
	}
}

// next parses the decoder's next word.
func next[T any](d *decoder, parse func(string) (T, error)) T {
	var word string
	word, d.rest, _ = strings.Cut(d.rest, "\t")
	value, err := parse(word)
	if err != nil {
		d.err = errGarbled
	}
	return value
}

func parseInt(word string) (int64, error)   { return strconv.ParseInt(word, 10, 64) }
func parseUint(word string) (uint64, error) { return strconv.ParseUint(word, 10, 64) }
