package sandbox

import (
	"slices"

	"monsterm/engine/data"
)

// A call works on its own view of each memory, which is stored when it returns. If it has another script run in the
// meantime, Flush lets that one see its changes, and Refresh lets it see that one's.

// Flush stores what the running call has changed so far. Each must be followed by a Refresh.
// Such pairs may be nested, and then only the outermost does anything.
func (vm *VM) Flush() {
	if vm.call.memory.flushes == 0 {
		vm.flush()
	}
	vm.call.memory.flushes++
}

func (vm *VM) flush() {
	if vm.call.memory.stored {
		vm.storeSlots()
	}
	slots := vm.call.memory.slots
	vm.Charge(len(slots))
	for i := range slots {
		slots[i].shared = slots[i].memory.Load()
	}
}

// Refresh brings the running call's views up to date with what has been stored since Flush.
func (vm *VM) Refresh() {
	vm.call.memory.flushes--
	if vm.call.memory.flushes > 0 {
		return
	}
	slots := vm.call.memory.slots
	for i := range slots {
		slot := &slots[i]
		now := slot.memory.Load()
		if now == slot.shared {
			continue
		}
		p := asProxy(slot.value)
		if p == nil || p.readOnlyHint != "" { // The script has put a table of its own in the memory's place.
			slot.value = vm.newProxy(now, slot.name, "").self()
			vm.memoryVersion++
		} else {
			p.refresh(slot.shared, now)
		}
		slot.shared = now
	}
}

// refresh makes a proxy that stood for old show now. The nested tables that the script holds follow it, but for
// those of the script's own that have changed, which are no longer part of the memory.
func (p *proxy) refresh(old, now data.Table) {
	p.table = now
	delete(p.vm.call.cursors, p.self())
	for _, ref := range slices.Backward(p.refs.entries) { // Removing one moves only the last.
		was, is := old.Get(ref.key), now.Get(ref.key)
		switch inner := asProxy(ref.value); {
		case was == is:
		case is.Kind() == data.KindTable && inner != nil && inner.readOnlyHint == "":
			inner.refresh(was.Table(), is.Table())
		default:
			p.refs.remove(ref.key)
		}
	}
}
