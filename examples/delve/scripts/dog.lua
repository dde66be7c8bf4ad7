-- Stays at the player's heel, fights what comes near them, and hangs back when it is badly hurt.

local danger = require("danger")

local LEASH = 4 -- it fights within so many steps of the player

---@param me Monster
---@return Action?
function think(me)
  local foe = nearest_foe()
  if foe and not foe.effects.dozing then
    local dodge = danger.dodge(me)
    if dodge then
      return dodge
    elseif me.hp < me.max_hp * 0.4 then
      if distance(me, foe) <= foe.range + 2 then
        return flee(foe) or attack(foe)
      end
    elseif distance(foe, player) <= LEASH and foe.race ~= "bloat" then
      return attack(foe) or path_to(foe)
    end
  end
  return distance(me, player) > 2 and path_to(player) or wait("at heel")
end
