local function trial(scenario)
  scenario.map = FIRST_MAP
  scenario.set = {"race.player.ai=scout"}
  scenario.seeds = 60
  scenario.turns = 1000
  test(scenario)
end

need_rules()
need_scout()

trial {
  name = "it is not too hard", at_least = 0.25,
  finally = function()
    return must(game.status == "won", "The scout has not won this game. It must win at least 15 of 60.")
  end,
}

trial {
  name = "it is not too easy", at_least = 0.25,
  finally = function()
    return must(game.status ~= "won", "The scout has won this game. It may win at most 45 of 60.")
  end,
}
