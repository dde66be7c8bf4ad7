-- The boss: he calls down fire and raises the dead, and once he is badly hurt he blinks away from blows.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  if me.effects.winding or not foe then
    return act("smash") or hunt.search(me)
  end
  local target = sees(player) and player or foe
  local is_pressed = me.hp < me.max_hp / 2 and distance(me, foe) == 1
  return is_pressed and act("vanish")
    or rnd(4) == 1 and act("wind_up", target)
    or rnd(3) == 1 and act("raise")
    or attack(target)
    or hunt.fight(me, foe)
end
