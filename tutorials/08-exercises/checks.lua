local FRONT = [[
+++
legend = {y = "sprite", "%" = "hedge"}
race.sprite.speed = 100
+++
]]

for _, every in ipairs({2, 5}) do
  test {
    name = "a sprite arrives once in " .. every .. " turns, until it is full",
    map = FRONT .. "@...\n....", game = "lesson", set = "param.every=" .. every, turns = 8 * every,
    always = function()
      local due = math.min(7, math.floor(turn / every))
      return must(#monsters("sprite") == due,
        "After turn " .. turn .. " there were " .. #monsters("sprite") .. " sprites. There should be " .. due .. ".")
    end,
    finally = function()
      return must(game.status == "won", "There was no room for a sprite, and the game went on. It should be won.")
    end,
  }
end

test {
  name = "the hedge lets you through, and no monster",
  map = FRONT .. "b..%.@%.", keys = "right right", turns = 9,
  finally = {
    function() return must(player.x == 8, "The hedge stopped you. It should let you through.") end,
    function() return must(monsters()[1].x == 3, "The bat flew through the hedge. It should be stopped.") end,
  },
}

test {
  name = "a sprite with an even id chases you",
  map = FRONT .. "@..........\n...........\n..........y", seeds = 5, turns = 9,
  finally = function()
    local gap = distance(monsters()[1], player)
    return must(gap == 1, "After 9 turns sprite #2 was " .. gap .. " cells away. It should have reached you.")
  end,
}

local function goes(dx, dy, words)
  return function()
    local sprite = monsters()[1]
    return must(sprite.x - was(sprite).x == dx and sprite.y - was(sprite).y == dy,
      "In " .. turn .. " turns sprite #1 never stepped " .. words .. ". It should go every way, by chance.")
  end
end

test {
  name = "one with an odd id wanders",
  map = FRONT .. ".....\n..y..\n.....\n....@", seeds = 5, turns = 900, without = "wander",
  eventually = {goes(-1, 0, "left"), goes(1, -1, "up and right"), goes(0, 1, "down"), goes(-1, -1, "up and left")},
}
