package sheet

import "testing"

func TestCSV(t *testing.T) {
	for _, c := range []struct {
		row  []any
		want string
	}{
		{[]any{"Zoë", -3, int64(7), -0.25, 1e21, nil}, "Zoë,-3,7,-0.25,1000000000000000000000,"},
		{[]any{`Ann "A", B`, "two\nlines"}, "\"Ann \"\"A\"\", B\",\"two\r\nlines\""},
		{[]any{"=1+1", "+1", "-1", "@A1", "\tx"}, "'=1+1,'+1,'-1,'@A1,'\tx"},
		{[]any{"\r=1"}, `"'=1"`},
		{[]any{" =1", "a;=1", "a\t=1"}, "\" '=1\",a;'=1,a\t'=1"},
		{[]any{"Mary-Jo", "a = b", ""}, "Mary-Jo,a = b,"},
	} {
		want := "\xef\xbb\xbfName\r\n" + c.want + "\r\n"
		if got := string(CSV([][]any{{"Name"}, c.row}, English())); got != want {
			t.Errorf("%#v gives %q, want %q", c.row, got, want)
		}
	}
}

func TestCSVWithADecimalComma(t *testing.T) {
	got := string(CSV([][]any{{-0.25, "a;b", "a,=1", "v1.5"}}, Separators{';', ","}))
	if want := "\xef\xbb\xbf-0,25;\"a;b\";a,'=1;v1.5\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
