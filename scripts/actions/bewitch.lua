-- Charms a foe in view and within 4 steps, by default the nearest, and only one at a time.

local rulekit = require("rulekit")

local RANGE = 4 -- in steps
local TURNS = 12 -- traits.charm_turns may change it

---@param who Monster
---@param foe Monster?
function check(who, foe)
  foe = foe or nearest_foe(who)
  local thrall = who.traits.thrall
  if thrall and thrall.alive and thrall.effects.charm then
    return false, "it has a thrall already"
  elseif not (foe and rulekit.is_monster(foe) and relation(who, foe) == "foe") then
    return false, "not a foe"
  elseif foe == player or foe.effects.charm then
    return false, "it cannot be charmed"
  elseif distance(who, foe) > RANGE then
    return false, "too far"
  end
  return sees(foe, who), "out of sight"
end

---@param who Monster
---@param foe Monster?
function perform(who, foe)
  foe = assert(foe or nearest_foe(who))
  rulekit.tell(foe, who.name .. " charms " .. foe.name, "light magenta")
  add_effect(foe, "charm", who.traits.charm_turns or TURNS, {by = who})
  who.traits.thrall = foe
end
