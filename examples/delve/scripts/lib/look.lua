-- Says what the player knows of a cell.

local experience = require("experience")
local words = require("words")

local look = {}

local TERRAIN = {
  downstairs = "Stairs lead down. The first time that you take them, you get some rest.",
  upstairs = "Stairs lead up.",
  door = "A shut door. Walk into it to open it.",
  doorway = "An open door.",
  gate = "The gate of a vault. Walk into it with the key.",
  fountain = "A fountain. Step in when you are hurt: it heals you fully, once.",
  basin = "The fountain has run dry.",
  darts = "A trap of poisoned darts. You can edge past it, but monsters cannot.",
  snare = "A snare. You can edge past it, but monsters cannot.",
  alarm = "A tripwire with a bell. You can edge past it.",
}

---@param who Monster
---@return string
local function describe_monster(who)
  local stats = string.format("life %d/%d, damage %d, attack %d, defence %d, armour %d.",
    who.hp, who.max_hp, who.damage, who.attack, who.defence, who.armour)
  if who == player then
    local to_go = experience.needed(who.traits.level) - who.traits.xp
    return "You: " .. stats .. " " .. to_go .. " more experience to the next level."
  end
  return words.capital(words.the(who)) .. ": " .. stats .. " " .. who.param.note
end

---@param cell Place
---@return string
function look.describe(cell)
  if not explored(cell.x, cell.y) then
    return "You have not seen that place."
  end
  local who = sees(cell, player) and monster_at(cell.x, cell.y)
  local item = items_at(cell.x, cell.y)[1]
  if who and who.effects.lurking then
    return "A potion of healing. Did it just move?"
  elseif who then
    return describe_monster(who)
  elseif item and item.traits.seen then
    return words.capital(words.a(item.name)) .. ": " .. item.param.note .. "."
  end
  local terrain = terrain_at(cell.x, cell.y)
  return TERRAIN[terrain] or ("Nothing but " .. terrain .. ".")
end

return look
