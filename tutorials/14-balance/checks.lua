local function wins(name, loser, words)
  test {
    name = name, duel = "troll vs 2 wolf", seeds = 400, turns = 200, at_least = 0.38,
    finally = function()
      return must(#monsters(loser) == 0, words .. " this fight, and too many like it. It should win 40 to 60 in 100.")
    end,
  }
end

wins("the troll wins often enough", "wolf", "The troll lost")
wins("the wolves win often enough", "troll", "The troll won")
