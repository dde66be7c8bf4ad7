-- Floods the map from the player, and walks downhill; or uphill, if it is timid.

local function name(cell)
  return cell.x .. "," .. cell.y
end

local function flood(from)
  local steps, wet = {[name(from)] = 0}, {from}
  for _, cell in ipairs(wet) do
    for _, near in ipairs(neighbourhood(cell.x, cell.y)) do
      if can_move(near.x, near.y) and not steps[name(near)] then
        steps[name(near)] = steps[name(cell)] + 1
        table.insert(wet, near)
      end
    end
  end
  return steps
end

---@param me Monster
---@return Action?
function think(me)
  local steps = flood(player)
  local sign = me.param.timid and -1 or 1
  local best = me ---@type Place
  for _, cell in ipairs(neighbourhood(me.x, me.y)) do
    local there = steps[name(cell)]
    if there and sign * there < sign * (steps[name(best)] or 0) then
      best = cell
    end
  end
  return toward(best) or wait("no better cell")
end
