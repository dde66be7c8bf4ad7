package engine

import "monsterm/engine/internal/state"

// victim is what an attack is aimed at: one of a monster, an item, and the terrain at pos.
type victim struct {
	monster *Monster
	item    *Item
	terrain *Terrain
	pos     Point
}

// victimOf finds what an attack is aimed at.
// A cell stands for whoever else is there, or else its wall, or else its top item.
func (w *World) victimOf(m *Monster, a Action) (victim, Reason) {
	if a.target != 0 {
		if other := w.Monster(a.target); other != nil {
			return victim{monster: other, pos: other.Pos()}, Reason{}
		}
		if it := w.Item(a.target); it != nil {
			return victim{item: it, pos: it.Pos()}, Reason{}
		}
		return victim{}, because("it is gone")
	}
	v := victim{pos: a.by, monster: w.occupant(a.by, m)}
	switch t := w.TerrainAt(v.pos); {
	case t == nil:
		return v, offMap()
	case v.monster != nil:
	case t.HP > 0:
		v.terrain = t
	case w.TopItem(v.pos) != nil:
		v.item = w.TopItem(v.pos)
	case t.Blocks != BlocksNobody:
		return v, reasonNaming(state.Unbreakable, t.Name)
	default:
		return v, because("there is nothing there to attack")
	}
	return v, Reason{}
}

func (w *World) checkAttack(m *Monster, a Action) Reason {
	if w.rules.NoCombat {
		return because("nobody fights in this game")
	}
	v, why := w.victimOf(m, a)
	switch {
	case why.Refused():
		return why
	case v.monster == m:
		return because("nobody can attack themselves")
	case v.item != nil && v.item.holder != nil:
		return reasonAbout(state.CarriedBy, v.item.holder)
	}
	why = w.touch(m, v.pos)
	inRange := m.Range() > 1 && w.size.Distance(m.Pos(), v.pos) <= m.Range()
	if why.Refused() && inRange {
		return w.checkShot(m, v.pos)
	}
	return why
}

// checkShot wants the target in sight, and in between nobody solid and no terrain that stops shots.
// Such terrain is named even if it hides the target, as a door does, unless it is hidden itself.
func (w *World) checkShot(m *Monster, target Point) Reason {
	inSight := w.Sees(m, target)
	for p := range w.size.Line(m.Pos(), target) {
		switch t := w.TerrainAt(p); {
		case p == target:
		case t.StopsShots:
			return because("the " + t.Name + " stops the shot")
		case !inSight && t.Opaque:
			return because("out of sight")
		case inSight && w.Reserved(p):
			return reasonAbout(state.InTheWay, w.MonsterAt(p))
		}
	}
	if !inSight {
		return because("out of sight")
	}
	return Reason{}
}

func (w *World) attack(m *Monster, a Action) {
	v, _ := w.victimOf(m, a)
	e := Event{Kind: EventMiss, Actor: m, Target: v.monster, Item: v.item, Terrain: v.terrain, Pos: v.pos}
	damage, hits := w.rollAttack(m, v, e)
	if w.failure != nil || !w.remains(v) {
		return
	}
	if !hits {
		w.emit(e)
		return
	}
	_, _, hp := w.toughness(v)
	e.Kind = EventHit
	e.Amount = min(hp, max(0, damage))
	w.emit(e)
	if e.Amount < hp {
		w.wound(v, e.Amount)
		return
	}
	e.Kind = EventDeath
	e.Amount = 0
	w.emit(e)
	w.destroy(v)
}

// rollAttack is the game's own resolution, or else a d20 against the defence, with the armour taken off the damage.
func (w *World) rollAttack(m *Monster, v victim, attack Event) (damage int, hits bool) {
	if w.hasRuleset() && w.ruleset.ResolvesAttacks() {
		damage, hits, err := w.ruleset.ResolveAttack(w, attack)
		w.fail(err)
		return damage, hits
	}
	defence, armour, _ := w.toughness(v)
	d20 := 1 + w.run.Streams.Combat.Intn(20)
	return m.Damage() - armour, m.Attack()+d20 >= defence+10
}

// CombatRandom is the stream that attacks draw from.
func (in *inside) CombatRandom() *Random { return &in.run.Streams.Combat }

// remains reports whether a victim is still there after the game has resolved the attack, which may do anything.
func (a *area) remains(v victim) bool {
	switch {
	case v.monster != nil:
		return v.monster.Alive()
	case v.item != nil:
		return v.item.Exists()
	}
	return a.TerrainAt(v.pos) == v.terrain
}

func (a *area) toughness(v victim) (defence, armour, hp int) {
	switch {
	case v.monster != nil:
		return v.monster.Defence(), v.monster.Armour(), v.monster.state.HP
	case v.item != nil:
		return v.item.kind.Defence, v.item.kind.Armour, v.item.state.HP
	}
	return v.terrain.Defence, v.terrain.Armour, max(1, a.TerrainHP(v.pos))
}

func (a *area) wound(v victim, damage int) {
	switch {
	case v.monster != nil:
		v.monster.state.HP -= damage
	case v.item != nil:
		v.item.state.HP -= damage
	case damage > 0:
		a.cracks[a.size.Index(v.pos)] += damage
	}
}

func (w *World) destroy(v victim) {
	switch {
	case v.monster != nil:
		w.kill(v.monster)
	case v.item != nil:
		w.discard(v.item)
	default:
		w.setGround(v.pos, 0)
	}
}

// Hurt takes hit points from a living monster, whatever its armour. At none it dies.
func (w *World) Hurt(m *Monster, points int) { w.Inside(state.Access).HurtBy(m, points, nil) }

// HurtBy is Hurt with somebody to blame, who may be nil or dead.
func (in *inside) HurtBy(m *Monster, points int, by *Monster) {
	w := (*World)(in)
	if !m.Alive() {
		return
	}
	points = max(0, min(points, m.state.HP))
	w.emit(Event{Kind: EventHurt, Actor: by, Target: m, Pos: m.Pos(), Amount: points})
	if points < m.state.HP {
		m.state.HP -= points
		return
	}
	w.emit(Event{Kind: EventDeath, Actor: by, Target: m, Pos: m.Pos()})
	w.kill(m)
}

// Heal gives a living monster hit points, up to its MaxHP, and returns how many it really gained.
func (w *World) Heal(m *Monster, points int) int {
	gained := m.gain(points)
	if gained > 0 {
		w.emit(Event{Kind: EventHeal, Target: m, Pos: m.Pos(), Amount: gained})
	}
	return gained
}

// gain is Heal for the engine's own rules, which make no event of it.
func (m *Monster) gain(points int) int {
	if !m.Alive() {
		return 0
	}
	points = max(0, min(points, m.MaxHP()-m.state.HP))
	m.state.HP += points
	return points
}
