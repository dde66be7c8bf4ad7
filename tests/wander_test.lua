test {
  name = "wander gets everywhere, and is never refused",
  seeds = 20, turns = 400,
  map = [[
    m.#.
    ....
  ]],
  always = function() return monsters()[1].last.ok end,
  eventually = {function() return monster_at(4, 1) end, function() return monster_at(1, 2) end},
}
