-- Floods the map from the player, and walks downhill.

local function name(cell)
  return cell.x .. "," .. cell.y
end

local function flood(from)
  local steps, wet = {[name(from)] = 0}, {from}
  for _, cell in ipairs(wet) do
    mark(cell, "~") -- 1. Spread to the neighbours of this cell.
  end
  return steps
end

---@param me Monster
---@return Action?
function think(me)
  local steps = flood(player)
  local best = me ---@type Place
  for _, cell in ipairs(neighbourhood(me.x, me.y)) do
    local there = steps[name(cell)]
    if there and there < (steps[name(best)] or 0) then -- 2. The timid want a higher number.
      best = cell
    end
  end
  return toward(best) or wait("no better cell")
end
