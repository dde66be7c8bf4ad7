-- Experience for each foe that dies, and the levels that it buys.

local experience = {}

local LIFE_PER_LEVEL = 4

---The experience that takes the player from a level to the next.
---@param level integer
---@return integer
function experience.needed(level)
  return 25 * level
end

---Raises stats for good. New life comes filled.
---@param who Monster
---@param bonus table<string, integer>
function experience.improve(who, bonus)
  for stat, points in pairs(bonus) do
    who[stat] = who[stat] + points
  end
  heal(who, bonus.max_hp or 0)
end

local function gain_level()
  local traits = player.traits
  traits.xp = traits.xp - experience.needed(traits.level)
  traits.level = traits.level + 1
  traits.lessons = traits.lessons + 1
  game.mem.new_level = true
  experience.improve(player, {max_hp = LIFE_PER_LEVEL, attack = traits.level % 2})
  for _, dog in ipairs(monsters("dog")) do
    experience.improve(dog, {max_hp = LIFE_PER_LEVEL, attack = 1, damage = traits.level % 2, defence = 1})
  end
  measure("level", traits.level)
  message("You reach level " .. traits.level .. "!", "light green")
end

---The player learns from a foe's death, whoever or whatever killed it. What was raised from the dead teaches nothing.
---@param victim Monster
function experience.reward(victim)
  if victim.traits.raised then
    return
  end
  game.mem.kills = game.mem.kills + 1
  player.traits.xp = player.traits.xp + victim.param.xp
  while player.traits.xp >= experience.needed(player.traits.level) do
    gain_level()
  end
end

return experience
