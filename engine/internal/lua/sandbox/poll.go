package sandbox

import (
	"monsterm/engine/internal/base/fault"
)

// SetPoll has a function called about once for each millisecond of the script's work, within a call or between
// two. If it returns true the call ends with an error, which pcall does not catch. No budget depends on it.
func (vm *VM) SetPoll(poll func() (stop bool)) { vm.budget.poll = poll }

// Poll is to be called before each call. It polls if that is due, since a short call may never check its budget.
func (vm *VM) Poll() error {
	if vm.budget.Steps <= vm.budget.pollBelow && vm.budget.runPoll() {
		return errStopped()
	}
	return nil
}

// runPoll polls, schedules the next poll, and reports whether the call must stop.
func (b *budget) runPoll() bool {
	b.pollAfter(pollEvery)
	return b.poll != nil && b.poll()
}

func (b *budget) pollAfter(steps int64) {
	b.pollBelow = b.Steps - steps
	b.Floor = max(0, b.pollBelow)
}

func errStopped() *fault.Error { return fault.Errorf("this call was stopped") }
