-- What the player's steps lead to: friends give way, gates open, fountains heal, and things come into view.

local levels = require("levels")
local loot = require("loot")
local pack = require("pack")
local traps = require("traps")

local walking = {}

local function drink_from_fountain()
  if player.hp > player.max_hp * 0.75 then
    message("A fountain. You leave its one draught for when you are worse off.", "light blue")
    return
  end
  heal(player, player.max_hp)
  remove_effect(player, "poison")
  set_terrain(player.x, player.y, "basin")
  levels.current().fountain = nil
  message("You drink the fountain dry, and your wounds close.", "light green")
end

---The player has come to a new cell.
function walking.arrive()
  if terrain_at(player.x, player.y) == "fountain" then
    drink_from_fountain()
  end
  loot.gather()
  traps.meet_player()
end

---@param who Monster
---@param cell Cell
function walking.on_bump(who, cell)
  if who ~= player then
    return
  end
  local other = monster_at(cell.x, cell.y)
  local key = terrain_at(cell.x, cell.y) == "gate" and pack.find(who, "key")
  if other and relation(who, other) == "ally" and swap(who, other) then
    walking.arrive()
  elseif key then
    remove(key)
    set_terrain(cell.x, cell.y, "doorway")
    levels.current().gate = nil
    message("The key turns, and the vault stands open.", "yellow")
  end
end

local SIGHTS = {
  down = "You see the stairs down. Press > to go there.",
  fountain = "You see a fountain. Step into it to be healed, once.",
  gate = "You see the gate of a vault. A warden has its key.",
}

---Tells the player of the items and the landmarks that they see for the first time.
function walking.look_around()
  loot.notice()
  local level = levels.current()
  for landmark, text in pairs(SIGHTS) do
    if not level.noticed[landmark] and game.mem.depth > 0 and sees(level[landmark]) then
      level.noticed[landmark] = true
      message(text, "bright white")
    end
  end
end

return walking
