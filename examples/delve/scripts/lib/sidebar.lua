-- Draws what goes with the map: marks on it, the panel at its right, and the status line.

local danger = require("danger")
local experience = require("experience")
local levels = require("levels")
local pack = require("pack")

local sidebar = {}

local LEFT, WIDTH, HEIGHT = 61, 20, 20
local FIRST_MONSTER_ROW = 12

-- The effects that are shown, and the word for each.
local CONDITIONS = {
  {"winding", "strikes!"}, {"poison", "poisoned"}, {"burning", "burning"}, {"confusion", "confused"},
  {"slow", "slow"}, {"haste", "fast"}, {"rage", "raging"}, {"charm", "friendly"}, {"dozing", "dozing"},
}

---@param row integer
---@param text string
---@param ink integer|string
local function put(row, text, ink)
  locate(row, LEFT + 1)
  color(ink, "black")
  write(text)
end

---@param who Monster
---@return string
local function life_color(who)
  local share = who.hp / who.max_hp
  return share > 2 / 3 and "light green" or share > 1 / 3 and "yellow" or "light red"
end

local function draw_player()
  local traits = player.traits
  put(2, string.format("Life %13s", player.hp .. "/" .. player.max_hp), "bright white")
  put(3, "", life_color(player))
  bar(player.hp, player.max_hp, WIDTH - 2)
  put(4, string.format("Level %-3d", traits.level), "bright white")
  color("light blue")
  bar(traits.xp, experience.needed(traits.level), 9)
  put(5, string.format("Damage %-2d Armour %d", player.damage, player.armour), "white")
  if traits.lessons > 0 then
    put(6, "Press c to train!", "light green")
  elseif pack.find_upgrade(player) then
    put(6, "Press i to equip!", "light green")
  end
  for i, slot in ipairs(pack.SLOTS) do
    local item = traits.worn[slot]
    put(6 + i, item and item.char .. " " .. item.name or "  no " .. slot, item and item.color or "gray")
  end
  local potions = pack.count(player, "healing")
  put(10, "! " .. potions .. " of healing", potions > 0 and "light red" or "gray")
end

---Lists those in view, with a second row for the first condition of each that has one.
---@param in_view Monster[]
local function draw_monsters(in_view)
  local row = FIRST_MONSTER_ROW
  for _, who in ipairs(in_view) do
    if row < HEIGHT and not who.effects.lurking then
      put(row, string.format("%s %-11.11s", who.char, who.name), who.color)
      color(life_color(who))
      bar(who.hp, who.max_hp, 5)
      row = row + 1
      for _, condition in ipairs(CONDITIONS) do
        if row < HEIGHT and who.effects[condition[1]] then
          put(row, "  " .. condition[2], "cyan")
          row = row + 1
          break
        end
      end
    end
  end
end

---Shows in red where a monster's blow is about to land.
---@param who Monster
local function mark_danger(who)
  local aim = who.traits.aim
  for _, cell in ipairs({aim, unpack(neighbourhood(aim.x, aim.y))}) do
    if danger.threatens(who, cell) and sees(cell, player) and can_move(cell.x, cell.y) then
      local there = monster_at(cell.x, cell.y)
      mark(cell, there and there.char or "·", "bright white", "red")
    end
  end
end

function sidebar.draw()
  if not player.alive then
    return
  end
  for _, item in ipairs(items()) do
    if item.traits.seen and not item.holder and not sees(item, player) then
      mark(item, item.char, "gray")
    end
  end
  for _, who in ipairs(monsters()) do
    if who.effects.winding then
      mark_danger(who)
    end
  end
  locate(1, LEFT)
  color("gray", "black")
  box(WIDTH, HEIGHT, "Delve")
  draw_player()
  draw_monsters(visible())
end

---@return string
function sidebar.status_line()
  if game.mem.screen == "title" or game.mem.screen == "help" then
    return "Delve"
  elseif not player.alive then
    return game.mem.epitaph
  end
  local plan = levels.PLANS[game.mem.depth]
  local parts = {plan and "Depth " .. game.mem.depth .. ": " .. plan.name or "The Barrow", "Gold " .. game.score}
  table.insert(parts, "Turn " .. turn)
  for _, condition in ipairs(CONDITIONS) do
    if player.effects[condition[1]] then
      table.insert(parts, condition[2]:upper() .. " " .. player.effects[condition[1]])
    end
  end
  return table.concat(parts, " │ ")
end

return sidebar
