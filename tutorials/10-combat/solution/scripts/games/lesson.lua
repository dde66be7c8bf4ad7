-- Whoever steps into a foe strikes it.

game.combat = false -- the engine's own rules are off

---@param attacker Monster
---@param victim Monster
local function strike(attacker, victim)
  local roll = rnd(20)
  if roll + attacker.attack >= victim.defence + 10 then
    message(attacker.race .. " hits " .. victim.race)
    hurt(victim, math.max(0, attacker.damage - victim.armour))
  else
    message(attacker.race .. " misses " .. victim.race)
  end
end

---@param who Monster
---@param cell Cell
function on_bump(who, cell)
  local other = monster_at(cell.x, cell.y)
  if other and other.team ~= who.team then
    strike(who, other)
  end
end
