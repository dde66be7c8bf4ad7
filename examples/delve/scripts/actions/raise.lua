-- Raises a skeleton beside the caster, who may have three at a time.

local rulekit = require("rulekit")
local words = require("words")

local MOST = 3

---@param who Monster
function check(who)
  return not who.effects.cooldown and #monsters("skeleton") < MOST and #rulekit.free_cells(who, 1) > 0, "not now"
end

---@param who Monster
function perform(who)
  local cell = rulekit.free_cells(who, 1)[1]
  spawn("skeleton", cell.x, cell.y, {traits = {raised = true}})
  add_effect(who, "cooldown", 8)
  words.tell(who, words.the(who) .. " calls a skeleton out of the floor.", "light magenta")
end
