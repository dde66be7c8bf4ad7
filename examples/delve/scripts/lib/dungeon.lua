-- The levels from the surface down, each an area, and the way between them.

local builder = require("builder")
local levels = require("levels")
local spawns = require("spawns")

local dungeon = {}

local FOLLOW_RANGE = 8 -- friends within so many steps come along on the stairs
local REST = 0.4 -- the share of the player's life that a new depth restores

---Leaves for the next level up or down, with the friends who are near.
---@param change 1|-1
function dungeon.travel(change)
  local depth = game.mem.depth + change
  local friends = {}
  for _, monster in ipairs(monsters()) do
    if relation(player, monster) == "ally" and distance(player, monster) <= FOLLOW_RANGE then
      table.insert(friends, monster)
    end
  end
  enter(depth == 0 and "start" or "depth" .. depth, {
    map = depth > 0 and levels.PLANS[depth].map or nil,
    at = change > 0 and "upstairs" or "downstairs",
    with = friends,
  })
end

---@param name string
---@param first boolean
function dungeon.on_enter(name, first)
  local depth = tonumber(name:match("%d+")) or 0
  local plan = levels.PLANS[depth]
  game.mem.depth = depth
  if not first then
    message(plan and "You are back in " .. plan.name:gsub("^The", "the") .. "." or "It is still night up here.")
    return
  end
  if plan.map == "throne" then
    game.mem.levels[depth] = builder.survey()
  else
    local level, free = builder.build(plan, depth)
    spawns.populate(plan, depth, free)
    game.mem.levels[depth] = level
  end
  game.mem.deepest = depth
  measure("depth", depth)
  message(plan.name .. ". " .. plan.welcome, "yellow")
  if heal(player, math.floor(player.max_hp * REST)) > 0 then
    message("You rested on the way down.", "light green")
  end
end

return dungeon
