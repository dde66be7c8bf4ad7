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
    local seen = {} -- the angles, in steps of 5 degrees
    local count = 0
    for _, ghost in ipairs(monsters("ghost")) do
      local angle = math.floor(math.deg(math.atan2(ghost.mem.y.speed, ghost.mem.x.speed)) / 5)
      if not seen[angle] then
        seen[angle] = true
        count = count + 1
      end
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
      local pace = 0.45
      if turn > 0 then -- it has no speed before its first move
        pace = math.sqrt(mem.x.speed ^ 2 + mem.y.speed ^ 2)
      end
      local in_safe_zone = ghost.x <= 5 or ghost.x > width - 5
      if in_safe_zone or math.abs(pace - 0.45) > 1e-9 then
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
