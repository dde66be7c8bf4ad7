-- Whoever steps into a foe strikes it.

game.combat = false -- the engine's own rules are off

---@param attacker Monster
---@param victim Monster
local function strike(attacker, victim)
  -- So far every blow hits, and takes 1 hit point.
  message(attacker.race .. " hits " .. victim.race)
  hurt(victim, 1)
end

---@param who Monster
---@param cell Cell
function on_bump(who, cell)
  local other = monster_at(cell.x, cell.y)
  if other and other.team ~= who.team then
    strike(who, other)
  end
end
