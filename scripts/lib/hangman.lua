-- The rules of Hangman, which know nothing of screens or keys.

local hangman = {}

hangman.LIVES = 6

---A round is plain data, so it can be kept in a memory.
---@class Round
---@field word string[] # its letters, in capitals
---@field tried table<string, boolean>
---@field wrong string[] # in the order they were tried

---The key of a letter in `tried`. Some letters have two capitals, as i has I and the Turkish İ.
---@param letter string
---@return string
local function folded(letter)
  return utf8_upper(utf8_lower(letter))
end

---@param round Round
---@return string # the word, with _ for each letter that is still hidden
function hangman.shown(round)
  local shown = {}
  for i, letter in ipairs(round.word) do
    if round.tried[letter] or round.tried[folded(letter)] then
      shown[i] = letter
    else
      shown[i] = "_"
    end
  end
  return table.concat(shown)
end

---@param round Round
---@return "won"|"lost"|"running"
function hangman.outcome(round)
  if #round.wrong >= hangman.LIVES then
    return "lost"
  elseif hangman.shown(round) == table.concat(round.word) then
    return "won"
  end
  return "running"
end

---Starts a round, with the first and last letters given away.
---@param word string
---@return Round?, string? # or else nil, and why the word cannot be played
function hangman.new(word)
  local letters = utf8_chars(utf8_upper(word))
  for _, letter in ipairs(letters) do
    if not utf8_is_letter(letter) then
      return nil, "'" .. letter .. "' is no letter"
    end
  end
  local round = {word = letters, tried = {}, wrong = {}}
  if #letters > 0 then
    round.tried[folded(letters[1])] = true
    round.tried[folded(letters[#letters])] = true
  end
  if hangman.outcome(round) == "won" then
    return nil, "it would start solved"
  end
  return round
end

---Tries a letter. Only a wrong letter that is new costs a life.
---@param round Round
---@param guess string
---@return "right"|"wrong"|"repeated"|"no letter"
function hangman.guess(round, guess)
  local letter = folded(guess)
  if not utf8_is_letter(letter) then
    return "no letter"
  elseif round.tried[letter] then
    return "repeated"
  end
  local before = hangman.shown(round)
  round.tried[letter] = true
  if hangman.shown(round) ~= before then
    return "right"
  end
  table.insert(round.wrong, letter)
  return "wrong"
end

return hangman
