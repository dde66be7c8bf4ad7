-- Waits for you, and calls for help once, when it is badly hurt.

---@param me Monster
---@return Action?
function think(me)
  if me.hp <= me.max_hp / 2 and not me.mem.has_called then
    me.mem.has_called = true
    say("Rise, my servant!")
    return act("summon")
  end
  if sees(player) then
    return attack(player) or path_to(player)
  end
  return wait("brooding")
end
