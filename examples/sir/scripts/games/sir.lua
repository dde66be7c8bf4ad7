-- Puts a person in each cell, makes a few of them ill, and stops when nobody is.

function start()
  for y = 1, height do
    for x = 1, width do
      spawn("susceptible", x, y)
    end
  end
  local people = shuffle(monsters())
  for i = 1, math.min(game.param.cases, #people) do
    add_effect(people[i], "illness", game.param.days)
  end
  game.mem.peak = 0
end

function tick()
  local people = width * height
  local ill = #monsters("infectious") / people
  game.mem.peak = math.max(game.mem.peak, ill)
  measure("ill", ill)
  measure("peak", game.mem.peak)
  measure("final_size", 1 - #monsters("susceptible") / people)
  if ill == 0 then
    stop("The epidemic is over.")
  end
end
