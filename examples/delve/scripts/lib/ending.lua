-- The two ways that a game ends.

local words = require("words")

local ending = {}

local PRIZE = 1000 -- the Dawnstone's worth, in gold

---The boss leaves the Dawnstone, and his servants fall with him.
---@param victim Monster
function ending.drop_prize(victim)
  if not victim.traits.boss then
    return
  end
  for _, skeleton in ipairs(monsters("skeleton")) do
    remove(skeleton)
  end
  for _, bones in ipairs(items("bones")) do
    remove(bones)
  end
  assert(spawn("dawnstone", victim.x, victim.y))
  message("His crown rolls away, and his servants fall to dust.", "yellow")
end

function ending.triumph()
  game.score = game.score + PRIZE
  game.mem.screen = "dawn"
  win("You carry the Dawnstone up, and the sun rises. Score: " .. game.score .. ".")
end

---@param victim Monster # the player, who can still be read in on_death
---@param killer Monster?
function ending.die(victim, killer)
  local cause = victim.effects.poison and "poison" or "misadventure"
  if killer and killer.alive and killer ~= victim then
    cause = killer.traits.boss and words.the(killer) or words.a(killer.name)
  end
  measure("killer", cause)
  game.mem.epitaph = "Killed by " .. cause .. " at depth " .. game.mem.depth .. ". Score: " .. game.score .. "."
  message(game.mem.epitaph, "light red")
end

return ending
