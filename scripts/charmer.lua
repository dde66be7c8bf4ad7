-- Turns one foe against the others, and then fights beside it.

---@param me Monster
---@return Action?
function think(me)
  local foes = {}
  for _, other in ipairs(visible()) do
    if relation(me, other) == "foe" then
      table.insert(foes, other)
    end
  end
  -- A lone foe has nobody to be turned against. Of two, one may be the player, who cannot be charmed.
  local charm = #foes > 1 and (act("bewitch", foes[1]) or act("bewitch", foes[2]))
  return charm or attack(foes[1]) or path_to(foes[1]) or wander()
end
