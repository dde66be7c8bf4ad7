package engine

// cellsPerWork is how many cells a plain scan covers in one unit of work.
const cellsPerWork = 4

// Work is a counter that rises with the effort of each question asked of the
// world, by about one for every 20 ns. The rise is the same on every machine
// and whatever is cached, so a budget built on it keeps a run repeatable.
func (w *World) Work() int64 { return w.work }

// Reshaped is a counter that rises when a way may have opened or closed. The
// next search then costs up to a pass over the map, which Work does not show,
// because how much depends on what is cached.
func (w *World) Reshaped() int { return w.reshaped }
