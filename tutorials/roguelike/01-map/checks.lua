local LEAST_FLOOR = 40
local LEAST_WALLS = 15

local function is_on_edge(x, y)
  return x == 1 or y == 1 or x == width or y == height
end

local function can_reach(x, y)
  return can_move(x, y) and path(player, {x = x, y = y}) ~= nil
end

-- Counts the cells for which a function holds, and stops when there are enough.
local function count_cells(holds, enough)
  local count = 0
  for y = 1, height do
    for x = 1, width do
      if count < enough and holds(x, y) then
        count = count + 1
      end
    end
  end
  return count
end

local function check_map(name, holds)
  test {name = name, map = FIRST_MAP, turns = 0, finally = holds}
end

need("there is a map", find_own("map"), "Press e to open the editor. Choose New, and then Map, and type a name.")

check_map("you are on it", function()
  return must(player, "Type an @ where the player starts.")
end)

check_map("nobody can walk off its edge", function()
  for y = 1, height do
    for x = 1, width do
      if is_on_edge(x, y) and can_reach(x, y) then
        return must(false, "You can walk to the edge, in column " .. x .. " of row " .. y .. ". Put a # there.")
      end
    end
  end
  return true
end)

check_map("it has walls of your own", function()
  local walls = count_cells(function(x, y) return not is_on_edge(x, y) and not can_move(x, y) end, LEAST_WALLS)
  return must(walls == LEAST_WALLS,
    "It has " .. walls .. " walls inside its border. Draw at least " .. LEAST_WALLS .. ".")
end)

check_map("there is room to walk", function()
  local cells = count_cells(can_reach, LEAST_FLOOR)
  return must(cells == LEAST_FLOOR, "You can reach only " .. cells .. " cells, and need " .. LEAST_FLOOR ..
    ". Is a room shut off? Type a . for a gap in its wall.")
end)
