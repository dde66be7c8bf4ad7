local function all_coins()
  local sum = 0
  for _, trader in ipairs(monsters()) do
    sum = sum + trader.traits.coins
  end
  return sum
end

test {
  name = "100 equal traders come to a Gini near 0.65, and no coin is lost",
  map = "boltzmann",
  seeds = 5,
  turns = 100,
  at_least = 0.8,
  eventually = function() return turn == 0 and game.mem.gini == 0 end,
  finally = function() return math.abs(game.mem.gini - 0.65) < 0.07 and all_coins() == 100 end,
}
