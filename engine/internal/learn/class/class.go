// Package class judges many pupils' work on one course, and lays the results out for their teacher.
// It works on copies in memory, so it cannot write in a pupil's folder.
package class

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/base/bundle"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/learn/tutor"
	"monsterm/engine/internal/script"
)

// DefaultTimeLimit is for one chapter of one pupil. Budgets stop an endless script long before it, but not one that
// stays just within them on every turn.
const DefaultTimeLimit = 20 * time.Second

// Plan says whose work to judge.
type Plan struct {
	Course    *tutor.Course
	Disk      files.Disk
	Dirs      []string // a folder or a zip for each pupil
	Jobs      int
	TimeLimit time.Duration
	Progress  func(done int) // is called after each pupil; may be nil
}

// Result is the whole class. Its JSON keys are part of the contract.
type Result struct {
	Course string  `json:"course"`
	Pupils []Pupil `json:"pupils"`

	course *tutor.Course
}

// Pupil is the work in one folder.
type Pupil struct {
	Dir      string             `json:"dir"`
	Passed   int                `json:"passed"` // chapters
	Chapters []tutor.Assessment `json:"chapters"`
	Error    string             `json:"error,omitzero"`   // why the folder was not read
	Warning  string             `json:"warning,omitzero"` // why the hints and solutions seen are not known
}

// Judge checks every chapter of every pupil afresh. Its only error is that of ctx.
func Judge(ctx context.Context, plan Plan) (*Result, error) {
	r := &Result{Course: plan.Course.Name, course: plan.Course}
	worker := func() func(int) (Pupil, error) {
		return func(i int) (Pupil, error) { return plan.judge(ctx, plan.Dirs[i]), ctx.Err() }
	}
	err := pool.Run(ctx, plan.Jobs, len(plan.Dirs), worker, func(_ int, p Pupil) error {
		r.Pupils = append(r.Pupils, p)
		if plan.Progress != nil {
			plan.Progress(len(r.Pupils))
		}
		return nil
	})
	return r, err
}

func (plan Plan) judge(ctx context.Context, dir string) Pupil {
	p := Pupil{Dir: dir}
	handedIn, err := bundle.Read(plan.Disk, dir)
	if err != nil {
		p.Error, handedIn = fault.Of(err).Error(), nil
	}
	work := findWork(plan.Course, handedIn)
	if work.ReadProgress() != nil {
		p.Warning = "the progress cannot be read, so the hints and solutions seen are not known"
	}
	for _, ch := range plan.Course.Chapters {
		deadline, isLate := time.Now().Add(plan.TimeLimit), false
		work.Poll = func(script.Callback) bool {
			isLate = time.Now().After(deadline)
			return isLate || ctx.Err() != nil
		}
		a := work.Assess(ch)
		if isLate {
			a.Cause, a.IsError = fmt.Sprintf("The checks were stopped after %v.", plan.TimeLimit), true
		}
		if a.Passed {
			p.Passed++
		}
		a.Folder = path.Join(dir, a.Folder)
		p.Chapters = append(p.Chapters, a)
	}
	return p
}

// findWork looks for the course in the folders that a pupil has handed in, from the top down. They may have packed
// their home folder, their folder "tutorial", or only that of the course.
func findWork(course *tutor.Course, handedIn bundle.Files) *tutor.Work {
	disk := files.InMemory(handedIn)
	dirs := []string{"."}
	for name := range handedIn {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			dirs = append(dirs, dir)
		}
	}
	slices.Sort(dirs)
	dirs = slices.Compact(dirs)
	slices.SortStableFunc(dirs, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	for _, dir := range dirs {
		if work, found := course.WorkAt(disk, dir); found {
			return work
		}
	}
	return course.WorkIn(disk, ".")
}

// Failed reports whether any pupil's folder could not be read.
func (r *Result) Failed() bool {
	return slices.ContainsFunc(r.Pupils, func(p Pupil) bool { return p.Error != "" })
}

// HasWork reports whether any pupil has started any chapter.
func (r *Result) HasWork() bool {
	return slices.ContainsFunc(r.Pupils, func(p Pupil) bool {
		return slices.ContainsFunc(p.Chapters, func(a tutor.Assessment) bool { return a.Started })
	})
}
