-- What each scroll may be aimed at, and what it does there.

local combat = require("combat")
local rulekit = require("rulekit")

local scrolls = {}

scrolls.RANGE = 7 -- in steps

---@class Spell
---@field check fun(who: Monster, cell: Place): boolean, string
---@field cast fun(who: Monster, cell: Place)

---@param who Monster
---@param cell Place
---@return boolean, string
local function at_foe(who, cell)
  local other = monster_at(cell.x, cell.y)
  return other ~= nil and relation(who, other) == "foe", "there is no foe there"
end

---@type table<string, Spell>
scrolls.SPELLS = {
  lightning = {
    check = function(who, cell)
      return distance(who, cell) > 0, "aim it away from yourself"
    end,
    cast = function(who, cell)
      local damage = 12 + 2 * who.traits.level
      for _, passed in ipairs(line(who, cell)) do
        local victim = monster_at(passed.x, passed.y)
        if victim and relation(who, victim) ~= "ally" then
          combat.harm(victim, damage, "lightning strikes", who)
        end
      end
    end,
  },
  fireball = {
    check = function(who, cell)
      if distance(who, cell) == 0 then
        return false, "aim it away from yourself"
      end
      return can_move(cell.x, cell.y, who), "it cannot burst there"
    end,
    cast = function(who, cell)
      local damage = 8 + who.traits.level
      for _, victim in ipairs(rulekit.all_near(cell, 1)) do
        combat.harm(victim, damage, "the fireball burns", who)
        add_effect(victim, "burning", 4)
      end
    end,
  },
  confusion = {
    check = at_foe,
    cast = function(_, cell)
      local foe = assert(monster_at(cell.x, cell.y))
      add_effect(foe, "confusion", foe.traits.boss and 4 or 10)
    end,
  },
  friendship = {
    check = function(who, cell)
      local other = monster_at(cell.x, cell.y)
      if other and other.traits.boss then
        return false, "he has no heart to win"
      end
      return at_foe(who, cell)
    end,
    cast = function(who, cell)
      local foe = assert(monster_at(cell.x, cell.y))
      remove_effect(foe, "dozing")
      add_effect(foe, "charm", 60, {by = who})
    end,
  },
  blinking = {
    check = function(who, cell)
      return can_move(cell.x, cell.y, who) and not monster_at(cell.x, cell.y), "there is no room there"
    end,
    cast = function(who, cell)
      place(who, cell.x, cell.y)
    end,
  },
}

return scrolls
