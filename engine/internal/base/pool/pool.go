// Package pool does numbered jobs on several cores, and hands their results on
// in order, so that nothing that comes of them depends on the number of cores.
// It does not know what the jobs are.
package pool

import (
	"context"
	"sync"
)

// maxWaiting is how many results for each worker may wait for an earlier one. It bounds the memory.
const maxWaiting = 64

// Run does the jobs from 0 up to count. newWorker is called once for each of the workers, and take for
// each result, one at a time. The first error stops it all, and so does ctx; the results before that are taken.
func Run[R any](
	ctx context.Context,
	workers, count int,
	newWorker func() func(job int) (R, error),
	take func(job int, result R) error,
) error {
	p := &pool[R]{count: count, maxAhead: maxWaiting * workers, done: map[int]outcome[R]{}, take: take}
	p.progress.L = &p.lock
	var all sync.WaitGroup
	for range min(workers, count) {
		all.Go(func() { p.work(ctx, newWorker()) })
	}
	all.Wait()
	return p.err
}

type outcome[R any] struct {
	result R
	err    error
}

type pool[R any] struct {
	count    int
	maxAhead int // how many jobs may have started and not been taken
	take     func(int, R) error

	lock           sync.Mutex // guards the rest
	progress       sync.Cond  // is signalled when a job ends
	started, taken int
	done           map[int]outcome[R] // the jobs that wait to be taken
	err            error
}

func (p *pool[R]) work(ctx context.Context, do func(int) (R, error)) {
	p.lock.Lock()
	defer p.lock.Unlock()
	for p.started < p.count && p.err == nil {
		if p.started >= p.taken+p.maxAhead {
			p.progress.Wait()
			continue
		}
		job := p.started
		o := outcome[R]{err: ctx.Err()}
		p.started++
		if o.err == nil {
			p.lock.Unlock()
			o.result, o.err = do(job)
			p.lock.Lock()
		}
		p.done[job] = o
		p.takeReady()
	}
}

// takeReady hands on each result whose turn has come.
func (p *pool[R]) takeReady() {
	for p.err == nil {
		o, ready := p.done[p.taken]
		if !ready {
			break
		}
		delete(p.done, p.taken)
		if o.err == nil {
			o.err = p.take(p.taken, o.result)
		}
		p.err = o.err
		p.taken++
	}
	p.progress.Broadcast()
}
