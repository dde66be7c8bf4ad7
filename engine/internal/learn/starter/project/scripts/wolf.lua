-- Roams until it sees a foe, howls once, and attacks.

---@param me Monster
---@return Action?
function think(me)
  local foe = nearest_foe()
  if foe and not me.mem.has_howled then
    me.mem.has_howled = true -- me.mem is what lasts from one turn to the next
    say("Awoo!")
  end
  -- Each tactic gives nil when it cannot be used, so "or" tries the next.
  return attack(foe) or path_to(foe) or wander()
end
