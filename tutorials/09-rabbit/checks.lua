local FRONT = [[
+++
game = "rogue"
legend = {R = "bunny", "," = "dust"}
race.bunny.speed = 100
+++
]]

local function meal(name, rows, turns)
  test {
    name = name, map = FRONT .. rows, seeds = 10, turns = turns, without = {"nearest", "visible_items"},
    finally = function()
      return must(#items("carrot") == 0,
        "After " .. turns .. " turns a carrot was left. It should step to one that is next to it, and then eat.")
    end,
  }
end

meal("it goes to a carrot next to it, and eats", "...\n.RC\n...\n###\n@..", 2)
meal("it finds a carrot on any side, and dust does not fool it", "C,,\n,R,\n,,,\n###\n@..", 2)
meal("it eats one carrot before it goes to the next", "RCCC.#@", 6)
meal("a carrot matters more than you", "@RC", 2)

test {
  name = "with no carrot, it bites you",
  map = FRONT .. "...\n@R.\n...", seeds = 10, turns = 1,
  finally = function()
    return must(monsters()[1].last.action == "attack", "It stood next to you, and did not bite. It should attack.")
  end,
}

test {
  name = "otherwise it hops",
  map = FRONT .. "...#@\n.R.##\n...#.", seeds = 10, turns = 10,
  eventually = function()
    return must(distance(monsters()[1], was(monsters()[1])) > 0, "With nothing to do, it sat still. It should wander.")
  end,
}
