-- Names and sentences, with the player in the second person.

local words = {}

---@param text string
---@return string
function words.capital(text)
  return text:sub(1, 1):upper() .. text:sub(2)
end

---"you", "your dog" or "the orc".
---@param who Monster
---@return string
function words.the(who)
  if who == player then
    return "you"
  end
  return (who.team == "player" and "your " or "the ") .. who.name
end

---@param name string
---@return string
function words.a(name)
  return (name:find("^[aeiou]") and "an " or "a ") .. name
end

---A sentence about someone, in the form that fits: "You are slowed." or "The orc is slowed."
---@param who Monster
---@param second_person string
---@param third_person string
---@return string
function words.about(who, second_person, third_person)
  return words.capital(words.the(who)) .. " " .. (who == player and second_person or third_person)
end

---Shows a message about a place, if the player sees that place. A duel has no player.
---@param place Place
---@param text string
---@param color? string
function words.tell(place, text, color)
  if not player or player.alive and sees(place, player) then
    message(words.capital(text), color)
  end
end

return words
