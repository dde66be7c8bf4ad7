-- What a new level may be spent on.

---@type {label: string, bonus: table<string, integer>}[]
local lessons = {
  {label = "Toughness   +8 life", bonus = {max_hp = 8}},
  {label = "Strength    +1 damage", bonus = {damage = 1}},
  {label = "Agility     +1 defence, +1 attack", bonus = {defence = 1, attack = 1}},
}

return lessons
