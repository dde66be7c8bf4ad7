// Package engine is monsterm's model: a map, a monster table, races, and the
// rules by which a turn passes.
//
// A mind proposes, and the rules dispose. The player's keys and every monster's
// [Mind] yield an [Action], and one executor checks it and changes the world.
// A step happens only if [World.CanMove] and not [World.Reserved].
//
// A run depends on nothing but the world it starts from, the seed and the keys.
// So this package knows no screen, clock, file or Lua, and starts no goroutine.
// A World must be used by one goroutine at a time.
package engine
