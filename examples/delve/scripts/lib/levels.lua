-- The plan of each level, and what is remembered of those that have been built.

local levels = {}

---@class Plan
---@field name string
---@field map string
---@field welcome string
---@field gear string? # lies somewhere on the level
---@field prize string? # lies in a vault
---@field guard string? # the race that waits beside the prize
---@field warden string? # the race that carries the vault's key
---@field fountain boolean?

---@type Plan[]
levels.PLANS = {
  {name = "The Cellars", map = "halls", gear = "leather", welcome = "Something scratches in the dark."},
  {name = "The Warrens", map = "halls", gear = "sword", prize = "warding", warden = "boar",
    welcome = "Goblins have scrawled on every wall."},
  {name = "The Grotto", map = "caverns", gear = "mail", fountain = true,
    welcome = "The masonry gives way to wet rock."},
  {name = "The Barracks", map = "halls", prize = "axe", warden = "orc", guard = "mimic",
    welcome = "You hear drums."},
  {name = "The Catacombs", map = "halls", gear = "valour", fountain = true, welcome = "The dead lie uneasy here."},
  {name = "The Chasm", map = "caverns", gear = "plate", welcome = "The air smells of brimstone."},
  {name = "The Royal Tombs", map = "halls", prize = "runeblade", warden = "troll", guard = "mimic",
    welcome = "Your breath smokes."},
  {name = "The Hollow Throne", map = "throne", welcome = "A dry voice says: \"Come in, thief.\""},
}

---What is remembered of a level. A cell that the player has not explored is still a secret.
---@class Level
---@field traps {x: integer, y: integer, kind: string}[] # those that are still hidden
---@field up Cell?
---@field down Cell?
---@field gate Cell? # while it is locked
---@field fountain Cell? # until it is dry
---@field noticed table<string, boolean> # the landmarks that the player has been told of

---@return Level
function levels.current()
  return game.mem.levels[game.mem.depth]
end

---@param way "up"|"down"
---@return Cell?
function levels.known_stairs(way)
  local cell = levels.current()[way]
  return cell and explored(cell.x, cell.y) and cell or nil
end

return levels
