-- What the checks of every chapter share. The reader chooses the names, so the checks look for the files.

-- The first of the project's own files of a sort for which is_wanted(keys, name) holds, or nil.
function find_own(sort, is_wanted)
  for _, file in ipairs(own_files(sort)) do
    if not is_wanted or is_wanted(file.keys, file.name) then
      return file
    end
  end
end

function own_named(sort, wanted)
  return find_own(sort, function(_, name) return name == wanted end)
end

function is_own_monster(race)
  return race ~= "player" and own_named("race", race) ~= nil
end

function trait(keys, name)
  return keys.traits and keys.traits[name]
end

function is_positive(value)
  return type(value) == "number" and value > 0
end

-- The checks stop at the first that fails, so a stand-in for a missing file is never played.
local first_map = find_own("map")
local first_foe = find_own("race", function(keys, name) return name ~= "player" and not trait(keys, "boss") end)
FIRST_MAP = first_map and first_map.name or "classic"
GAME = first_map and first_map.keys.game or "classic"
local FOE = first_foe and first_foe.name or "bat"

-- Declares a check of the files alone.
function need(name, condition, complaint)
  test {name = name, map = "@", turns = 0, finally = function() return must(condition, complaint) end}
end

function need_rules()
  need("your map plays by your own rules", own_named("game", GAME),
    "This chapter builds on the ones before it. Go back to the first that you have not passed, with c. Or press r, " ..
    "to go on from the course's own game.")
end

-- The first map's parameters, as lines of front matter, since the rules may read them.
local function parameters()
  local lines = {}
  for name, value in pairs(first_map and first_map.keys.param or {}) do
    if type(value) ~= "table" then
      local form = type(value) == "string" and "param.%s = %q" or "param.%s = %s"
      table.insert(lines, form:format(name, tostring(value)))
    end
  end
  return table.concat(lines, "\n")
end

-- Lines of front matter that give a kind some values. The sort is "race" or "item".
function setting(sort, name, values)
  local lines = {}
  for key, value in pairs(values) do
    table.insert(lines, sort .. ".'" .. name .. "'." .. key .. " = " .. tostring(value) .. "\n")
  end
  return table.concat(lines)
end

-- A line of front matter that makes a symbol stand for a kind.
function legend(symbol, kind)
  return "legend." .. symbol .. " = '" .. kind .. "'\n"
end

local function overlay(values, changes)
  for key, value in pairs(changes or {}) do
    values[key] = value
  end
  return values
end

-- Makes X one of the reader's monsters that stands still and is always hit, but for the changes.
function dummy(changes)
  local values = {ai = "''", hp = 500, speed = 100, defence = -10, armour = 0, regen = 0, effects = "[]"}
  return legend("X", FOE) .. setting("race", FOE, overlay(values, changes))
end

-- Gives the player known numbers, and a blow that never misses, but for the changes.
function hero(changes)
  local values = {ai = "''", hp = 100, speed = 100, attack = 100, regen = 0, effects = "[]"}
  return setting("race", "player", overlay(values, changes))
end

-- A small map that plays by the reader's rules.
function yard(settings, rows)
  return "+++\ngame = '" .. GAME .. "'\n" .. parameters() .. "\n" .. settings .. "+++\n" .. rows
end

-- Returns a yard that has one each of the reader's first few monsters for which is_wanted(keys) holds, and their
-- names. They take the places of the digits in the rows, and have the values. One of them that behaves is enough.
function yard_of_races(is_wanted, values, settings, rows)
  local names = {}
  for _, race in ipairs(own_files("race")) do
    if race.name ~= "player" and is_wanted(race.keys) and rows:find(tostring(#names + 1)) then
      table.insert(names, race.name)
      settings = settings .. legend(#names, race.name) .. setting("race", race.name, values)
    end
  end
  local filled = rows:gsub("%d", function(digit) return names[tonumber(digit)] and digit or "." end)
  return yard(settings, filled), table.concat(names, " or the ")
end

-- Declares a check that the key bar offers a key.
function need_key_in_bar(letter)
  test {
    name = "the key bar lists " .. letter, map = yard("", "@"), turns = 0,
    finally = function()
      for _, entry in ipairs(game.keys or {}) do
        if entry[1] == letter then
          return true
        end
      end
      return must(false, 'Add {"' .. letter .. '", "A word"} to the list game.keys, with a word of your own.')
    end,
  }
end

function find_stairs()
  for y = 1, height do
    for x = 1, width do
      if terrain_at(x, y) == "stairs" then
        return {x = x, y = y}
      end
    end
  end
end

function need_scout()
  need("the scout is there", own_named("script", "scout"),
    "The checks need scripts/scout.lua. Open chapter 10, with c, and it is put back.")
end

-- The settings with which the scout plays, and cannot lose.
INVINCIBLE = {"race.player.ai=scout", "race.player.hp=5000", "race.player.attack=100", "race.player.damage=100"}
