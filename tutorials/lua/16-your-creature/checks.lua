local FAR_PLAYER = "#####@"

local function creature() return monsters("creature")[1] end

-- The reader may change the race. These checks need its usual sight, and a name with no digit in it.
local function map(rows) return map_for("creature", rows, "race.creature.sight = 8\nrace.creature.name = 'it'") end

local function leaves(x, y)
  return function()
    return must(creature().x ~= x or creature().y ~= y, "It has not moved in 20 turns. With no food, it should roam.")
  end
end

local function eats_all()
  return must(#items("carrot") == 0, "It has left " .. #items("carrot") .. " of the carrots. It should eat them all.")
end

local function counts_to(meals)
  return function()
    for count = 1, meals do
      if not said(tostring(count)) then
        local wanted = "At carrot " .. count .. " it should say something with that number in it. "
        return must(false, wanted .. what_it_said())
      end
    end
    return true
  end
end

test {
  name = "it roams when there is nothing to do", turns = 20, eventually = leaves(3, 2),
  map = map {"....." .. FAR_PLAYER, "..X..#", ".....#"},
}
test {
  name = "it eats the carrots that it sees", turns = 40, finally = eats_all,
  map = map {"C......" .. FAR_PLAYER, "...X...#", ".....C.#"},
}
test {
  name = "it counts the carrots that it eats", turns = 40, finally = counts_to(4),
  map = map {"X.C.C.." .. FAR_PLAYER, ".C...C.#"},
}
test {
  name = "it counts carrots, and not turns", turns = 30, map = map {"X....C" .. FAR_PLAYER},
  finally = function()
    return counts_to(1)() and (not said("2") or must(false, "There was only one carrot to count. " .. what_it_said()))
  end,
}
test {
  name = "it speaks when you are 2 steps away", turns = 1, map = map {"...X.@"},
  finally = function() return must(has_spoken(), "You were 2 steps away from it, and it said nothing.") end,
}
test {
  name = "it does not eat while you are close", turns = 10, map = map {"XC", "#@"},
  always = function() return must(#items("carrot") == 1, "It ate the carrot with you close by.") end,
}
test {
  name = "it is quiet when you are far away and there is no food", turns = 5, map = map {"..X.." .. FAR_PLAYER},
  finally = function()
    return not has_spoken() or must(false, "It had no reason to speak. " .. what_it_said())
  end,
}
