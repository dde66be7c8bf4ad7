local function at(place) return "(" .. place.x .. "," .. place.y .. ")" end

local function walk(name, map, keys, x, y)
  test {
    name = name, map = map, game = "lesson", keys = keys, without = "can_move",
    finally = function()
      local you, goal = drawn("@")[1], at({x = x, y = y})
      return must(you, "After the keys '" .. keys .. "', no @ was drawn. It should be at " .. goal .. ".")
        and must(you.x == x and you.y == y,
          "After the keys '" .. keys .. "', your @ was at " .. at(you) .. ". It should be at " .. goal .. ".")
    end,
  }
end

local OPEN = "....\n....\n...."
walk("the right arrow", OPEN, "right", 3, 2)
walk("the left arrow", OPEN, "left", 1, 2)
walk("the up arrow", OPEN, "up", 2, 1)
walk("the down arrow", OPEN, "down", 2, 3)
walk("a wall stops you", "#####\n#..##\n#####", "right right up", 3, 2)
walk("a wall stops you anywhere", "......\n.....#\n....#.", "right*5 down", 5, 2)
walk("water stops you", "....\n..≈.\n....", "right", 2, 2)
walk("the edge stops you", OPEN, "right*4 down*3", 4, 3)
