test {
  name = "breeders multiply until they are crowded, and no further",
  game = "rogue", seeds = 10, turns = 300,
  map = [[
    ...
    .B.
    ...
  ]],
  finally = function() return #monsters() >= 5 and #monsters() <= 8 end,
}
