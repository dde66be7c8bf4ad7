-- Counts the steps from the player to each cell, and walks to a lower count.

local function name(cell)
  return cell.x .. "," .. cell.y
end

local function flood(from)
  local steps = {}
  steps[name(from)] = 0
  local queue = {from}
  while #queue > 0 do
    local cell = table.remove(queue, 1)
    mark(cell, "~") -- 1. Spread to the neighbours of this cell instead.
  end
  return steps
end

local function is_better(new, old, timid)
  return new < old -- 2. A timid monster wants a higher number.
end

---@param me Monster
---@return Action?
function think(me)
  local steps = flood(player)
  local best = me ---@type Place
  for _, cell in ipairs(neighbourhood(me.x, me.y)) do
    local new = steps[name(cell)]
    local old = steps[name(best)] or 0
    if new and is_better(new, old, me.param.timid) then
      best = cell
    end
  end
  return toward(best) or wait("no better cell")
end
