-- Fights while it is whole or has company, and otherwise runs for a few turns.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  if foe and me.hp < me.max_hp and not nearest("rat") then
    me.mem.bolted = me.mem.bolted or turn
    return turn - me.mem.bolted < 3 and flee(foe) or hunt.fight(me, foe)
  end
  return hunt.fight(me, foe)
end
