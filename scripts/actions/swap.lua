-- Changes places with an ally in the next cell, by default the first that it finds.

local rulekit = require("rulekit")

---@param who Monster
---@return Monster?
local function ally_beside(who)
  for _, cell in ipairs(neighbourhood(who.x, who.y)) do
    local other = monster_at(cell.x, cell.y)
    if other and relation(who, other) == "ally" then
      return other
    end
  end
end

---@param who Monster
---@param ally Monster?
function check(who, ally)
  ally = ally or ally_beside(who)
  if not ally then
    return false, "no ally is beside it"
  elseif not rulekit.is_monster(ally) or ally == who or relation(who, ally) ~= "ally" then
    return false, "not an ally"
  elseif distance(who, ally) > 1 then
    return false, "too far"
  end
  return can_move(ally.x, ally.y, who) and can_move(who.x, who.y, ally), "one cannot stand where the other does"
end

---@param who Monster
---@param ally Monster?
function perform(who, ally)
  ally = assert(ally or ally_beside(who))
  if swap(who, ally) then
    rulekit.tell(who, who.name .. " changes places with " .. ally.name)
  end
end
