-- Goes to the last noise that it heard, and shouts for the others when it finds a foe.

local MEMORY = 12 -- the turns for which a noise is worth following

---@param me Monster
---@return Action?
function think(me)
  local foe, heard = nearest_foe(), me.traits.heard
  local is_news = foe and foe ~= me.mem.found
  me.mem.found = foe or me.mem.found
  if foe then
    return is_news and act("shout") or attack(foe) or path_to(foe)
  end
  local noise = heard and turn - heard.turn <= MEMORY and heard or nil
  return path_to(noise) or (rnd(4) == 1 and wander()) or wait("listening")
end
