package literal

import (
	"maps"
	"testing"
)

func TestTheFieldsOfACall(t *testing.T) {
	const source = `-- f {a = 0}
for i = 1, 2 do f({
    a = "}, \" end", -- a comment, with }
    b = [==[ ]] , ]==]; --[[ c = 1,
    ]] 7, x == 1,
    c = function(p, q)
      for k, v in pairs {p, q} do if k then return 1, 2 elseif v then repeat until v end end
    end
  }) end`
	want := map[string]string{
		"a": `"}, \" end"`,
		"b": "[==[ ]] , ]==]",
		"c": "function(p, q)\n" +
			"  for k, v in pairs {p, q} do if k then return 1, 2 elseif v then repeat until v end end\nend",
	}
	calls := Calls(source, "f", 2)
	if len(calls) != 1 || !maps.Equal(calls[0].Fields, want) || source[calls[0].End:] != " end" {
		t.Error(calls)
	}
	if calls := append(Calls(source, "f", 1), Calls("f(t) f", "f", 1)...); calls != nil {
		t.Error(calls)
	}
}
