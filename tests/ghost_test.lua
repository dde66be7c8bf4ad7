test {
  name = "a ghost bounces off the edge",
  map = "g...",
  set = {"race.ghost.param.angle=0", "race.ghost.param.pace=1"},
  turns = 6,
  expect = ".g..",
}

test {
  name = "it bounces off a ward, and passes through pillars and its own kind",
  map = "gg■■░.",
  set = {"race.ghost.param.angle=0", "race.ghost.param.pace=1"},
  turns = 4,
  expect = "..gg░.",
  eventually = function() return #monsters_at(4, 1) == 2 end,
}

test {
  name = "it goes at many angles, and not just eight",
  map = "mansion",
  set = "param.ghosts=40",
  turns = 1,
  finally = function()
    local seen, count = {}, 0
    for _, ghost in ipairs(monsters("ghost")) do
      local angle = math.floor(math.deg(math.atan2(ghost.mem.y.speed, ghost.mem.x.speed)) / 5)
      count, seen[angle] = count + (seen[angle] and 0 or 1), true
    end
    return count > 20
  end,
}

test {
  name = "its speed is constant, and it keeps out of the safe zones",
  map = "mansion",
  set = "param.ghosts=5",
  seeds = 5,
  turns = 400,
  always = function()
    for _, ghost in ipairs(monsters("ghost")) do
      local mem = ghost.mem
      local pace = turn == 0 and 0.45 or math.sqrt(mem.x.speed ^ 2 + mem.y.speed ^ 2)
      if ghost.x <= 5 or ghost.x > width - 5 or math.abs(pace - 0.45) > 1e-9 then
        return false
      end
    end
    return true
  end,
}

test {
  name = "a shallow angle is kept, cell by cell",
  map = [[
    g........
    .........
    .........
  ]],
  set = {"race.ghost.param.angle=14", "race.ghost.param.pace=1"},
  turns = 8,
  expect = [[
    .........
    .........
    ........g
  ]],
}
