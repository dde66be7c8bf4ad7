-- Which monsters and items are found at which depths, and how many.

local spawns = {}

local DOZING_PERCENT = 35
local FEWEST_GROUPS, GROUPS_PER_DEPTH = 6, 0.8

---@class Chance
---@field kind string
---@field from integer # the first depth
---@field to integer? # the last depth
---@field weight integer
---@field escort string[]? # who stands beside it

---@type Chance[]
local MONSTERS = {
  {kind = "rat", from = 1, to = 2, weight = 4, escort = {"rat"}},
  {kind = "bat", from = 1, to = 3, weight = 3},
  {kind = "goblin", from = 1, to = 3, weight = 4},
  {kind = "archer", from = 2, to = 4, weight = 3, escort = {"goblin"}},
  {kind = "viper", from = 2, to = 4, weight = 3},
  {kind = "jelly", from = 3, to = 5, weight = 2},
  {kind = "boar", from = 3, to = 4, weight = 3},
  {kind = "thief", from = 3, to = 6, weight = 1},
  {kind = "spider", from = 3, to = 6, weight = 3},
  {kind = "orc", from = 4, to = 6, weight = 4},
  {kind = "shaman", from = 4, to = 7, weight = 2, escort = {"orc"}},
  {kind = "bloat", from = 4, weight = 2},
  {kind = "skeleton", from = 5, weight = 4, escort = {"skeleton"}},
  {kind = "mimic", from = 5, weight = 1},
  {kind = "ogre", from = 5, weight = 2},
  {kind = "imp", from = 6, weight = 3},
  {kind = "troll", from = 6, weight = 2},
  {kind = "wraith", from = 7, weight = 5},
}

---@type Chance[]
local ITEMS = {
  {kind = "healing", from = 1, weight = 3},
  {kind = "lightning", from = 1, weight = 3},
  {kind = "confusion", from = 1, weight = 2},
  {kind = "blinking", from = 2, weight = 1},
  {kind = "speed", from = 2, weight = 2},
  {kind = "fireball", from = 2, weight = 3},
  {kind = "might", from = 3, weight = 1},
  {kind = "friendship", from = 3, weight = 2},
}

---@param chances Chance[]
---@param depth integer
---@return Chance
local function choose(chances, depth)
  local chosen
  local total = 0
  for _, chance in ipairs(chances) do
    if depth >= chance.from and depth <= (chance.to or depth) then
      total = total + chance.weight
      if rnd(total) <= chance.weight then
        chosen = chance
      end
    end
  end
  return chosen
end

---Adds a monster or an item on the next free cell that has room for it.
---@param kind string
---@param free Cell[]
---@return any
local function add(kind, free)
  local thing
  while not thing and #free > 0 do
    local cell = table.remove(free)
    thing = spawn(kind, cell.x, cell.y)
  end
  return thing
end

---@param chance Chance
---@param free Cell[]
local function add_group(chance, free)
  local group = {add(chance.kind, free)}
  local leader = group[1]
  for _, race in ipairs(leader and chance.escort or {}) do
    for _, cell in ipairs(neighbourhood(leader.x, leader.y)) do
      local follower = spawn(race, cell.x, cell.y)
      if follower then
        table.insert(group, follower)
        break
      end
    end
  end
  if rnd(100) <= DOZING_PERCENT and chance.kind ~= "mimic" then
    for _, monster in ipairs(group) do
      add_effect(monster, "dozing")
    end
  end
end

---@param plan Plan
---@param depth integer
---@param free Cell[]
function spawns.populate(plan, depth, free)
  if plan.warden then
    local warden = add(plan.warden, free)
    warden.name = warden.name .. " warden"
    give(warden, "key")
  end
  if plan.gear then
    add(plan.gear, free)
  end
  add("healing", free)
  for _ = 1, 2 do
    add(choose(ITEMS, depth).kind, free)
    add("gold", free)
  end
  for _ = 1, FEWEST_GROUPS + math.floor(depth * GROUPS_PER_DEPTH) do
    add_group(choose(MONSTERS, depth), free)
  end
end

return spawns
