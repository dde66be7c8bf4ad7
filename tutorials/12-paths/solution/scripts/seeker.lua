-- Counts the steps from the player to each cell, and walks to a lower count; or a higher, if it is timid.

local function name(cell)
  return cell.x .. "," .. cell.y
end

local function flood(from)
  local steps = {}
  steps[name(from)] = 0
  local queue = {from}
  while #queue > 0 do
    local cell = table.remove(queue, 1)
    for _, near in ipairs(neighbourhood(cell.x, cell.y)) do
      if can_move(near.x, near.y) and not steps[name(near)] then
        steps[name(near)] = steps[name(cell)] + 1
        table.insert(queue, near)
      end
    end
  end
  return steps
end

local function is_better(new, old, timid)
  if timid then
    return new > old
  end
  return new < old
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
