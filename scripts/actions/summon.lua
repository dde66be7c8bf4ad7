-- Calls up a helper beside the summoner, of a race in its traits.summons: by default the first, or else a bat.

local rulekit = require("rulekit")

local MAX_HELPERS = 3 -- alive at once; traits.max_helpers may change it

---@param who Monster
---@param race string?
function check(who, race)
  local allowed = false
  for _, name in ipairs(rulekit.list(who.traits.summons or "bat")) do
    allowed = allowed or race == nil or race == name
  end
  if not allowed then
    return false, "it cannot summon that"
  elseif #rulekit.living(who.traits.helpers) >= (who.traits.max_helpers or MAX_HELPERS) then
    return false, "it has enough helpers"
  end
  return #rulekit.free_cells(who, 1) > 0, "no room"
end

---@param who Monster
---@param race string?
function perform(who, race)
  race = race or rulekit.list(who.traits.summons or "bat")[1]
  for _, cell in ipairs(rulekit.free_cells(who, 1)) do
    local helper = spawn(race, cell.x, cell.y, {team = who.team, traits = {summoner = who}})
    if helper then -- it may be unable to stand where the summoner can
      who.traits.helpers = rulekit.living(who.traits.helpers)
      table.insert(who.traits.helpers, helper)
      rulekit.tell(helper, who.name .. " summons " .. helper.name, "light magenta")
      return
    end
  end
end
