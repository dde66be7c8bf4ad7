-- Raises two hills of sugar, gives each forager its gifts, and measures those of the living.

local PEAK = 4 -- the soil on top of a hill
local TERRACE = 4 -- how many cells lie between one level of soil and the next

local function raise_hills()
  local hills = {{x = width / 4, y = height / 3}, {x = 3 * width / 4, y = 2 * height / 3}}
  for y = 1, height do
    for x = 1, width do
      local soil = game.param.plain
      for _, hill in ipairs(hills) do
        local gap = math.sqrt((x - hill.x) ^ 2 + (y - hill.y) ^ 2)
        soil = math.max(soil, PEAK - math.floor(gap / TERRACE))
      end
      set_layer("soil", x, y, soil)
    end
  end
  adjust_layer("sugar", {plus = "soil"})
end

local function survey()
  local living = monsters()
  for _, trait in ipairs {"metabolism", "vision"} do
    local sum = 0
    for _, forager in ipairs(living) do
      sum = sum + forager.traits[trait]
    end
    game.mem[trait] = sum / math.max(1, #living)
    measure(trait, game.mem[trait])
  end
end

function start()
  raise_hills()
  for _, forager in ipairs(monsters()) do
    forager.traits = {sugar = math.random(5, 25), metabolism = rnd(4), vision = rnd(6)}
    forager.char = tostring(forager.traits.metabolism)
  end
  survey()
end

function tick()
  adjust_layer("sugar", {plus = game.param.regrowth, most = "soil"})
  survey()
end

function draw()
  show_status(string.format("Foragers %d, burning %.2f", #monsters(), game.mem.metabolism))
end
