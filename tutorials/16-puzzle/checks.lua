local function shown()
  local row = {}
  for number, lit in ipairs(game.mem.lamps or {}) do
    row[number] = lit and "1" or "0"
  end
  return table.concat(row)
end

local function puzzle(name, lamps, keys, after, status, turns)
  test {
    name = name, map = ".", game = "lesson", set = 'param.lamps="' .. lamps .. '"', keys = keys,
    finally = function()
      local story = "From the lamps " .. lamps .. ", the keys " .. keys
      return must(shown() == after, story .. " gave " .. shown() .. ". They should give " .. after .. ".")
        and must(game.status == status,
          story .. " ended with the game " .. game.status .. ". It should be " .. status .. ".")
        and must(turn == turns, story .. " took " .. turn .. " turns. They should take " .. turns .. ".")
    end,
  }
end

puzzle("a press switches a lamp and its neighbours", "10100", "3", "11010", "running", 1)
puzzle("the first lamp has one neighbour", "0001", "1", "1101", "running", 1)
puzzle("the last lamp has one neighbour", "100", "3", "111", "running", 1)
puzzle("all out wins", "110111", "1 5", "000000", "won", 2)
puzzle("a lit lamp does not win", "11001", "1", "00001", "running", 1)
puzzle("a number with no lamp is no move", "101", "4 0 9 x", "101", "running", 0)
puzzle("undo works", "10100", "3 1 undo", "11010", "running", 1)
