-- Does any of the things that a witch can do, at random.

local curses = { "rust", "rust", "daze", "toad", "turn", "call" }

function think(me)
  local other = visible()[1]
  local choice = rnd(6)
  me.mem.choice = choice
  if choice <= 3 then
    return act("hex", other, curses[rnd(#curses)], { from = { x = me.x, y = me.y }, note = "a:\n\"b" }) or wander()
  elseif choice == 4 and #monsters() < 9 then
    return breed()
  elseif me.carrying and choice == 5 then
    return drop(me.inventory[#me.inventory])
  end
  return attack(nearest_foe()) or #items_at(me.x, me.y) > 0 and pick_up() or wander()
end
