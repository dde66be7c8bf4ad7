-- Raises the skeletons whose bones have lain long enough.

local words = require("words")

local graves = {}

function graves.tick()
  for _, bones in ipairs(items("bones")) do
    local skeleton = turn >= bones.traits.rises and spawn("skeleton", bones.x, bones.y, {traits = {raised = true}})
    if skeleton then
      remove(bones)
      words.tell(skeleton, "The bones knit together, and stand up.", "light magenta")
    end
  end
end

return graves
