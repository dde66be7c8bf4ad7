local function at(place) return "(" .. place.x .. "," .. place.y .. ")" end

local function play(name, map, keys, turns, ...)
  test {
    name = name, map = map, game = "lesson", set = "race.ghost.speed=0", keys = keys, turns = turns,
    finally = {...},
  }
end

local function ends_at(x, y)
  return function()
    return must(game.status == "running", "The game was " .. game.status .. " in tick " .. turn .. ". It should go on.")
      and must(player.x == x and player.y == y,
        "After " .. turn .. " ticks you were at " .. at(player) .. ". You should be at " .. at({x = x, y = y}) .. ".")
  end
end

local function scores(points, status)
  return function()
    return must(game.score == points, "The score was " .. game.score .. ". It should be " .. points .. ".")
      and must(game.status == status, "The game was " .. game.status .. ". It should be " .. status .. ".")
  end
end

play("the game has a clock", "@...s", "", 0,
  function() return must(game.ticks > 0, "The game waits for keys. It should set game.ticks.") end)
play("you start still", "@.....s", "", 3, ends_at(1, 1))
play("one key, and you keep walking", "@......s", "right", 4, ends_at(5, 1))
play("an arrow turns you, and a letter does not", "@....\n.....\n.....\ns....", "right wait down x", 5, ends_at(3, 4))
play("a sheep scores once", "@.s...s", "right*3 left*3", 6, scores(1, "running"))
play("the last sheep wins", "@s.s.", "right", 9, scores(2, "won"))
play("a ghost loses", "@..g.s", "right", 9, scores(0, "lost"))
