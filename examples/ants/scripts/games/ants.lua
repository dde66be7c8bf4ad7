-- Sets out a nest and three heaps of food, and lets the trails spread and fade.

local HEAPS = {{-22, -5}, {16, 6}, {27, -4}} -- from the nest
local CRUMBS = 20 -- in each cell of a heap

function start()
  local nest = {x = math.ceil(width / 2), y = math.ceil(height / 2)}
  game.mem.nest, game.mem.gathered = nest, 0
  set_terrain(nest.x, nest.y, "nest")
  for _ = 1, game.param.ants do
    spawn("ant", nest.x, nest.y)
  end
  for _, heap in ipairs(HEAPS) do
    local x, y = nest.x + heap[1], nest.y + heap[2]
    set_layer("food", x, y, CRUMBS)
    for _, cell in ipairs(neighbourhood(x, y)) do
      set_layer("food", cell.x, cell.y, CRUMBS)
    end
  end
end

function tick()
  diffuse("trail", 0.05)
  adjust_layer("trail", {times = 1 - game.param.fading})
  measure("gathered", game.mem.gathered)
end

function draw()
  show_status("Gathered " .. game.mem.gathered)
end
