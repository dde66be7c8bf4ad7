-- Measures the moths' mean shade. Nothing here changes a moth.

local function survey()
  local moths, sum = monsters("moth"), 0
  if #moths == 0 then
    return stop("The moths have died out.")
  end
  for _, moth in ipairs(moths) do
    sum = sum + moth.traits.shade
  end
  game.mem.shade = sum / #moths
  measure("shade", game.mem.shade)
end

function start()
  game.mem.shade = 0
  survey()
end

function tick()
  survey()
end

function draw()
  show_status(string.format("Shade %.2f", game.mem.shade))
end
