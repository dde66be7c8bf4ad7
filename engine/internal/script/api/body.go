package api

// Body is a Go function with the types of its parameters and its result.
// The constructors in this file make one, so Go's compiler checks that the types and the function agree.
type Body struct {
	Signature
	// Func is the Go function. It takes a *Context, and then one argument for each of Params. Its type tells whether
	// compiled code can call it with plain numbers.
	Func any

	run Runner
}

// Input is a type of parameter, which Go sees as a T.
type Input[T any] struct {
	Type *Type
	read reader[T]
}

// reader checks and converts the argument at position i, counted from 1.
type reader[T any] func(c *Context, args Arguments, i int) T

// Output is a type of result or of field, which Go sees as a T.
type Output[T any] struct {
	Type  *Type
	write func(Results, T)
}

// param is a Param with the way to read it.
type param[T any] struct {
	Param
	read reader[T]
}

// named makes a parameter that must be given.
func (in Input[T]) named(names ...string) param[T] {
	return param[T]{Param{Type: in.Type, Names: names, Required: len(names)}, in.read}
}

// optional makes a parameter that may be left out. The type decides what that means.
func (in Input[T]) optional(names ...string) param[T] {
	return param[T]{Param{Type: in.Type, Names: names}, in.read}
}

// orElse makes a parameter that has a default.
func (in Input[T]) orElse(name string, fallback T) param[T] {
	p := in.optional(name)
	p.read = func(c *Context, args Arguments, i int) T {
		if !args.Has(i) {
			return fallback
		}
		return in.read(c, args, i)
	}
	return p
}

// ifWritten makes a parameter that was added after the first release. A value that a call spreads into its place, as
// in message(s:gsub(...)), was let through then, and so it counts as left out.
func (in Input[T]) ifWritten(name string) param[T] {
	p := in.optional(name)
	p.read = func(c *Context, args Arguments, i int) (value T) {
		if isWritten(args, i) {
			value = in.read(c, args, i)
		}
		return value
	}
	return p
}

func isWritten(args Arguments, i int) bool {
	return args.Has(i) && (args.Written() == 0 || args.Written() >= i)
}

// requiring says that only the first few of a parameter's Lua values must be given.
func (p param[T]) requiring(count int) param[T] {
	p.Required = count
	return p
}

// Deferred is an argument that is checked only when the body asks for it. It is for the functions that may not look at
// an argument at all, or that charge or change something first. The zero Deferred is one that was left out.
type Deferred[T any] struct {
	Given bool

	read  reader[T]
	args  Arguments
	index int
}

func (d Deferred[T]) get(c *Context) (value T) {
	if d.read == nil {
		return value
	}
	return d.read(c, d.args, d.index)
}

func deferred[T any](p param[T]) param[Deferred[T]] {
	isPair := len(p.Names) > 1
	return param[Deferred[T]]{p.Param, func(_ *Context, args Arguments, i int) Deferred[T] {
		// A nil in a pair such as x, y is a mistake to report, and does not leave the pair out.
		given := args.Has(i) || isPair && args.Count() >= i
		return Deferred[T]{Given: given, read: p.read, args: args, index: i}
	}}
}

// newBody also returns the position of each parameter's first Lua value.
func newBody(fn any, result *Type, params ...Param) (body Body, at []int) {
	next := 1
	for _, p := range params {
		at = append(at, next)
		next += len(p.Names)
	}
	return Body{Signature: Signature{params, result}, Func: fn}, at
}

// func0 to func3 make a body that has a result. Its arguments are checked from left to right.
func func0[R any](result Output[R], fn func(*Context) R) Body {
	body, _ := newBody(fn, result.Type)
	body.run = func(c *Context, _ Arguments, results Results) { result.write(results, fn(c)) }
	return body
}

func func1[A, R any](a param[A], result Output[R], fn func(*Context, A) R) Body {
	body, _ := newBody(fn, result.Type, a.Param)
	body.run = func(c *Context, args Arguments, results Results) { result.write(results, fn(c, a.read(c, args, 1))) }
	return body
}

func func2[A, B, R any](a param[A], b param[B], result Output[R], fn func(*Context, A, B) R) Body {
	body, at := newBody(fn, result.Type, a.Param, b.Param)
	second := at[1]
	body.run = func(c *Context, args Arguments, results Results) {
		result.write(results, fn(c, a.read(c, args, 1), b.read(c, args, second)))
	}
	return body
}

func func3[A, B, C, R any](a param[A], b param[B], c param[C], result Output[R], fn func(*Context, A, B, C) R) Body {
	body, at := newBody(fn, result.Type, a.Param, b.Param, c.Param)
	body.run = func(ctx *Context, args Arguments, results Results) {
		result.write(results, fn(ctx, a.read(ctx, args, 1), b.read(ctx, args, at[1]), c.read(ctx, args, at[2])))
	}
	return body
}

// func2LastFirst is func2, but the second parameter is checked before the first.
func func2LastFirst[A, B, R any](a param[A], b param[B], result Output[R], fn func(*Context, A, B) R) Body {
	body, at := newBody(fn, result.Type, a.Param, b.Param)
	body.run = func(c *Context, args Arguments, results Results) {
		last := b.read(c, args, at[1])
		result.write(results, fn(c, a.read(c, args, 1), last))
	}
	return body
}

// func2OnTarget is func2, but the second parameter is not looked at if the target is missing.
func func2OnTarget[B, R any](a param[Target], b param[B], result Output[R], fn func(*Context, Target, B) R) Body {
	body, _ := newBody(fn, result.Type, a.Param, b.Param)
	body.run = func(c *Context, args Arguments, results Results) {
		target := a.read(c, args, 1)
		var second B
		if target.Missing == "" {
			second = b.read(c, args, 2)
		}
		result.write(results, fn(c, target, second))
	}
	return body
}

// proc0 to proc4 make a body that returns nothing.
func proc0(fn func(*Context)) Body {
	body, _ := newBody(fn, nil)
	body.run = func(c *Context, _ Arguments, _ Results) { fn(c) }
	return body
}

func proc1[A any](a param[A], fn func(*Context, A)) Body {
	body, _ := newBody(fn, nil, a.Param)
	body.run = func(c *Context, args Arguments, _ Results) { fn(c, a.read(c, args, 1)) }
	return body
}

func proc2[A, B any](a param[A], b param[B], fn func(*Context, A, B)) Body {
	body, at := newBody(fn, nil, a.Param, b.Param)
	body.run = func(c *Context, args Arguments, _ Results) { fn(c, a.read(c, args, 1), b.read(c, args, at[1])) }
	return body
}

func proc3[A, B, C any](a param[A], b param[B], c param[C], fn func(*Context, A, B, C)) Body {
	body, at := newBody(fn, nil, a.Param, b.Param, c.Param)
	body.run = func(ctx *Context, args Arguments, _ Results) {
		fn(ctx, a.read(ctx, args, 1), b.read(ctx, args, at[1]), c.read(ctx, args, at[2]))
	}
	return body
}

func proc4[A, B, C, D any](a param[A], b param[B], c param[C], d param[D], fn func(*Context, A, B, C, D)) Body {
	body, at := newBody(fn, nil, a.Param, b.Param, c.Param, d.Param)
	body.run = func(ctx *Context, args Arguments, _ Results) {
		fn(ctx, a.read(ctx, args, 1), b.read(ctx, args, at[1]), c.read(ctx, args, at[2]), d.read(ctx, args, at[3]))
	}
	return body
}
