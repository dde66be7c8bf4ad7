-- In turn traits.truce_at, or at once, the bearer's team and the monsters take the relation traits.truce.

---@param who Monster
local function settle(who)
  if turn == (who.traits.truce_at or 0) then
    set_relation(who.team, "monsters", who.traits.truce)
  end
end

start = settle
tick = settle
