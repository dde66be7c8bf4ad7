local FRONT = [[
+++
legend = {1 = "mine", 2 = "snail"}
+++
]]

test {
  name = "your monster has looks of its own",
  map = FRONT .. "1.@", turns = 0,
  finally = function()
    local it = monsters()[1]
    return must(it.char ~= "&", "It is still drawn as &. It should have a char of its own.")
      and must(it.color ~= 7 and it.color ~= 0, "It is white or black. It should have a color of its own.")
  end,
}

local function race(name, rows, turns, cells)
  test {
    name = name, map = FRONT .. rows, turns = turns,
    finally = function()
      local gone = 19 - distance(monsters()[1], player)
      return must(gone == cells,
        "In " .. turns .. " turns it came " .. gone .. " cells nearer. It should come " .. cells .. ".")
    end,
  }
end

race("it chases you, two cells a turn", "1..................@", 8, 16)
race("it chases you from the other side too", "@..................1", 5, 10)
race("the snail takes one step in four turns", "2..................@", 40, 10)
