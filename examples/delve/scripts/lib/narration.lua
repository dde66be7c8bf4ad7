-- Puts the engine's events into the game's own words and colours.

local words = require("words")

local narration = {}

-- What is said when an effect starts: of the player, of anyone else, and in which colour.
local EFFECTS = {
  poison = {"are poisoned!", "is poisoned.", "light green"},
  confusion = {"are confused!", "staggers about.", "light magenta"},
  slow = {"are tangled, and slow!", "is tangled.", "light cyan"},
  haste = {"speed up.", "speeds up.", "light cyan"},
  burning = {"catch fire!", "catches fire.", "light red"},
  charm = {"are charmed.", "is on your side now.", "light green"},
  rage = {"see red!", "roars with rage!", "light red"},
}

local RECOVERIES = {
  poison = "The poison wears off.",
  confusion = "Your head clears.",
  slow = "You are free again.",
  haste = "You slow down.",
}

---@type table<string, fun(event: Event): string?, string?>
local tellers = {}

-- Blows between others pass in silence, or a brawl would push the player's own out of the two lines of messages.
---@param event Event
function tellers.hit(event)
  local actor, target = event.actor, event.target
  if actor ~= player and target ~= player then
    return nil
  end
  local verb = actor.traits.verb or actor.param.verb
  local text = words.about(actor, "hit", verb) .. " " .. words.the(target) .. " for " .. event.amount .. "."
  return text, target == player and "light red" or "bright white"
end

---@param event Event
function tellers.miss(event)
  if event.actor == player or event.target == player then
    return words.about(event.actor, "miss ", "misses ") .. words.the(event.target) .. ".", "gray"
  end
end

---@param event Event
function tellers.death(event)
  local target = event.target
  if target.race ~= "dog" then -- its death is told even out of sight
    return words.about(target, "die.", "dies."), target.team == "player" and "light red" or "yellow"
  end
end

---@param event Event
function tellers.pick_up(event)
  if event.target then
    return words.about(event.actor, "steal", "steals") .. " your " .. event.item.name .. "!", "light magenta"
  end
  return words.about(event.actor, "take", "takes") .. " the " .. event.item.name .. ".", "light cyan"
end

-- The player's drops are told by loot.on_drop, which can see whether they came of dying.
---@param event Event
function tellers.drop(event)
  if event.actor ~= player then
    return words.capital(words.the(event.actor)) .. " drops " .. words.a(event.item.name) .. ".", "light cyan"
  end
end

---@param event Event
function tellers.birth(event)
  return words.about(event.actor, "split.", "splits in two!"), "light cyan"
end

---@param event Event
function tellers.effect_start(event)
  local said = EFFECTS[event.effect]
  if said then
    return words.about(event.target, said[1], said[2]), said[3]
  end
end

---@param event Event
function tellers.effect_finish(event)
  if event.target == player then
    return RECOVERIES[event.effect], "white"
  elseif event.effect == "charm" then
    return "The " .. event.target.name .. " turns on you again!", "yellow"
  end
end

---What has no teller, or gets no words from it, passes in silence.
---@param event Event
---@return string|false
---@return string?
function narration.narrate(event)
  local teller = tellers[event.event]
  if not teller then
    return false
  end
  local text, color = teller(event)
  return text or false, color
end

return narration
