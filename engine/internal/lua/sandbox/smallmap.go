package sandbox

// smallMap is a map that is quicker than Go's to make and to search while it has few keys. Its zero value is empty.
type smallMap[K comparable, V any] struct {
	entries []mapEntry[K, V] // in no fixed order
	index   map[K]int        // of the entries; nil while they are few
}

type mapEntry[K comparable, V any] struct {
	key   K
	value V
}

// find returns the place of a key's entry, or -1.
func (m *smallMap[K, V]) find(key K) int {
	if m.index != nil {
		if i, found := m.index[key]; found {
			return i
		}
		return -1
	}
	for i := range m.entries {
		if m.entries[i].key == key {
			return i
		}
	}
	return -1
}

func (m *smallMap[K, V]) get(key K) (value V, found bool) {
	if i := m.find(key); i >= 0 {
		return m.entries[i].value, true
	}
	return value, false
}

func (m *smallMap[K, V]) set(key K, value V) {
	const few = 8
	if i := m.find(key); i >= 0 {
		m.entries[i].value = value
		return
	}
	m.entries = append(m.entries, mapEntry[K, V]{key, value})
	if m.index != nil {
		m.index[key] = len(m.entries) - 1
	} else if len(m.entries) > few {
		m.index = map[K]int{}
		for i, e := range m.entries {
			m.index[e.key] = i
		}
	}
}

// remove puts the last entry in the place of the key's.
func (m *smallMap[K, V]) remove(key K) {
	i, last := m.find(key), len(m.entries)-1
	if i < 0 {
		return
	}
	m.entries[i] = m.entries[last]
	if m.index != nil {
		m.index[m.entries[i].key] = i
		delete(m.index, key)
	}
	m.entries = m.entries[:last]
}

// clear keeps the room of a few entries.
func (m *smallMap[K, V]) clear() {
	if m.index != nil {
		m.entries, m.index = nil, nil
	}
	m.entries = m.entries[:0]
}
