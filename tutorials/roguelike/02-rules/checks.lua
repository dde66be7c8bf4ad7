need("there is a file of rules", find_own("game"),
  "In the editor, press Ctrl-N and choose Game. Give it the same name as your map.")

need("your map plays by your own rules", own_named("game", GAME),
  "The map " .. FIRST_MAP .. ' has game = "' .. GAME .. '". Put the name of your rules between those quotes.')

test {
  name = "the game starts on the map that you drew", map = FIRST_MAP, turns = 0,
  finally = function()
    local walls = 0
    for y = 2, math.min(height - 1, 50) do
      for x = 2, math.min(width - 1, 100) do
        walls = walls + (can_move(x, y) and 0 or 1)
      end
    end
    return must(walls >= 15, "The rules have come with a plain map of their own, " .. FIRST_MAP .. ". Change its " ..
      'game to "classic", and write game = "' .. GAME .. '" in the map that you drew.')
  end,
}

test {
  name = "the arrows move you", map = yard(hero(), "@..\n..."), keys = "right right down left",
  finally = function()
    return must(player.x == 2 and player.y == 2, "For an arrow, key must return step(dx, dy).")
  end,
}

test {
  name = "the welcome is in your own words", map = FIRST_MAP, turns = 0,
  finally = function()
    return must(#messages() > 0, "Call message in start.")
      and must(not said("Welcome. The arrows move you."), "Change the words of the message in start.")
  end,
}

test {
  name = "there is fog", map = FIRST_MAP, turns = 0,
  finally = function() return must(game.fog, "Write game.fog = true, outside every function.") end,
}

test {
  name = "w lets a turn pass", map = yard(hero(), ".@."), keys = "w",
  finally = function()
    return must(turn == 1, 'No turn has passed. When k is "w", key must return wait().')
      and must(player.x == 2, "You should stay where you are.")
  end,
}

test {
  name = "other letters do nothing", map = yard(hero(), ".@."), keys = "~",
  finally = function()
    return must(turn == 0, 'A turn has passed for the key ~. Return wait() only when k == "w".')
  end,
}

need_key_in_bar("w")
