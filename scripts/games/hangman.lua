-- Hangman: guess the word a letter at a time. The rules are in lib/hangman.lua.
--
--   [param]
--   word = "hangman"     # fixes the word
--   words = "words.txt"  # or else it is drawn from this list, which has one on each line, or all on one

local hangman = require("hangman")

game.undo = false
game.prompt = "Guess a letter:"
game.keys = {{"A-Z", "Guess"}}

-- Each digit stands for the part that this many wrong letters add.
local GALLOWS = {
  "  +-----+",
  "  |     |",
  "  |     1",
  "  |    324",
  "  |     2",
  "  |    5 6",
  "  |",
  "=====",
}
local PARTS = {"O", "|", "/", "\\", "/", "\\"} -- head, trunk, arms, legs

-- One call has a budget of steps, so these limit the work on a huge word list.
local ENTRY_LIMIT = 100 -- an entry of this many bytes is skipped
local WORD_LIMIT = 60 -- and so is a word of this many
local MOST_WORDS = 50000 -- in a list that is all on one line
local RANDOM_TRIES = 500
local ORDERED_TRIES = 10000

---The words in a line of a list, without the numbers beside them and the /FLAGS of a spelling dictionary.
---@param text string
---@param most integer
---@return string[]
local function words_in(text, most)
  local words = {}
  for field in text:gmatch('[^%s,;"]+') do -- what lies between spaces, commas, semicolons and quotes
    local is_number = field:find("^[%d.:)]+$") -- such as 12, 12. or 12)
    if not is_number then
      words[#words + 1] = field:match("^[^/]*") -- up to the first slash
    end
    if #words == most then
      break
    end
  end
  return words
end

---A list's lines; or its words, if they are all on one line.
---@param file string
---@return string[]
local function read_entries(file)
  local lines = read_lines(file)
  local first -- the first line that is neither blank nor a comment
  for _, text in ipairs(lines) do
    if text ~= "" and text:sub(1, 1) ~= "#" then
      if first then
        return lines -- there is a second
      end
      first = text
    end
  end
  local words = words_in(first or "", MOST_WORDS)
  if #words > 1 then
    return words
  end
  return lines
end

---Starts a round with an entry of a list, if it is one word that can be played.
---@param entry string
---@return Round?
local function round_from(entry)
  if #entry >= ENTRY_LIMIT then
    return nil
  end
  local words = words_in(entry, 2)
  if #words == 1 and #words[1] < WORD_LIMIT then
    return hangman.new(words[1])
  end
end

---Draws entries at random until one can be played. If few can, it goes through them in order.
---@param entries string[]
---@return Round?
local function pick_round(entries)
  if #entries == 0 then
    return nil
  end
  for _ = 1, RANDOM_TRIES do
    local round = round_from(entries[rnd(#entries)])
    if round then
      return round
    end
  end
  for i = 1, math.min(#entries, ORDERED_TRIES) do
    local round = round_from(entries[i])
    if round then
      return round
    end
  end
end

---@param file string
local function start_from_list(file)
  local round = pick_round(read_entries(file))
  if not round then
    error(file .. " has no word that can be played: one a line or all on one, all letters, and not starting solved")
  end
  game.mem = round
end

---@param word string
local function start_from_word(word)
  local round, reason = hangman.new(word)
  if not round then
    error("param.word cannot be played, since " .. reason)
  end
  game.mem = round
end

function start()
  message("The first and last letters are given, wherever they are in the word.")
  if game.param.word == nil then
    start_from_list(tostring(game.param.words or "words.txt"))
  else
    start_from_word(tostring(game.param.word))
  end
end

---Only a new letter returns an action, so only a new letter takes a turn.
---@param k string
---@return Action?
function key(k)
  if k == "wait" then
    return nil
  end
  local verdict = hangman.guess(game.mem, k)
  local letter = utf8_upper(k)
  if verdict == "no letter" then
    message("'" .. k .. "' is not one letter. Try again.")
  elseif verdict == "repeated" then
    message("You have had " .. letter .. " already.")
  elseif verdict == "right" then
    message("Yes, there is " .. letter .. ".")
    return wait()
  else
    message("No, there is no " .. letter .. ".")
    return wait()
  end
end

function tick()
  local outcome = hangman.outcome(game.mem)
  local word = table.concat(game.mem.word)
  if outcome == "won" then
    win("You have it: " .. word .. ".")
  elseif outcome == "lost" then
    lose("Hanged! The word was " .. word .. ".")
  end
end

---@param mistakes integer
local function draw_gallows(mistakes)
  local parts = {} -- what to draw in place of each digit
  for number, part in ipairs(PARTS) do
    if number <= mistakes then
      parts[tostring(number)] = part
    else
      parts[tostring(number)] = " "
    end
  end
  for _, row in ipairs(GALLOWS) do
    local filled_in = row:gsub("%d", parts)
    print(filled_in)
  end
end

function draw()
  local round = game.mem
  local mistakes = #round.wrong
  cls()
  draw_gallows(mistakes)

  locate(3, 16)
  color("yellow")
  if game.status == "lost" then
    print(table.concat(round.word))
  else
    print(hangman.shown(round))
  end

  if mistakes > 0 then
    locate(5, 16)
    color("light red")
    print("Wrong: " .. table.concat(round.wrong, " "))
  end
  show_status("Lives " .. (hangman.LIVES - mistakes))
end
