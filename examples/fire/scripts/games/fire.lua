-- Plants a forest, lights its left edge, and notes whether the fire gets to the right one.

function start()
  game.mem.crossed = 0
  for y = 1, height do
    for x = 1, width do
      if math.random() < game.param.density then
        set_terrain(x, y, "pine")
      end
    end
    if terrain_at(1, y) == "pine" then
      set_terrain(1, y, "ash")
      spawn("flame", 1, y)
    end
  end
  game.mem.burnt = #monsters()
end

function tick()
  local flames = monsters()
  for _, flame in ipairs(flames) do
    if flame.x == width then
      game.mem.crossed = 1
    end
  end
  game.mem.burnt = game.mem.burnt + #flames
  measure("crossed", game.mem.crossed)
  measure("burnt", game.mem.burnt / (width * height))
  if #flames == 0 then
    stop(game.mem.crossed == 1 and "The fire has crossed the forest." or "The fire has died on the way.")
  end
end
